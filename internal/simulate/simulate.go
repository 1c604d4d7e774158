// Package simulate playtests a game by playing it many times through its real
// rules.
package simulate

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"

	"turnkeeper/games"
)

const (
	// Games are played in batches, whose tallies are added in order. Rounding
	// is then the same however many cores share the work.
	batchSize = 200

	maxMoves = 1_000_000
)

// A Playtest says what to play.
type Playtest struct {
	Game    games.Game
	Games   int
	Players int // ignored by a show, which fills every seat
	Policy  Policy
	Seed    int64

	// Progress, when set, is told often how many games have been played.
	Progress func(played int)
}

type batch struct {
	tally *tally
	err   error
}

// Run plays the games on all cores. When it is cut short, it returns the
// report of those played so far beside the error.
func (p Playtest) Run(ctx context.Context) (Report, error) {
	info := p.Game.Info()
	if info.Show {
		p.Players = len(info.Seats)
	}
	if p.Games < 1 {
		return Report{}, errors.New("--games must be at least 1")
	}
	places, err := p.lineup()
	if err != nil {
		return Report{}, err
	}
	if p.Players < info.MinPlayers || p.Players > len(info.Seats) {
		return Report{}, fmt.Errorf("--players must be from %d to %d for %s", info.MinPlayers, len(info.Seats), info.Name)
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	total := p.newTally()
	var running []chan batch // oldest first
	for next := 0; total.games < p.Games; running = running[1:] {
		for next < p.Games && len(running) < 4*runtime.GOMAXPROCS(0) {
			first, count, done := next, min(batchSize, p.Games-next), make(chan batch, 1)
			go func() { done <- p.playBatch(ctx, places, first, count) }()
			next, running = next+count, append(running, done)
		}
		oldest := <-running[0]
		if oldest.err != nil {
			return p.report(total), oldest.err
		}
		total.merge(oldest.tally)
		if p.Progress != nil {
			p.Progress(total.games)
		}
	}
	return p.report(total), nil
}

func (p Playtest) playBatch(ctx context.Context, places lineup, first, count int) batch {
	t := p.newTally()
	for number := first; number < first+count; number++ {
		if err := ctx.Err(); err != nil {
			return batch{err: err}
		}
		result, err := p.playWithWaits(places, number)
		if err != nil {
			return batch{err: fmt.Errorf("game %d of seed %d: %w", number+1, p.Seed, err)}
		}
		t.add(result, p.placeShares(places, number, result))
	}
	return batch{tally: t}
}

// seedOf returns a game's seed, which follows from the playtest's and its number alone.
func (p Playtest) seedOf(number int) (seed games.Seed) {
	binary.BigEndian.PutUint64(seed[0:], uint64(p.Seed))
	binary.BigEndian.PutUint64(seed[8:], uint64(number))
	return seed
}

// A playedGame is a result, and what it took to reach it.
type playedGame struct {
	games.Result
	moves, waits int
}

// play plays one game. Standing orders, if there are any, go before the policy.
func (p Playtest) play(places lineup, orders heldOrders, number, longest int) (playedGame, error) {
	dice := games.NewDice(p.seedOf(number), 0)
	state := p.Game.Start(firstSeats(p.Players), dice, nil)
	var waited waits
	for made := range longest {
		decision, open := state.Decision()
		if !open {
			return playedGame{state.Result(), made, waited.count}, nil
		}
		move := orders.move(state, decision.Seat)
		if move == "" && int(decision.Seat) < p.Players { // a neutral is left to the dice, as at a real table
			move = places[places.place(decision.Seat, number)](state, dice)
			waited.ask(decision)
		}
		if move == "" {
			move = state.Auto(dice)
		}
		if err := state.Play(move, dice, nil); err != nil {
			return playedGame{}, fmt.Errorf("the rules offered %q and then refused it: %w", move, err)
		}
	}
	return playedGame{}, fmt.Errorf("%w after %d moves", ErrEndless, longest)
}
