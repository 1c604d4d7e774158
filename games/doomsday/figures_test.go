package doomsday

import (
	"encoding/binary"
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"turnkeeper/games"
)

var figureGames = flag.Int("figure-games", 3000, "games to play for each column of TestFigures")

// A chooser picks a player's move.
type chooser func(games.State, *games.Dice, *rand.Rand) games.Move

func asTheDice(s games.State, dice *games.Dice, _ *rand.Rand) games.Move { return s.Auto(dice) }

// atRandom picks a legal verb, and then one of its forms.
func atRandom(s games.State, _ *games.Dice, random *rand.Rand) games.Move {
	moves := s.Moves()
	starts := make([]int, 0, 8)
	for i, move := range moves {
		if i == 0 || move.Verb() != moves[i-1].Verb() {
			starts = append(starts, i)
		}
	}
	i := random.IntN(len(starts))
	starts = append(starts, len(moves))
	return moves[starts[i]+random.IntN(starts[i+1]-starts[i])]
}

func playOut(tb testing.TB, players, n int, choose chooser) games.Result {
	var seed games.Seed
	binary.BigEndian.PutUint64(seed[:], uint64(n))
	dice, random := games.NewDice(seed, 0), rand.New(rand.NewPCG(uint64(n), 1))
	s := New().Start([]games.Seat{0, 1, 2, 3}[:players], dice, nil)
	for _, open := s.Decision(); open; _, open = s.Decision() {
		if err := s.Play(choose(s, dice, random), dice, nil); err != nil {
			tb.Fatalf("game %d: %v", n, err)
		}
	}
	return s.Result()
}

type figure struct{ mean, deviation float64 }

func shareOfGames(p float64) figure {
	floor := max(p, 0.0005)
	return figure{p, math.Sqrt(floor * (1 - floor))}
}

// TestFigures compares means with those of 60,000 games of a separate
// implementation. One that is far off points to a rule read differently.
func TestFigures(t *testing.T) {
	columns := []struct {
		name    string
		players int
		choose  chooser
	}{{"4 players, dice", 4, asTheDice}, {"2 players, random", 2, atRandom}, {"4 players, random", 4, atRandom}}
	figures := map[string][3]figure{
		"turns":               {{11.218, 4.44}, {23.326, 7.51}, {15.284, 4.89}},
		"tributes":            {{7.241, 2.40}, {4.704, 1.66}, {6.813, 2.07}},
		"bids":                {{0, 0}, {14.152, 6.38}, {13.095, 7.40}},
		"snatches":            {{0, 0}, {3.303, 1.90}, {1.674, 1.33}},
		"attacks":             {{0, 0}, {0.246, 0.57}, {0.053, 0.23}},
		"safe_tiles":          {{2.107, 1.76}, {12.087, 4.43}, {5.883, 2.80}},
		"fools_victory":       {shareOfGames(0.482), shareOfGames(0.308), shareOfGames(0.467)},
		"end_no_coins":        {shareOfGames(0.023), shareOfGames(0.436), shareOfGames(0.405)},
		"end_all_face_up":     {shareOfGames(0), shareOfGames(0.007), shareOfGames(0)},
		"end_three_of_a_suit": {shareOfGames(0.986), shareOfGames(0.586), shareOfGames(0.658)},
	}
	count := float64(*figureGames)
	for i, column := range columns {
		sums := map[string]float64{}
		for n := range *figureGames {
			for name, value := range playOut(t, column.players, n, column.choose).Measures {
				sums[name] += value
			}
		}
		for name, row := range figures {
			sum, measured := sums[name]
			mean, want := sum/count, row[i]
			allowed := 4*want.deviation*math.Sqrt(1/count+1.0/60000) + 0.0005
			t.Logf("%s: %s is %.4f, want %.3f ± %.4f", column.name, name, mean, want.mean, allowed)
			if !measured || math.Abs(mean-want.mean) > allowed {
				t.Errorf("%s: %s is missing or too far off", column.name, name)
			}
		}
	}
}

func BenchmarkGame(b *testing.B) {
	for name, players := range map[string]int{"2 players": 2, "4 players": 4} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				playOut(b, players, n, atRandom)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
