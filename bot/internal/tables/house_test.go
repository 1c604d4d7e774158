package tables

import (
	"encoding/json"
	"sync"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
	"turnkeeper/games/table"
)

// A slowGame has a house that calls think before it spins.
type slowGame struct {
	games.Game
	think func()
}

type slowState struct {
	games.State
	think func()
}

type slowView struct {
	games.View
	think func()
}

func (g slowGame) Configure(json.RawMessage) (games.Game, error) { return g, nil }

func (g slowGame) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	return slowState{g.Game.Start(seats, dice, story), g.think}
}

func (s slowState) MarshalJSON() ([]byte, error)    { return json.Marshal(s.State) }
func (s slowState) View(seat games.Seat) games.View { return slowView{s.State.View(seat), s.think} }
func (slowView) StrategyVersion() int               { return 1 }
func (v slowView) Choose() games.Move               { v.think(); return "spin" }

func TestOtherTablesPlayOnWhileTheHouseThinks(t *testing.T) {
	ts := openTwo(t)
	var other error
	thought := false
	game := slowGame{rigged.New(), sync.OnceFunc(func() {
		_, other = ts.Step(1, join(1), 0) // which would never return if the two shared a lock
		thought = true
	})}
	ts.Games, ts.OnMove = append(ts.Games, game), func(string) {}
	id, _, err := ts.Open("another server", "3", "", game, table.Open{})
	if err != nil {
		t.Fatal(err)
	}
	who := join(2).By
	for _, in := range []table.Input{join(2), table.Plan{By: who, Text: "spin"}, table.Start{Host: true, House: 7}} {
		if _, err := ts.Step(id, in, 0); err != nil {
			t.Fatal(err)
		}
	}
	if n, err := people(ts, 1); !thought || other != nil || n != 1 || err != nil {
		t.Errorf("the house thought: %t; the other table's step gave %v, and it has %d people (%v)", thought, other, n, err)
	}
}
