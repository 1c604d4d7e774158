package gametest

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
)

// A madeUpGame is Rigged! under any version of its rules. The version is among
// the facts, so no other version verifies its record.
type madeUpGame struct {
	games.Game
	version int
	kept    []int // the earlier versions that it offers
}

func (g madeUpGame) Info() games.Info {
	info := g.Game.Info()
	info.RulesVersion = g.version
	return info
}

func (g madeUpGame) Configure(options json.RawMessage) (configured games.Game, err error) {
	g.Game, err = g.Game.Configure(options)
	return g, err
}

func (g madeUpGame) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	story.Fact("version %d", g.version)
	return g.Game.Start(seats, dice, story)
}

func (g madeUpGame) Earlier(version int) games.Game {
	if !slices.Contains(g.kept, version) {
		return nil
	}
	g.version = version
	return g
}

func suiteOf(game games.Game) Suite {
	return Suite{Game: game, Conserved: func(games.State, games.Move, games.State) error { return nil }}
}

func TestEveryEarlierVersionMustBeOffered(t *testing.T) {
	if err := checkVersions(madeUpGame{rigged.New(), 3, []int{1, 2}}); err != nil {
		t.Errorf("a game that kept versions 1 and 2 gives %v", err)
	}
	game := madeUpGame{rigged.New(), 3, []int{2}}
	if err := suiteOf(game).check(game); err == nil || !strings.Contains(err.Error(), "does not have version 1") {
		t.Errorf("a game that lost version 1 gives %v", err)
	}
}

// A planlessGame has no moves that can be planned.
type planlessGame struct{ games.Game }

func (g planlessGame) Info() games.Info {
	info := g.Game.Info()
	info.Plans = nil
	return info
}

func (g planlessGame) Configure(options json.RawMessage) (configured games.Game, err error) {
	g.Game, err = g.Game.Configure(options)
	return g, err
}

func TestAGameWithoutPlansPasses(t *testing.T) { Run(t, suiteOf(planlessGame{rigged.New()})) }

// A namingGame puts a person into the facts of its set-up. It plays well by
// itself, but a replay has no people, so its records do not verify.
type namingGame struct{ games.Game }

func (g namingGame) Configure(options json.RawMessage) (configured games.Game, err error) {
	g.Game, err = g.Game.Configure(options)
	return g, err
}

func (g namingGame) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	story.Fact("led by %s", story.Who(seats[0]))
	return g.Game.Start(seats, dice, story)
}

func TestAGameThatFailsOnlyUnderTheModeratorIsCaught(t *testing.T) {
	game := namingGame{rigged.New()}
	// The moderator's checks come last, so this error means that the others passed.
	if err := suiteOf(game).check(game); err == nil || !strings.Contains(err.Error(), "the record does not verify") {
		t.Errorf("a game with a person in its facts gives %v", err)
	}
}

// Refusals are part of play, so a way to move that was always refused would pass unseen.
func TestASittingMovesInEveryWay(t *testing.T) {
	// In the first way the awaited person tries every command, and their plan is played at once.
	for way, want := range []string{"plan", "player", "player", "dice", "plan", "player"} {
		s := newSitting(rigged.New(), rigged.New(), 4)
		if err := errors.Join(s.begin(), s.takeTurn(way)); err != nil {
			t.Fatal(err)
		}
		var movers []string
		for _, entry := range s.logs[1] {
			if entry.Move != "" {
				movers = append(movers, entry.MadeBy())
			}
		}
		if !slices.Equal(movers, []string{want}) {
			t.Errorf("way %d has moves made by %q, want one by %q", way, movers, want)
		}
	}
}
