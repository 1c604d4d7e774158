// Package tables is the one path by which a table is read or changed: lock,
// load, step, commit. A table that fails on that path is quarantined, and no
// other is harmed. It says nothing to Discord: what a step wants said stays in the outbox.
package tables

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"turnkeeper/bot/internal/playclock"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// Tables are all the tables of one data file. The exported fields are set before first use.
type Tables struct {
	Store *store.Store
	Clock *playclock.Clock
	Log   *slog.Logger
	Games []games.Game

	MaxTables, MaxPeople int // on a server, and at a table
	Seed                 func(channel string, game int) games.Seed
	ReadsPosts           func() bool

	OnMove       func(by string)      // after each move's commit
	OnQuarantine func(channel string) // for a table whose channel should be told

	Loads atomic.Uint64 // how many snapshots have been decoded

	slots       slots
	quarantined sync.Map // table id → nothing
	configured  configured
}

// A View is a table as it was loaded, and the world around it. It may be shared, so it is only for reading.
type View struct {
	*store.Snapshot
	Env table.Env
}

// Step applies an input to a table. item is the outbox item that the input accounts for, or 0.
func (ts *Tables) Step(id uint64, in table.Input, item uint64) (table.Output, error) {
	return ts.StepWith(id, item, func(View) table.Input { return in })
}

// StepWith is Step with an input that is chosen on seeing the table. Choosing nil changes nothing.
func (ts *Tables) StepWith(id, item uint64, choose func(View) table.Input) (out table.Output, err error) {
	defer ts.slots.lock(id)()
	err = ts.load(id, nil, func(v View) (err error) {
		if in := choose(v); in != nil {
			out, err = ts.commit(v, in, item)
		}
		return err
	})
	return out, err
}

// Look calls read on a table, and waits for no step.
func (ts *Tables) Look(id uint64, read func(View) error) error {
	return ts.load(id, ts.slots.latest(id), read)
}

// Keep spares Look the loading of what a step has just saved, until release is called.
func (ts *Tables) Keep(id uint64) (release func()) {
	ts.slots.join(id)
	return func() { ts.slots.leave(id) }
}

// load calls use on a snapshot, which is decoded afresh unless one is given.
func (ts *Tables) load(id uint64, t *store.Snapshot, use func(View) error) error {
	return ts.Guard(id, func() (err error) {
		if t == nil {
			ts.Loads.Add(1)
			if t, err = ts.Store.Table(id); err != nil {
				return err
			}
		}
		game, err := ts.game(t.Game, t.Options)
		if err != nil {
			return err
		}
		return use(ts.view(t, game))
	})
}

func (ts *Tables) view(t *store.Snapshot, game games.Game) View {
	env := t.Env(game, ts.Clock.Now(), ts.Store)
	env.MaxPeople, env.Blind, env.LooksFirst = ts.MaxPeople, !ts.ReadsPosts(), true
	if ts.Seed != nil {
		env.Seed = func(number int) games.Seed { return ts.Seed(t.Channel, number) }
	}
	return View{t, env}
}

func (ts *Tables) commit(v View, in table.Input, item uint64) (table.Output, error) {
	out, err := v.Step(v.Env, in)
	if err != nil {
		return out, err
	}
	// Forgetting comes first, so that nobody sees a new message with the snapshot from before it.
	ts.slots.remember(v.ID, nil)
	err = ts.Store.Commit(store.Change{Table: v.Snapshot, Output: out, Sent: item, Clock: v.Env.Now.Play, MaxTables: ts.MaxTables})
	switch {
	case errors.Is(err, store.ErrChannelTaken):
		return out, table.Refusal("That channel already has an open table. Choose another channel or thread, or end that table first.")
	case errors.Is(err, store.ErrServerFull):
		return out, table.Refusal("This server has " + text.Count(ts.MaxTables, "table") + " open, which is the limit. `/host list` shows them to its hosts, and `/host end` closes one.")
	case errors.Is(err, store.ErrHostFull):
		return out, table.Refusal(fmt.Sprintf("%s has %d tables open, which is the limit for a member, rematches included. One must finish first, or they can close one with `/host end`.",
			text.Name(v.Host.User, v.Host.Name), table.MaxOwnTables))
	case err != nil:
		return out, ts.Clock.NoteWrite(err)
	}
	ts.slots.remember(v.ID, v.Snapshot)
	for _, e := range out.Log {
		if by := e.MadeBy(); by != "" {
			ts.OnMove(by)
		}
	}
	return out, nil
}

// Open opens a channel's closed table again, or makes its first.
func (ts *Tables) Open(guild, channel, channelName string, game games.Game, in table.Open) (id uint64, out table.Output, err error) {
	open := func(v View) (err error) {
		if !v.Live() { // or it refuses, under its own rules
			v.Guild, v.Channel, v.ChannelName = guild, channel, channelName
			v = ts.view(v.Snapshot, game)
		}
		out, err = ts.commit(v, in, 0)
		id = v.ID
		return err
	}
	id, err = ts.Store.TableIn(channel)
	if err == nil && id == 0 {
		err = open(View{Snapshot: new(store.Snapshot)})
	} else if err == nil {
		defer ts.slots.lock(id)()
		err = ts.load(id, nil, open)
	}
	return id, out, err
}

// Each calls visit for all of a server's open tables, enough at a time for
// their commits to share transactions. A refusal is no error.
func (ts *Tables) Each(guild string, visit func(id uint64) error) error {
	tables, err := ts.Store.LiveTables(guild)
	var group errgroup.Group
	group.SetLimit(64)
	for _, l := range tables {
		group.Go(func() error {
			if err := visit(l.ID); !IsRefusal(err) {
				return err
			}
			return nil
		})
	}
	return cmp.Or(err, group.Wait())
}

// Record writes up one of a table's games. picture draws its public board.
func (ts *Tables) Record(v View, number int) (record table.Record, picture func() (games.Picture, error), err error) {
	m, game := v.Match, v.Env.Game
	if m == nil || m.Number != number {
		if m, err = ts.Store.Match(v.ID, number); m == nil {
			return record, nil, cmp.Or(err, fmt.Errorf("game %d is missing", number))
		}
		if game, err = ts.game(m.Game, m.Options); err != nil {
			return record, nil, err
		}
	}
	log, err := ts.Store.Log(v.ID, m)
	if err == nil {
		record, err = v.Record(game, m, log, v.Env.Now)
	}
	return record, func() (games.Picture, error) { return m.Picture(game) }, err
}
