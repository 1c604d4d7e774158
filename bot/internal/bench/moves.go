package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A move is a legal click at a table, chosen before the timing begins.
type move struct {
	place
	game games.Game
	in   table.Click
}

// A mover makes moves as the bot does, but with no network and no picture.
type mover struct {
	*site
	data   *store.Store
	games  []games.Game
	random *rand.Rand
}

// moves measures the way from an input to its commit, in the largest file.
func (b *bench) moves(ctx context.Context) (err error) {
	if err := b.needSites(ctx); err != nil {
		return err
	}
	m := mover{site: b.largest(), games: allGames(), random: rand.New(rand.NewPCG(2, 0))}
	if m.data, err = store.Open(m.path, store.Options{}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, m.data.Close()) }()
	bare, err := bolt.Open(filepath.Join(b.scratch, "bare.db"), 0o600, nil)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bare.Close()) }()

	stopProfile, err := profile(b.Profile, "moves")
	if err != nil {
		return err
	}
	defer stopProfile()

	const rounds, lonePerRound = 10, 10
	n := min(10*crowd, ((len(m.tables)-m.taken)/rounds-lonePerRound)/3)
	var oneAtATime sync.Mutex
	commitAlone := func(c store.Change) error {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		return m.data.Commit(c)
	}
	skip := func(store.Change) error { return nil }
	var shared, alone, unsaved, lone, batched samples
	for range rounds {
		err = errors.Join(ctx.Err(), m.run(&shared, n, m.data.Commit), m.run(&alone, n, commitAlone), m.run(&unsaved, n, skip))
		for range lonePerRound {
			err = errors.Join(err, m.run(&lone, 1, m.data.Commit), batched.time(func() error { return bare.Batch(bareWrite("table")) }))
		}
		if err != nil {
			return err
		}
	}
	rate, floor := float64(n)/shared.median().Seconds(), float64(n)/alone.median().Seconds()
	b.add(row{text("Durable moves a second, %d at once, against one `Update` each", crowd), text("%.0f", rate), text("%.0f", floor), rate / floor, "at least 8×", rate >= 8*floor})
	b.add(row{what: "The same moves, loaded and played but never saved", measured: text("%.0f", float64(n)/unsaved.median().Seconds())})
	b.compare("A lone move, input to commit, against a bare `Batch`", lone.median(), batched.median(), 0.5)
	return nil
}

// run adds the time of n moves, a crowd at once, each at a table of its own.
func (m mover) run(times *samples, n int, commit func(store.Change) error) error {
	moves := make(chan move, n)
	for range n {
		next, err := m.choose()
		if err != nil {
			return err
		}
		moves <- next
	}
	close(moves)
	return times.time(func() error {
		var group errgroup.Group
		for range min(n, crowd) {
			group.Go(func() (err error) {
				for next := range moves {
					err = errors.Join(err, m.play(next, commit))
				}
				return err
			})
		}
		return group.Wait()
	})
}

func (m mover) choose() (next move, err error) {
	for {
		if next.place, err = m.take(); err != nil {
			return next, err
		}
		t, err := m.data.Table(next.id)
		if err != nil {
			return next, err
		}
		if t.Wait != nil {
			next.game = games.Find(m.games, t.Game)
			next.in, err = randomClick(&t.Table, next.game, m.random)
			return next, err
		}
	}
}

func (m mover) play(next move, commit func(store.Change) error) error {
	t, err := m.data.Table(next.id)
	if err != nil {
		return err
	}
	env := envAt(next.game, next.channel, time.Now().UTC())
	env.Settings = func(user string) (settings table.Settings) {
		settings, failure := m.data.Settings(next.server, user)
		err = errors.Join(err, failure)
		return settings
	}
	out, refusal := t.Step(env, next.in)
	if err = errors.Join(err, refusal); err != nil {
		return err
	}
	return commit(store.Change{Table: t, Output: out, Clock: env.Now.Play, MaxTables: maxTables})
}
