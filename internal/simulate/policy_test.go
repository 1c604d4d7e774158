package simulate

import (
	"math"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

func TestAPolicyIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]Policy{
		" House ":                   "house",
		"house, Dice ,KEEN":         "house,dice,keen",
		"Always : Switch  Out,dice": "always:switch out,dice",
		"house,":                    "",
		"house dice":                "",
		"always":                    "",
		"always: ":                  "",
		"dice:spin":                 "",
	} {
		var got Policy
		if err := got.UnmarshalText([]byte(typed)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v, want %q", typed, got, err, want)
		}
	}
}

func TestAPolicyThatDoesNotSuitTheGameIsRefused(t *testing.T) {
	for _, c := range []struct {
		game   games.Game
		policy Policy
		want   string
	}{
		{rigged.New(), "keen", "keen is not defined for rigged"},
		{rigged.New(), "always:bid", `no verb "bid", only spin, thievery, switch, death`},
		{doomsday.New(), "house,dice,dice", "lists 3 players, but --players is 2"},
		{doomsday.New(), "dice,dice,dice,dice,dice", "lists 5 players, but doomsday has 4 seats"},
		{spheres.New(), "house,dice", "one name for spheres"},
	} {
		_, err := Playtest{Game: c.game, Games: 1, Players: 2, Policy: c.policy}.Run(t.Context())
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.policy, err, c.want)
		}
	}
}

func TestAlwaysPlaysItsVerbAndNoOther(t *testing.T) {
	for _, policy := range []Policy{"always:switch", "always:switch_out"} {
		report, err := Playtest{Game: rigged.New(), Games: 50, Players: 2, Policy: policy}.Run(t.Context())
		if m := report.Mean; err != nil || m["switch_out"] < 1 || m["thievery"]+m["deal_with_death"] > 0 {
			t.Errorf("%s: got %v, %v", policy, m, err)
		}
	}
}

// With eight spinners Red wins twice as often as the last seat, and no place in a list may inherit that.
func TestAListIsRotatedRoundTheSeats(t *testing.T) {
	policy := Policy(strings.Repeat("dice,", 7) + "dice")
	report, err := Playtest{Game: rigged.New(), Games: 4000, Players: 8, Policy: policy}.Run(t.Context())
	if err != nil || len(report.PolicyWins) != 8 || report.Wins[0].Rate < 0.16 {
		t.Fatalf("got %+v, %v", report, err)
	}
	for place, win := range report.PolicyWins {
		if math.Abs(win.Rate-0.125) > 0.02 || math.Abs(win.Margin-0.01) > 0.001 {
			t.Errorf("place %d: got %+v, want 12.5%% ± 1", place, win)
		}
	}
}

func TestWinsGoToThePolicyThatHeldTheSeat(t *testing.T) {
	report, err := Playtest{Game: rigged.New(), Games: 2000, Players: 4, Policy: "dice,always:thievery,dice,dice"}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, win := range report.PolicyWins {
		if thief := win.Policy == "always:thievery"; thief != (win.Rate < 0.15) {
			t.Errorf("got %+v, want only the thief to win seldom", win)
		}
	}
	if text := report.Text(); !strings.Contains(text, "Win rate by policy") || !strings.Contains(text, "always:thievery  ") {
		t.Errorf("the text leaves the policies out:\n%s", text)
	}
}
