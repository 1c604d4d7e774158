// Package rig runs the real bot and store against the stand-in for Discord, on
// a clock that moves only when a test winds it.
package rig

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"turnkeeper/bot"
	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/bot/internal/standin/standintest"
	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A Rig is a stand-in, a data file and, between Start and Stop, a bot.
type Rig struct {
	*standintest.Server
	Options  bot.Options // for the next Start
	Path     string      // of the data file
	DiskFull atomic.Bool

	// BeforeCommit, if set before Start, is called ahead of every write.
	BeforeCommit func()

	Bot   *bot.Bot
	Store *store.Store

	tb     testing.TB
	cancel context.CancelFunc // nil unless the bot has started
	done   chan error
}

// Games returns every game, with its default options.
func Games() []games.Game { return []games.Game{spheres.New(), rigged.New(), doomsday.New()} }

// Epoch is where a rig's clock starts.
func Epoch() time.Time { return time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC) }

const day = 24 * time.Hour

// New returns a rig whose bot has the default settings, and has not started.
func New(tb testing.TB, options standin.Options) *Rig {
	if options.Clock == nil {
		options.Clock = standin.Frozen(Epoch())
	}
	r := &Rig{Server: standintest.Start(tb, options), Path: filepath.Join(tb.TempDir(), "turnkeeper.db"), tb: tb}
	r.Options = bot.Options{
		Discord:  discord.Config{Token: r.Token(), APIURL: r.URL + "/api", RequestsPerSecond: -1, Backoff: time.Millisecond},
		Games:    Games(),
		Defaults: Games(),
		Log:      slog.New(slog.NewTextHandler(tb.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),

		Clocks:           table.Clocks{PlayerDeadline: day, ContenderProd: day, ContenderPause: 4 * day, LastCall: true, MissedDeadlines: 3},
		ActionsPerMinute: 1 << 20,
		TablesPerServer:  500,
		PeoplePerTable:   200,
		KeepRemoved:      30 * day,

		Now:  r.Now,
		Seed: func(_ string, game int) games.Seed { return sha256.Sum256(fmt.Append(nil, "game ", game)) },
	}
	tb.Cleanup(r.Stop)
	return r
}

// Context returns a context that ends long after any honest wait has.
func (r *Rig) Context() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	r.tb.Cleanup(cancel)
	return ctx
}

// Must fails the test on an error.
func (r *Rig) Must(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}

// Start starts the bot, and waits until it has caught up.
func (r *Rig) Start() {
	r.tb.Helper()
	var err error
	r.Store, err = store.Open(r.Path, store.Options{NoSync: true, BeforeCommit: func() error {
		if r.BeforeCommit != nil {
			r.BeforeCommit()
		}
		if r.DiskFull.Load() {
			return syscall.ENOSPC
		}
		return nil
	}})
	r.Must(err)
	r.Options.Store = r.Store
	r.Bot, err = bot.New(r.Options)
	r.Must(err)

	ctx, cancel := context.WithCancel(context.Background())
	r.cancel, r.done = cancel, make(chan error, 1)
	go func() { r.done <- r.Bot.Run(ctx) }()
	r.AwaitLink(true)
	r.Settle()
}

// Stop stops the bot, as SIGTERM would.
func (r *Rig) Stop() {
	r.tb.Helper()
	if r.Running() {
		r.cancel()
		r.Must(r.AwaitExit())
	}
}

// Running reports whether the bot has started, and not been seen to stop.
func (r *Rig) Running() bool { return r.cancel != nil }

// AwaitExit waits for the bot to stop, and returns what it would tell its operator.
func (r *Rig) AwaitExit() (err error) {
	r.tb.Helper()
	cancel := r.cancel
	r.cancel = nil
	defer cancel()
	select {
	case err = <-r.done:
	case <-r.Context().Done():
		r.tb.Fatal("the bot does not stop")
	}
	r.Must(r.Store.Close())
	return err
}

// AwaitLink waits until the bot and the stand-in agree that the gateway is up, or down.
func (r *Rig) AwaitLink(up bool) {
	r.tb.Helper()
	for ctx := r.Context(); ; time.Sleep(time.Millisecond) {
		vitals, err := r.Bot.Vitals()
		r.Must(err)
		r.Must(ctx.Err())
		if vitals.Connected == up && r.Connected() == up {
			return
		}
	}
}

// Settle waits until the bot has heard everything, and has nothing more to do.
func (r *Rig) Settle() {
	r.tb.Helper()
	r.Wait(0)
}

// Wait lets time pass, whether or not the bot is running.
func (r *Rig) Wait(d time.Duration) {
	r.tb.Helper()
	if !r.Running() {
		r.Advance(d)
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	r.Must(r.Flush(ctx))
	r.Must(r.Bot.Wind(ctx, d, r.Advance))
	// The bot's own messages bring events too, as when one reopens a thread.
	r.Must(r.Flush(ctx))
	r.Must(r.Bot.Wind(ctx, 0, r.Advance))
}
