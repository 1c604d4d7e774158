package spheres

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

func TestSuite(t *testing.T) {
	const richest = `[999999996, 999999997, 999999998, 999999999, 1000000000]`
	const most = `"golden": {"red": 30, "green": 30, "blue": 30, "ultraviolet": 30},
		"ladders": {"red": ` + richest + `, "green": ` + richest + `, "blue": ` + richest + `, "ultraviolet": ` + richest + `}`
	unit := strings.Repeat("W", maxUnit)
	labels := fmt.Sprintf(`{"999999996": %q, "999999997": %[1]q, "999999998": %[1]q, "999999999": %[1]q, "1000000000": %[1]q}`, strings.Repeat("*", maxLabel/2))
	gametest.Run(t, gametest.Suite{
		Game: New(),
		Variants: map[string]string{
			"least":    `{"golden": {"red": 1, "green": 1, "blue": 1, "ultraviolet": 1}, "share_seats": true}`,
			"lopsided": `{"golden": {"red": 1, "green": 1, "blue": 1, "ultraviolet": 30}}`,
			"most":     fmt.Sprintf(`{%s, "currency": %q}`, most, unit),
			"labelled": fmt.Sprintf(`{%s, "currency": %q, "labels": {"red": %s, "green": %[3]s, "blue": %[3]s, "ultraviolet": %[3]s}}`, most, unit, labels),
		},
		Conserved: spheresConserved,
		Reshuffle: reshuffleSealed,
	})
}

// spheresConserved sees that no sphere changes its contents or closes again,
// and that one golden sphere leaves at a time.
func spheresConserved(before games.State, move games.Move, after games.State) error {
	was, is := before.(*state), after.(*state)
	if !slices.Equal(was.Line, is.Line) || !slices.Equal(was.Spheres, is.Spheres) {
		return errors.New("a sphere's contents have changed")
	}
	gone, climbed, allowed := 0, 0, 0
	for c := range sectors {
		lost, rise := was.goldenLeft()[c]-is.goldenLeft()[c], is.Rungs[c]-was.Rungs[c]
		if lost < 0 || rise < 0 {
			return errors.New("a golden sphere has come back, or a ladder has fallen")
		}
		gone, climbed = gone+lost, climbed+rise
	}
	if move.Verb() == "open" {
		allowed = 1
	}
	if gone > allowed || climbed > allowed || is.coloursLeft() == 0 {
		return fmt.Errorf("%d golden spheres have left and %d rungs been climbed", gone, climbed)
	}
	return nil
}

func reshuffleSealed(game games.State, _ games.Seat, dice *games.Dice) {
	s := game.(*state)
	if s.phase() == over {
		return
	}
	shuffleWhere := func(items []int, sealed func(int) bool) {
		var places []int
		for at := range items {
			if sealed(at) {
				places = append(places, at)
			}
		}
		for i, at := range places {
			other := places[dice.Roll(i+1)]
			items[at], items[other] = items[other], items[at]
		}
	}
	shuffleWhere(s.Line, s.inGame)
	for seat := games.Seat(1); seat <= gallerySeats; seat++ {
		shuffleWhere(s.spheresOf(seat), func(at int) bool { return !slices.Contains([]byte(s.Opened[seat-1]), letters[at]) })
	}
}

func TestPlaythrough(t *testing.T) { gametest.Playthrough(t, New(), 4, 2) }

func TestFigures(t *testing.T) {
	gametest.Means(t, New(), 1, gametest.Random, map[string]gametest.Figure{
		"turns":          {Mean: "19.593", SD: 0.72},
		"finale_spheres": {Mean: "4.346", SD: 1.69},
		"payoff":         {Mean: "5287", SD: 6942},
	})
}

// The monitor's odds must hold for a contender with a strategy too. This one
// always takes the first choice: red seats first, and the lowest golden number.
func TestChanceOfPayingIsHonest(t *testing.T) {
	const n = 3000
	game, dice := New(), games.NewDice(games.Seed{1}, 0)
	var paid [sectors]float64
	for range n {
		s := game.Start(nil, dice, nil).(*state)
		for s.phase() != over {
			if err := s.Play(s.Moves()[0], dice, nil); err != nil {
				t.Fatal(err)
			}
		}
		paid[s.paying()]++
	}
	for c, shown := range game.Start(nil, dice, nil).View(games.Public).(view).sectors {
		p := float64(shown.odds) / 100
		if got := paid[c] / n; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/n) {
			t.Errorf("%s paid in %.3f of games, but the monitor said %d%%", sector(c), got, shown.odds)
		}
	}
}

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, New(), 1) }
