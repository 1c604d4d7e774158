package rigged

import (
	"encoding/json"
	"fmt"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

func TestSuite(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game: New(),
		Variants: map[string]string{
			"outer wheel":          `{"outer_wheel": true, "squares": 20, "prices": {"thievery": 3, "switch": 1, "death": 2}}`,
			"springs":              `{"squares": 20, "springs": [5, 7, 9, 15, 17, 19], "coins": {}, "wheel": {"skull": 1, "5": 5, "-1": 2}}`,
			"no skull":             `{"squares": 20, "starting_coins": 70, "wheel": {"-5": 1, "0": 2, "5": 3, "10": 2}}`,
			"no skull, many kinds": `{"squares": 20, "outer_wheel": true, "wheel": {"-2": 1, "-1": 1, "0": 1, "3": 1, "4": 1, "5": 1, "6": 1}}`,
			"longest":              longestOptions(t),
		},
		Conserved: coinsConserved,
	})
}

// longestOptions take the most room to write out.
func longestOptions(t testing.TB) string {
	coins, wheel, loot := map[int]int{}, map[string]int{"skull": 1, "-100": 1, "0": 1}, []int{}
	for square := 1; square < maxSquares; square++ {
		coins[square] = maxAmount
	}
	for steps := 11; len(wheel) < maxWedges; steps++ {
		wheel[wedge(steps).String()] = 1
	}
	for range maxWedges {
		loot = append(loot, maxTheft)
	}
	options, err := json.Marshal(map[string]any{
		"squares": maxSquares, "springs": []int{}, "coins": coins, "wheel": wheel, "thievery_wheel": loot,
		"prices": prices{maxAmount, maxAmount, maxAmount}, "outer_wheel": true, "starting_coins": maxAmount,
	})
	if err != nil {
		t.Fatal(err)
	}
	return string(options)
}

// coinsConserved sees that coins come only from the tile landed on and go only
// to the bank, and that no pawn moves but the spinner's.
func coinsConserved(before games.State, move games.Move, after games.State) error {
	was, is := before.(*state), after.(*state)
	g, mover := is.game, is.racer(was.Turn)
	want := -map[string]int{"thievery": g.prices.Thievery, "switch": g.prices.Switch, "death": g.prices.Death}[move.Verb()]
	if move == spinMove && mover.racing() && is.Last.steps() != 0 {
		want = g.board[mover.Square].coins
	}
	got := 0
	for i, r := range is.Racers {
		got += r.Coins - was.Racers[i].Coins
		moved := r.Square != was.Racers[i].Square
		if moved && (move != spinMove || r.Seat != mover.Seat) || !was.Racers[i].racing() && r != was.Racers[i] {
			return fmt.Errorf("%s has changed out of turn", colour(r.Seat))
		}
	}
	if got != want {
		return fmt.Errorf("the purses have changed by %d, want %d", got, want)
	}
	return nil
}

func TestPlaythrough(t *testing.T) { gametest.Playthrough(t, New(), 4, 2) }

func TestFigures(t *testing.T) {
	never := gametest.Figure{Mean: "0"}
	gametest.Means(t, New(), 4, gametest.Auto, map[string]gametest.Figure{
		"turns":           {Mean: "26.05", SD: 7.0},
		"deaths":          {Mean: "1.307", SD: 0.88},
		"finishers":       {Mean: "1.693", SD: 0.88},
		"thievery":        never,
		"switch_out":      never,
		"deal_with_death": never,
	})
	gametest.Means(t, New(), 4, gametest.Random, map[string]gametest.Figure{
		"turns":           {Mean: "53.40", SD: 20.9},
		"deaths":          {Mean: "1.642", SD: 0.87},
		"finishers":       {Mean: "1.358", SD: 0.87},
		"thievery":        {Mean: "14.09", SD: 6.8},
		"switch_out":      {Mean: "7.07", SD: 4.0},
		"deal_with_death": {Mean: "0.435", SD: 0.67},
	})
}

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, New(), 4) }
