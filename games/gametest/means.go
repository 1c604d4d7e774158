package gametest

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"turnkeeper/games"
)

// A Figure is a measure as another implementation of the rules found it, over 60,000 games.
type Figure struct {
	Mean string  // as printed, since its last digit gives its precision: "19.593"
	SD   float64 // of one game
}

// Share returns the figure for a measure that is 0 or 1 in each game.
func Share(mean string) Figure {
	p, _ := strconv.ParseFloat(mean, 64) // Means reports a mean that is no number
	p = max(p, 0.0005)
	return Figure{Mean: mean, SD: math.Sqrt(p * (1 - p))}
}

const (
	figureGames = 60_000
	sampleGames = 3_000
)

// Means plays seeded games, and checks that each measure's mean lies within
// four standard errors of its figure. A show ignores the number of players.
func Means(t *testing.T, game games.Game, players int, policy Policy, figures map[string]Figure) {
	t.Helper()
	sums := map[string]float64{}
	seats, dice := firstSeats(game.Info(), players), games.NewDice(seedOf("means", players), 0)
	for range sampleGames {
		for measure, value := range playOut(t, game, seats, policy, dice).Measures {
			sums[measure] += value
		}
	}
	for measure, figure := range figures {
		want, err := strconv.ParseFloat(figure.Mean, 64)
		sum, measured := sums[measure]
		if err != nil || !measured {
			t.Errorf("%s is not measured, or its figure %q is no number", measure, figure.Mean)
			continue
		}
		allowed := 4 * figure.SD * math.Sqrt(1.0/sampleGames+1.0/figureGames)
		if figure.SD > 0 { // a figure that never varies is exact
			_, decimals, _ := strings.Cut(figure.Mean, ".")
			allowed += math.Pow10(-len(decimals)) / 2
		}
		if got := sum / sampleGames; math.Abs(got-want) > allowed {
			t.Errorf("the mean of %s is %.4f, want %s ± %.4f", measure, got, figure.Mean, allowed)
		}
	}
}

// Benchmark plays whole games at random and with no story, as the simulator does.
func Benchmark(b *testing.B, game games.Game, players int) {
	b.Helper()
	b.ReportAllocs()
	seats, dice := firstSeats(game.Info(), players), games.NewDice(seedOf("benchmark", players), 0)
	for b.Loop() {
		playOut(b, game, seats, Random, dice)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}

func playOut(t testing.TB, game games.Game, seats []games.Seat, policy Policy, dice *games.Dice) games.Result {
	state := game.Start(seats, dice, nil)
	for range maxDecisions {
		if _, open := state.Decision(); !open {
			return state.Result()
		}
		move := policy(state, dice)
		if err := state.Play(move, dice, nil); err != nil {
			t.Fatalf("%q is refused: %v\n%s", move, err, save(state))
		}
	}
	t.Fatalf("the game has not ended after %d moves\n%s", maxDecisions, save(state))
	return games.Result{}
}
