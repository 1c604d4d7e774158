package bot

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// step is the one path of every change: load the table, step it, commit.
// sent is the outbox item that the input accounts for, if any. What the step
// wants said is left in the outbox, for an errand to deliver.
func (b *Bot) step(id uint64, in table.Input, sent uint64) (out table.Output, err error) {
	defer b.locks.lock(id)()
	err = b.look(id, func(t *store.Snapshot, w *world) error {
		out, err = b.commit(t, w, in, sent)
		return err
	})
	return out, err
}

func (b *Bot) commit(t *store.Snapshot, w *world, in table.Input, sent uint64) (table.Output, error) {
	out, err := t.Step(w.Env, in)
	if err = cmp.Or(w.failure, err); err != nil {
		return table.Output{}, err
	}
	err = b.store.Commit(store.Change{Table: t, Output: out, Sent: sent, Clock: w.Now.Play, MaxTables: b.opts.TablesPerServer})
	switch {
	case errors.Is(err, store.ErrChannelTaken):
		err = table.Refusal("That channel already has an open table. Choose another channel or thread, or end that table first.")
	case errors.Is(err, store.ErrServerFull):
		err = refuse("This server has %s open, which is the limit. `/host list` shows them, and `/host end` closes one.", count(b.opts.TablesPerServer, "table"))
	case err == nil:
		b.counts.moves(out.Log)
	}
	return out, b.saved(err)
}

// The longest that a table's news gives way to people's answers.
const giveWay = 200 * time.Millisecond

// act steps a table for a person. Its news goes ahead of all background work,
// but behind the answers that people are waiting for: drawing a board takes
// longer than making the move did, and only an answer has a time limit.
func (b *Bot) act(id uint64, in table.Input) (table.Output, error) {
	out, err := b.step(id, in, 0)
	if err == nil && len(out.Messages) > 0 {
		b.work.spawn(func() {
			select {
			case <-b.unanswered.idle():
			case <-time.After(giveWay):
			}
			b.hurry(id, func(*errand) {})
		})
	}
	return out, err
}

// look loads a table for a function to read. Any fault in either sets the table aside.
func (b *Bot) look(id uint64, read func(*store.Snapshot, *world) error) error {
	return b.guard(id, func() error {
		t, err := b.store.Table(id)
		if err != nil {
			return err
		}
		game, err := b.game(t.Game, t.Options)
		if err != nil {
			return err
		}
		w := b.world(t, game)
		err = read(t, w)
		return cmp.Or(w.failure, err)
	})
}

// eachTable calls visit for all of a server's open tables, enough at a time for
// their commits to share transactions.
func (b *Bot) eachTable(guild string, visit func(l store.Listing) error) error {
	tables, err := b.store.LiveTables(guild)
	var group errgroup.Group
	group.SetLimit(64)
	for _, l := range tables {
		group.Go(func() error {
			if err := visit(l); !isRefusal(err) {
				return err
			}
			return nil
		})
	}
	return cmp.Or(err, group.Wait())
}

// A world answers a table's questions, and remembers if it could not.
type world struct {
	table.Env
	failure error
}

func (b *Bot) world(t *store.Snapshot, game games.Game) *world {
	w := new(world)
	w.Env = table.Env{
		Game:      game,
		Now:       b.clock.now(),
		MaxPeople: b.opts.PeoplePerTable,
		Blind:     !b.discord.ReadsPosts(),
		Seed:      func(number int) games.Seed { return b.opts.Seed(t.Channel, number) },
		Settings: func(user string) table.Settings {
			settings, err := b.settingsOf(t.Guild, user)
			w.failure = cmp.Or(w.failure, err)
			return settings
		},
		Shelved: func(user string) *table.Match {
			m, err := b.store.Shelved(t.ID, user)
			w.failure = cmp.Or(w.failure, err)
			return m
		},
		Shelf: func() []*table.Match {
			shelf, err := b.store.Shelf(t.ID)
			w.failure = cmp.Or(w.failure, err)
			return shelf
		},
	}
	return w
}

// A gameCache holds games by name and options. Options come only from config
// files and switches, so there are few.
type gameCache struct{ sync.Map }

// game returns a game with the options that a table or match was started with.
func (b *Bot) game(name string, options json.RawMessage) (games.Game, error) {
	key := name + string(options)
	if game, ok := b.configured.Load(key); ok {
		return game.(games.Game), nil
	}
	for _, known := range b.opts.Games {
		if known.Info().Name != name {
			continue
		}
		game, err := known.Configure(options)
		if err == nil {
			b.configured.Store(key, game)
		}
		return game, err
	}
	return nil, fmt.Errorf("this release has no game called %q", name)
}

// saved stops the clocks when a write has failed, since nobody can move then.
func (b *Bot) saved(err error) error {
	if errors.Is(err, store.ErrNotSaved) && b.clock.stall(unsaved, true) {
		b.log.Error("cannot write the data file, so moves are refused and the clocks are stopped; is the disk full?", "error", err)
	}
	return err
}

func refuse(format string, args ...any) error { return table.Refusal(fmt.Sprintf(format, args...)) }

func isRefusal(err error) bool {
	_, refused := errors.AsType[table.Refusal](err)
	return refused
}
