package gametest

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
)

// A faultyGame is a sound game with one fault planted in it.
type faultyGame struct {
	games.Game
	fault string
}

type faultyState struct {
	games.State
	fault  string
	loaded bool
	viewer games.Seat

	reshuffled bool
}

func (g faultyGame) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	return &faultyState{State: g.Game.Start(seats, dice, story), fault: g.fault}
}

func (g faultyGame) Load(saved json.RawMessage) (games.State, error) {
	state, err := g.Game.Load(saved)
	return &faultyState{State: state, fault: g.fault, loaded: true}, err
}

func (g faultyGame) Control(move games.Move) games.Control {
	control := g.Game.Control(move)
	if g.fault == "overfills a row" {
		control.Menu = false
	}
	return control
}

func (s *faultyState) MarshalJSON() ([]byte, error) { return json.Marshal(s.State) }

func (s *faultyState) Play(move games.Move, dice *games.Dice, story *games.Story) error {
	err := s.State.Play(move, dice, story)
	switch {
	case s.fault == "rolls on a refusal" && err != nil,
		s.fault == "rolls only for a story" && err == nil && story != nil,
		s.fault == "changes when loaded" && err == nil && s.loaded:
		dice.Roll(2)
	case s.fault == "names no rule" && err != nil:
		return errors.New("this is not allowed")
	case s.fault == "repeats the player" && err != nil:
		return games.Rule("You cannot play " + string(move))
	case s.fault == "rambles" && err == nil:
		story.Say("%s", strings.Repeat("ha", maxLine))
	}
	return err
}

func (s *faultyState) View(viewer games.Seat) games.View {
	if s.fault == "leaks" {
		return leakyView{s.State.View(viewer), s.viewer != viewer}
	}
	if strings.HasPrefix(s.fault, "has a house") {
		return faultyHouse{s.State.View(viewer), s}
	}
	return s.State.View(viewer)
}

// A faultyHouse has the state behind its view to hand.
type faultyHouse struct {
	games.View
	state *faultyState
}

func (faultyHouse) StrategyVersion() int { return 1 }

func (h faultyHouse) Choose() games.Move {
	moves := h.state.Moves()
	switch {
	case h.state.fault == "has a house that cheats":
		return "win"
	case h.state.fault == "has a house that peeks" && h.state.reshuffled:
		return moves[len(moves)-1]
	}
	return moves[0]
}

// A leakyView shows whether the test's Reshuffle has been at its state.
type leakyView struct {
	games.View
	leak bool
}

func (v leakyView) Text(mentions games.Names) string {
	if v.leak {
		return v.View.Text(mentions) + "!"
	}
	return v.View.Text(mentions)
}

func TestPlantedFaultsAreCaught(t *testing.T) {
	for fault, want := range map[string]string{
		"rolls on a refusal":      "has rolled, told or changed something",
		"rolls only for a story":  "the same seed has given another game",
		"changes when loaded":     "plays differently after saving and loading",
		"names no rule":           "is not refused with a rule",
		"repeats the player":      "repeats the player",
		"rambles":                 "has 1800 characters",
		"overfills a row":         "does not belong in the row",
		"leaks":                   "the text differs",
		"has a house that peeks":  "with the secrets reshuffled",
		"has a house that cheats": "which is not legal",
		"mints coins":             "coins from nowhere",
	} {
		suite := Suite{Game: faultyGame{rigged.New(), fault}}
		suite.Conserved = func(games.State, games.Move, games.State) error {
			if fault == "mints coins" {
				return errors.New("coins from nowhere")
			}
			return nil
		}
		if fault == "leaks" {
			suite.Reshuffle = func(s games.State, viewer games.Seat, _ *games.Dice) { s.(*faultyState).viewer = viewer }
		}
		if fault == "has a house that peeks" {
			suite.Reshuffle = func(s games.State, _ games.Seat, _ *games.Dice) { s.(*faultyState).reshuffled = true }
		}
		if err := suite.check(suite.Game); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a game that %s gives %v, want %q", fault, err, want)
		}
	}
}
