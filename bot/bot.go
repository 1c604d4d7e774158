// Package bot wires the bot's parts together and runs them: it routes Discord's
// events, and has cron drive the timers. It knows games by their contract alone.
package bot

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/commands"
	"turnkeeper/bot/internal/delivery"
	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/bot/internal/work"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// Options are all that a bot is made from.
type Options struct {
	Discord discord.Config
	Store   *store.Store
	Games   []games.Game
	Log     *slog.Logger

	// Defaults are the Games before their options were changed, so that a sign-up can say which were.
	Defaults []games.Game

	Clocks           table.Clocks
	ActionsPerMinute int
	TablesPerServer  int
	PeoplePerTable   int
	Backups          Backups
	KeepRemoved      time.Duration // how long a server's data outlives the bot's removal

	// These are nil outside the sandbox and tests.
	Now  func() time.Time
	Seed func(channel string, game int) games.Seed
}

// Backups says when and where the data file is copied.
type Backups struct {
	Schedule string // a cron spec, or "" for never
	Folder   string
	Keep     int
}

// A Bot hosts every table in one data file.
type Bot struct {
	opts    Options
	discord *discord.Client
	abort   context.CancelFunc // ends every request

	clock    *playclock.Clock
	tables   *tables.Tables
	delivery *delivery.Service
	commands *commands.Commands

	work   *work.Group  // every goroutine that is busy on the bot's behalf
	queues *work.Queues // keep the events of a channel, or of a server, in order

	ticking   sync.Mutex // guards the next two
	checker   playclock.Checker
	housekept time.Time

	moves, discordErrors counter
}

// New returns a bot that is ready to [Bot.Run].
func New(opts Options) (*Bot, error) {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	b := &Bot{opts: opts, work: &work.Group{Log: opts.Log}}
	opts.Discord.Log, opts.Discord.OnError = opts.Log, b.discordErrors.add
	client, err := discord.New(opts.Discord)
	if err != nil {
		return nil, err
	}
	saved, err := opts.Store.Moment()
	if err != nil {
		return nil, fmt.Errorf("cannot read the data file's clock: %w", err)
	}
	// Requests outlive Run's own context for a moment, so that what was begun can finish.
	ctx, abort := context.WithCancel(context.Background())
	answers := new(work.Group)

	b.discord, b.abort, b.queues = client, abort, work.NewQueues(b.work)
	b.clock = playclock.New(opts.Now, saved, opts.Log)
	b.checker = playclock.Checker{
		Clock: b.clock, Disk: opts.Store, Ping: func() error { return client.Ping(ctx) },
		Every: min(opts.Clocks.PlayerDeadline/20, longestUnchecked),
	}
	b.tables = &tables.Tables{
		Store: opts.Store, Clock: b.clock, Log: opts.Log, Games: opts.Games,
		MaxTables: opts.TablesPerServer, MaxPeople: opts.PeoplePerTable, Seed: opts.Seed, ReadsPosts: client.ReadsPosts,
		OnMove: b.moves.add, OnQuarantine: func(channel string) { b.delivery.TellFault(channel, 0, tables.ErrQuarantined) },
	}
	b.delivery = delivery.New(ctx, delivery.Config{
		Tables: b.tables, Store: opts.Store, Clock: b.clock, Discord: client, Log: opts.Log, Work: b.work, Answers: answers,
	})
	b.commands = commands.New(ctx, commands.Config{
		Tables: b.tables, Delivery: b.delivery, Store: opts.Store, Clock: b.clock, Discord: client, Log: opts.Log,
		Work: b.work, Answers: answers, Queues: b.queues, Clocks: opts.Clocks, Defaults: opts.Defaults, ActionsPerMinute: opts.ActionsPerMinute,
	})
	return b, nil
}

// A crash or an outage gives the players up to this much more than it took.
const longestUnchecked = 15 * time.Second

// How long work in hand may take once the bot is told to stop.
const gracePeriod = 2 * time.Second

// Run hosts games until ctx ends, which is no error, or until something needs an operator.
func (b *Bot) Run(ctx context.Context) error {
	defer b.abort()
	if err := b.signIn(ctx); err != nil || ctx.Err() != nil {
		return err
	}
	if err := b.delivery.Start(); err != nil {
		return err
	}
	stopCron, err := b.startCron()
	if err != nil {
		return err
	}
	err = b.discord.Listen(ctx, b.receive)

	b.delivery.Stop()
	b.clock.Stall(playclock.Deaf, true)
	defer time.AfterFunc(gracePeriod, b.abort).Stop()
	stopCron()
	<-b.work.Idle()
	b.checker.Save()
	b.opts.Log.Info("stopped")
	return err
}

// signIn checks the token and registers the commands, and waits out an outage to do so.
func (b *Bot) signIn(ctx context.Context) error {
	for failures := 1; ; failures++ {
		app, err := b.discord.Hello(ctx)
		if err == nil {
			err = b.discord.Register(ctx, b.commands.Definitions())
		}
		if err == nil {
			b.opts.Log.Info("signed in", "name", app.Name, "shards", app.Shards, "invite", app.InviteURL())
			return nil
		}
		if ctx.Err() != nil {
			return nil
		}
		if kind := discord.KindOf(err); kind != discord.Unsure && kind != discord.Throttled {
			return err
		}
		wait := max(min(delivery.Backoff(failures, nil), time.Minute), time.Second/2, delivery.Backoff(0, err))
		b.opts.Log.Warn("cannot reach Discord", "error", err, "retry_in", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}
