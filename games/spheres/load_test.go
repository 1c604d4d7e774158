package spheres

import (
	"encoding/json"
	"testing"
)

func TestLoadRefusesAnImpossibleGame(t *testing.T) {
	for name, damage := range map[string]func(*state){
		"a fifth colour":          func(s *state) { s.Line[0] = 4 },
		"a recoloured sphere":     func(s *state) { s.Line[0] = int(red) },
		"too few marks":           func(s *state) { s.Marks = nil },
		"an unknown mark":         func(s *state) { s.Marks[0] = 3 },
		"next beyond the line":    func(s *state) { s.Next = 4 },
		"next already opened":     func(s *state) { s.Next = 0 },
		"a seat short":            func(s *state) { s.Opened = s.Opened[1:] },
		"two fours in a seat":     func(s *state) { s.Spheres[0] = 4 },
		"a sixth letter":          func(s *state) { s.Opened[1] = "F" },
		"a 4 with no second":      func(s *state) { s.Opened[1] = "E" },
		"a second with no 4":      func(s *state) { s.Opened[1] = "AB" },
		"an unearned rung":        func(s *state) { s.Rungs[blue] = 1 },
		"a pick with no target":   func(s *state) { s.Targets = s.Targets[1:] },
		"an earlier target of 4":  func(s *state) { s.Targets[0] = 4 },
		"a pick of the contender": func(s *state) { s.Picks[0] = 0 },
		"a pick that has no turn": func(s *state) { s.Picks[0] = blue.seat(0) },
		"a seat picked twice":     func(s *state) { s.Picks[0] = s.Picks[1] },
		"a target of 4":           func(s *state) { s.Target = 4 },
		"a 21st seat":             func(s *state) { s.Seat = 21 },
		"a seat's second turn":    func(s *state) { s.Seat = red.seat(0) },
		"an early Finale":         func(s *state) { s.Chosen = 4 },
		"a Finale beyond the end": func(s *state) { s.Chosen = 5 },
	} {
		s := nearFinale(t).state
		load := func() error {
			saved, err := json.Marshal(s)
			if err != nil {
				t.Fatal(err)
			}
			_, err = s.game.Load(saved)
			return err
		}
		if err := load(); err != nil {
			t.Fatal(err)
		}
		if damage(s); load() == nil {
			t.Errorf("a game with %s loads", name)
		}
	}
}
