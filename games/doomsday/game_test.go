package doomsday

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
)

func TestNeutralsOption(t *testing.T) {
	on := New()
	off, err := on.Configure(json.RawMessage(`{"neutrals": false}`))
	if err != nil {
		t.Fatal(err)
	}
	if got := string(on.Options()) + string(off.Options()); got != `{"neutrals":true}{"neutrals":false}` {
		t.Errorf("the options are %s", got)
	}
	if strings.Contains(on.Rules(), "are off") || !strings.Contains(off.Rules(), "are off") {
		t.Error("the rules do not follow the option")
	}
	for _, bad := range []string{`{"neutrals": "yes"}`, `{"neutral": true}`} {
		var problem *games.OptionError
		if _, err := on.Configure(json.RawMessage(bad)); !errors.As(err, &problem) {
			t.Errorf("%s: got %v, want an option error", bad, err)
		}
	}
}

func TestEveryMoveHasItsOwnControl(t *testing.T) {
	labelled := map[string]games.Move{}
	for move := range actions {
		control := New().Control(move)
		if other, taken := labelled[control.Label]; taken || control.Label == "" || control.Group == "" {
			t.Errorf("%s has %+v, which is blank or shared with %q", move, control, other)
		}
		labelled[control.Label] = move
	}
}

func TestStraightMenus(t *testing.T) {
	tr := position{hands: plainHands, safe: [suitCount]string{suns: "arms 3 4 5"}}.build(t)
	var rows []string
	for _, move := range tr.Moves() {
		control := New().Control(move)
		if len(rows) == 0 || !strings.HasPrefix(rows[len(rows)-1], control.Group) {
			rows = append(rows, control.Group+" > "+control.Label)
		}
	}
	want := []string{
		"Walk to a tile > Move to B1",
		"Flush attack: choose a tile > Flush: send Arms 3 back to the board",
		"Straight: get a Suns or Moons coin > Swap Arms 0 for Suns 5",
		"Straight: get a Crowns or Arms coin > Swap Arms 0 for Crowns 5",
	}
	if !slices.Equal(rows, want) {
		t.Errorf("the rows begin %q, want %q", rows, want)
	}
}
