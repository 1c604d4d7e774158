package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"turnkeeper/games"
)

const (
	maxDecisions = 5000 // a game that runs longer is taken never to end

	// The costly checks are made at one decision in so many.
	tryEveryMove = 17
	askHouse     = 7
	drawEvery    = 499
)

// An audit plays games under one set of options.
type audit struct {
	Suite
	game       games.Game
	vocabulary games.Vocabulary

	decisions  int          // in all games so far
	known      []games.Move // every move that has been legal, to try where it is not
	reshuffled bool         // Reshuffle has changed some state

	// The game in hand:
	seats []games.Seat
	seed  games.Seed
	dice  *games.Dice // the game's own
	whim  *games.Dice // the audit's
	state games.State
	saved []byte // the state's JSON
}

func (a *audit) playGame(players, seed int) error {
	a.seed, a.whim = seedOf("game", seed), games.NewDice(seedOf("whim", seed), 0)
	a.seats, a.dice = anySeats(a.game.Info(), players, a.whim), games.NewDice(a.seed, 0)
	story := &games.Story{Mentions: a.mention, Variant: seed}
	a.state = a.game.Start(a.seats, a.dice, story)
	a.saved = save(a.state)

	// The twin is never saved and is told no story, as in the simulator.
	twinDice := games.NewDice(a.seed, 0)
	twin := a.game.Start(a.seats, twinDice, nil)
	if err := checkStory(story); err != nil {
		return err
	}
	for made := range maxDecisions {
		if !bytes.Equal(save(twin), a.saved) || twinDice.Used() != a.dice.Used() {
			return fmt.Errorf("after %d moves, the same seed has given another game:\n%s\n%s", made, a.saved, save(twin))
		}
		if err := a.checkState(); err != nil {
			return fmt.Errorf("after %d moves: %w\n%s", made, err, a.saved)
		}
		if _, open := a.state.Decision(); !open {
			return a.checkEnd()
		}
		move := Random(a.state, a.whim)
		if err := errors.Join(a.play(move, seed+made), twin.Play(move, twinDice, nil)); err != nil {
			return fmt.Errorf("move %d, %q: %w\n%s", made+1, move, err, a.saved)
		}
	}
	return fmt.Errorf("the game has not ended after %d moves", maxDecisions)
}

func (a *audit) checkState() error {
	a.decisions++
	if _, err := a.game.Load(a.saved); err != nil {
		return fmt.Errorf("the saved state does not load: %w", err)
	}
	for _, check := range []func() error{a.checkDecision, a.checkLegalMoves, a.checkIllegalMoves, a.checkViews, a.checkHouse, a.checkPrompts, a.checkOrders} {
		if err := check(); err != nil {
			return err
		}
	}
	if !bytes.Equal(save(a.state), a.saved) {
		return errors.New("looking at the state has changed it")
	}
	return nil
}

// play makes a move, both in the game and in a copy that was saved and loaded.
func (a *audit) play(move games.Move, variant int) error {
	before, loaded, loadedDice := a.fork(), a.fork(), games.NewDice(a.seed, a.dice.Used())
	view := a.state.View(games.Public)
	text := view.Text(a.mention)

	story := &games.Story{Mentions: a.mention, Variant: variant}
	retold := &games.Story{Variant: variant + 1}
	if err := errors.Join(a.state.Play(move, a.dice, story), loaded.Play(move, loadedDice, retold)); err != nil {
		return fmt.Errorf("a legal move is refused: %w", err)
	}
	saved := save(a.state)
	switch {
	case !bytes.Equal(save(loaded), saved) || loadedDice.Used() != a.dice.Used():
		return errors.New("the move plays differently after saving and loading")
	case !slices.Equal(story.Facts, retold.Facts):
		return fmt.Errorf("the facts depend on the telling: %q, but also %q", story.Facts, retold.Facts)
	case view.Text(a.mention) != text:
		return errors.New("the move has changed a view that was taken before it")
	}
	if err := errors.Join(checkStory(story), checkStory(retold), a.Conserved(before, move, a.state)); err != nil {
		return err
	}
	a.saved = saved
	return nil
}

func (a *audit) checkEnd() error {
	result := a.state.Result()
	switch {
	case result.Measures["turns"] < 1:
		return errors.New("the result does not measure turns")
	case len(result.Standings) == 0 || result.Standings[0].Place != 1:
		return errors.New("the standings do not begin with first place")
	case !slices.IsSortedFunc(result.Standings, func(a, b games.Standing) int { return a.Place - b.Place }):
		return errors.New("the standings are not best first")
	case !reflect.DeepEqual(a.fork().Result(), result):
		return errors.New("the result differs after saving and loading")
	}
	return nil
}

// fork returns a copy of the state. checkState has seen that it loads.
func (a *audit) fork() games.State {
	state, _ := a.game.Load(a.saved)
	return state
}

// mention is as long as a mention can be.
func (a *audit) mention(seat games.Seat) string {
	if !slices.Contains(a.seats, seat) {
		return ""
	}
	return fmt.Sprintf("<@1%019d>", seat)
}

// save returns a state's JSON, or else nothing, which does not load.
func save(state games.State) []byte {
	saved, _ := json.Marshal(state)
	return saved
}
