// Package bot joins Discord, the store and the moderator. Commands, clicks,
// posts and deadlines all take one path: load the table, step it, commit, and
// only then speak. It knows games by their contract alone.
package bot

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"turnkeeper/bot/discord"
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
	log     *slog.Logger
	store   *store.Store
	discord *discord.Client
	clock   *clock

	// ctx outlives Run's own for a moment, so that what was begun can finish.
	ctx      context.Context
	stopping atomic.Bool

	commands   []command
	configured gameCache
	work       workCount // every goroutine that is busy on the bot's behalf
	unanswered workCount // commands and clicks
	lanes      lanes
	locks      tableLocks
	limits     limits
	errands    errands
	arrivals   arrivals
	schedule   schedule
	counts     counts
	aside      sync.Map // table id → nothing, for each faulty table
	textOnly   sync.Map // channel → nothing, where files were lately refused
}

// New returns a bot that is ready to [Bot.Run].
func New(opts Options) (*Bot, error) {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	if opts.Seed == nil {
		opts.Seed = randomSeed
	}
	b := &Bot{opts: opts, log: opts.Log, store: opts.Store}
	b.commands = b.allCommands()

	opts.Discord.Log, opts.Discord.OnError = opts.Log, b.counts.discordError
	var err error
	if b.discord, err = discord.New(opts.Discord); err != nil {
		return nil, err
	}
	played, err := b.store.Moment()
	if err != nil {
		return nil, fmt.Errorf("cannot read the data file's clock: %w", err)
	}
	b.clock = newClock(opts.Now, played)
	return b, nil
}

func randomSeed(string, int) (seed games.Seed) {
	rand.Read(seed[:])
	return seed
}

// How long work in hand may take once the bot is told to stop.
const gracePeriod = 2 * time.Second

// Run hosts games until ctx ends, which is no error, or until something needs an operator.
func (b *Bot) Run(ctx context.Context) error {
	var cancel context.CancelFunc
	b.ctx, cancel = context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()

	if err := b.signIn(ctx); err != nil || ctx.Err() != nil {
		return err
	}
	if err := b.pickUp(); err != nil {
		return err
	}
	stopCron, err := b.startCron()
	if err != nil {
		return err
	}
	err = b.discord.Listen(ctx, b.receive)

	b.stopping.Store(true)
	b.clock.stall(deaf, true)
	defer time.AfterFunc(gracePeriod, cancel).Stop()
	stopCron()
	<-b.work.idle()
	b.saveClock()
	b.log.Info("stopped")
	return err
}

// signIn checks the token and registers the commands, and waits out an outage to do so.
func (b *Bot) signIn(ctx context.Context) error {
	for failures := 1; ; failures++ {
		app, err := b.discord.Hello(ctx)
		if err == nil {
			err = b.discord.Register(ctx, b.definitions())
		}
		if err == nil {
			b.log.Info("signed in", "name", app.Name, "shards", app.Shards, "invite", app.InviteURL())
			return nil
		}
		if ctx.Err() != nil {
			return nil
		}
		if kind := discord.KindOf(err); kind != discord.Unsure && kind != discord.Throttled {
			return err
		}
		wait := max(min(backoff(failures), time.Minute), time.Second/2, retryAfter(err))
		b.log.Warn("cannot reach Discord", "error", err, "retry_in", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

// pickUp takes on what the last run left unfinished.
func (b *Bot) pickUp() error {
	unsent, _, err := b.store.Outboxes()
	if err != nil {
		return err
	}
	for _, id := range unsent {
		b.errands.note(id, b.clock.now(), func(e *errand) { e.unsure = true })
	}
	// A restart may have brought the cure, so faulty tables get another try.
	faulty, err := b.store.Aside()
	for _, id := range faulty {
		if err := b.takeBack(id); err != nil {
			b.log.Warn("a table stays set aside", "table", id)
		}
	}
	return err
}
