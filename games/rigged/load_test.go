package rigged

import (
	"encoding/json"
	"testing"
)

func TestLoadRefusesAnImpossibleGame(t *testing.T) {
	for name, damage := range map[string]func(*state){
		"one racer":              func(s *state) { s.Racers = s.Racers[:1] },
		"a ninth colour":         func(s *state) { s.Racers[2].Seat = 8 },
		"a colour twice":         func(s *state) { s.Racers[2].Seat = greenSeat },
		"a pawn off the board":   func(s *state) { s.Racers[1].Square = 41 },
		"a debt":                 func(s *state) { s.Racers[1].Coins = -1 },
		"a finisher still on":    func(s *state) { s.Racers[1].Square = 40 },
		"a fourth place":         func(s *state) { s.Racers[0].Place = 4 },
		"a dead winner":          func(s *state) { s.Racers[0].Place = 1 },
		"a place for no reason":  func(s *state) { s.Racers[0].Dead = false },
		"a shared place":         func(s *state) { s.Racers[2].Place, s.Racers[2].Dead = 3, true },
		"a race of one":          func(s *state) { s.Racers[2].Place, s.Racers[2].Dead = 2, true },
		"a dead racer's turn":    func(s *state) { s.Turn = redSeat },
		"a stranger's turn":      func(s *state) { s.Turn = blueSeat },
		"an unknown sabotage":    func(s *state) { s.Sabotage = "glue" },
		"an unknown last move":   func(s *state) { s.Last.Verb = "jump" },
		"a wedge not on a wheel": func(s *state) { s.Last.Wedge = 6 },
	} {
		f := fixRace(t, "{}", redSeat, greenSeat, pinkSeat)
		f.spinTo(skull)
		load := func() error {
			saved, err := json.Marshal(f.state)
			if err != nil {
				t.Fatal(err)
			}
			_, err = f.game.Load(saved)
			return err
		}
		if err := load(); err != nil {
			t.Fatal(err)
		}
		if damage(f.state); load() == nil {
			t.Errorf("a game with %s loads", name)
		}
	}
}
