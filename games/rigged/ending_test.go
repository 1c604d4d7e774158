package rigged

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

func TestRacesMustEnd(t *testing.T) {
	const forEver, tooLong = "could go on for ever", "more than 200 spins"
	for options, want := range map[string]string{
		`{"wheel": {"-5": 4, "5": 11, "10": 4}}`:                   "",
		`{"wheel": {"skull": 1, "-100": 58, "5": 1}}`:              "",
		`{"wheel": {"5": 1}}`:                                      forEver,
		`{"wheel": {"skull": 0, "5": 9, "0": 1, "-1": 1}}`:         forEver,
		`{"wheel": {"5": 1}, "outer_wheel": true}`:                 forEver,
		`{"wheel": {"5": 1}, "coins": {}, "starting_coins": 9999}`: "",
		`{"wheel": {"5": 1}, "springs": [], "coins": {"3": 5}}`:    "",
		`{"wheel": {"5": 1}, "springs": [10], "coins": {"7": 5}}`:  forEver, // 7 is reached only by going back from 12
		`{"wheel": {"1": 1, "0": 4}, "springs": []}`:               "",      // 200 exactly
		`{"wheel": {"1": 1, "0": 5}, "springs": []}`:               tooLong,
		`{"wheel": {"-5": 3, "1": 1}}`:                             tooLong,
		`{"wheel": {"-100": 59, "1": 1}, "squares": 80}`:           tooLong,
	} {
		_, err := New().Configure(json.RawMessage(options))
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %q", options, err, want)
		}
	}
}

func TestMeanSpinsAgreeWithPlay(t *testing.T) {
	g := gametest.Configure(t, New(), `{"outer_wheel": true, "wheel": {"-5": 3, "0": 2, "5": 3, "7": 1}}`).(*game)
	const races = 4000
	dice, spins := games.NewDice(games.Seed{}, 0), 0
	for range races {
		s := g.Start([]games.Seat{0, 1}, dice, nil).(*state)
		for r := s.racer(0); r.racing(); spins++ {
			s.spin(r, dice)
		}
	}
	if got, want := g.landings(g.wheel).meanSpins(), float64(spins)/races; math.Abs(got/want-1) > 0.05 {
		t.Errorf("calculated %.1f spins, and played %.1f", got, want)
	}
}

func TestWedgeOfZeroStaysAndDoesNotPay(t *testing.T) {
	g := gametest.Configure(t, New(), `{"starting_coins": 70, "wheel": {"0": 59, "40": 1}}`)
	dice, story := games.NewDice(games.Seed{}, 0), &games.Story{Variant: 1}
	s := g.Start([]games.Seat{0, 1}, dice, story).(*state)
	s.Racers[0].Square = 5
	stakes := s.View(0).Prompt().Stakes
	if err := s.Play(spinMove, dice, story); err != nil {
		t.Fatal(err)
	}
	if want := (racer{Square: 5, Coins: 70}); s.Racers[0] != want {
		t.Errorf("the racer is %+v, want %+v", s.Racers[0], want)
	}
	said := stakes + g.Rules() + strings.Join(story.Lines, "\n")
	for _, want := range []string{
		"0 (98%) → you stay put", "goes from 0% to 5%", "with 70 coins each", "has no skull", "**0**. Still on square **5**.",
		"Everyone starts with 70 coins.", "Wedges: 0 ×59, +40 ×1", "the wheel has three skulls",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in:\n%s", want, said)
		}
	}
}
