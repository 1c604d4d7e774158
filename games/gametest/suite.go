// Package gametest is the one suite that every game passes. A game's tests call
// [Run] for the contract, [Playthrough] for a transcript that a person can read
// against the rules, and [Means] to compare it with known figures.
package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"turnkeeper/games"
)

// A Suite is a game, and what only its own package can know about it.
type Suite struct {
	Game games.Game

	// Variants are options to play under as well as the defaults: JSON objects,
	// by name. Give the extremes, which test the limits on text.
	Variants map[string]string

	// Conserved reports any piece or coin that a move has made or lost against the rules.
	Conserved func(before games.State, move games.Move, after games.State) error

	// Reshuffle rearranges, in place, all that the viewer cannot know. It is nil
	// for a game without secrets, where every viewer must be shown the same.
	Reshuffle func(state games.State, viewer games.Seat, dice *games.Dice)
}

// gamesPerVariant are shared among the player counts.
const gamesPerVariant = 14

// Run plays seeded games at random, with every number of players and under
// every variant, and checks the contract at each decision. It then plays through
// the moderator, under every version of the rules.
func Run(t *testing.T, suite Suite) {
	t.Helper()
	variants := map[string]games.Game{"default": suite.Game}
	for name, options := range suite.Variants {
		variants[name] = Configure(t, suite.Game, options)
	}
	for name, game := range variants {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if err := suite.check(game); err != nil {
				t.Fatal(err)
			}
		})
	}
}

// Configure returns the game under some options, which must be accepted.
func Configure(t testing.TB, game games.Game, options string) games.Game {
	t.Helper()
	configured, err := game.Configure(json.RawMessage(options))
	if err != nil {
		t.Fatalf("options %s: %v", options, err)
	}
	return configured
}

// check returns the first breach of the contract under one set of options.
func (s Suite) check(game games.Game) error {
	if err := errors.Join(checkGame(s.Game, game), checkOrderKinds(game)); err != nil {
		return err
	}
	info := game.Info()
	counts := len(info.Seats) - info.MinPlayers + 1
	a := &audit{Suite: s, game: game, vocabulary: game.Vocabulary()}
	for seed := range max(gamesPerVariant, counts) {
		players := info.MinPlayers + seed%counts
		if err := a.playGame(players, seed); err != nil {
			return fmt.Errorf("seed %d, seats %v: %w", seed, a.seats, err)
		}
	}
	if s.Reshuffle != nil && !a.reshuffled {
		return errors.New("reshuffling never changed a state, so secrecy went untested")
	}
	return checkVersions(game)
}

// checkVersions sees that a game begun under any version of the rules can be
// finished, and then verified by this release.
func checkVersions(game games.Game) error {
	info := game.Info()
	if info.RulesVersion < 1 {
		return errors.New("RulesVersion is counted from 1")
	}
	for version := info.RulesVersion; version >= 1; version-- {
		rules, err := games.AtVersion(game, version)
		if err != nil {
			return fmt.Errorf("%w; offer it through games.Versioned", err)
		}
		if err := checkModerated(rules, game); err != nil {
			return fmt.Errorf("version %d of the rules, %w", version, err)
		}
	}
	return nil
}
