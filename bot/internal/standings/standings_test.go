package standings_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"turnkeeper/bot/internal/standings"
	"turnkeeper/games"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

func leaders(room int, tallies ...store.Tally) string {
	return standings.Of(store.Results{Tallies: tallies}, []games.Game{spheres.New(), rigged.New()}, standings.AllTime, "").Leaders(10, room)
}

func TestCurrenciesAreRankedApart(t *testing.T) {
	contender := func(name string, won map[string]int) store.Tally {
		return store.Tally{Game: "spheres", User: name, Pace: table.Pace{Name: name}, Games: 1, Winnings: won}
	}
	got := leaders(2000, contender("ann", map[string]int{"": 5}), contender("bob", map[string]int{"$": 1200, "points": 1}), contender("cy", map[string]int{"€": 9}))
	for _, want := range []string{"**In $**\n1. bob: 1 game, $1,200 and 1 point won", "2. ann: 1 game, $5 won", "**In €**\n1. cy: 1 game, €9 won"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

func TestUsualTimeIsTheMedianOfTheLatestTurns(t *testing.T) {
	season := func(seconds ...int) store.Tally {
		return store.Tally{Game: "rigged", User: "1", Games: 1, Pace: table.Pace{Seconds: seconds}}
	}
	got := leaders(2000, season(slices.Repeat([]int{5}, 100)...), season(slices.Repeat([]int{60, 60, 80000}, 30)...))
	if !strings.Contains(got, "usually moves in 1 minute") {
		t.Error(got)
	}
}

func TestEveryGameKeepsItsLeaderWhenRoomIsShort(t *testing.T) {
	var tallies []store.Tally
	for n := range 30 {
		for _, game := range []string{"rigged", "spheres"} {
			tallies = append(tallies, store.Tally{Game: game, User: strconv.Itoa(n), Pace: table.Pace{Name: strings.Repeat("*", 32)}, Games: 30, Wins: n})
		}
	}
	got := leaders(600, tallies...)
	if text.Length(got) > 600 || strings.Count(got, "\n1. ") != 2 || !strings.Contains(got, "29 wins") {
		t.Error(got)
	}
}
