package main

import (
	"context"
	"errors"
	"log/slog"
	"net/rpc"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"turnkeeper/bot"
	"turnkeeper/bot/discord"
	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

const (
	token = "bench-token"
	day   = 24 * time.Hour

	// The bot's default limits.
	maxTables = 500
	maxPeople = 200
)

func allGames() []games.Game { return []games.Game{spheres.New(), rigged.New(), doomsday.New()} }

func defaultClocks() table.Clocks {
	return table.Clocks{PlayerDeadline: day, ContenderProd: day, ContenderPause: 4 * day, LastCall: true, MissedDeadlines: 3}
}

// botCommand runs the real bot on a real data file, as a child.
type botCommand struct {
	URL, Database, Profile string
	Rate                   int
}

func (c *botCommand) Run(ctx context.Context) (err error) {
	stopProfile, err := profile(c.Profile, filepath.Base(c.Database))
	if err != nil {
		return err
	}
	defer stopProfile()
	data, err := store.Open(c.Database, store.Options{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, data.Close()) }()
	stopped, err := data.Clock()
	if err != nil {
		return err
	}
	// The minutes that the file lay waiting are not to count as an outage, of
	// which every table would have to be told.
	waited := time.Since(stopped)

	b, err := bot.New(bot.Options{
		Discord: discord.Config{Token: token, APIURL: c.URL + "/api", RequestsPerSecond: c.Rate},
		Store:   data,
		Games:   allGames(),
		Log:     slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Now:     func() time.Time { return time.Now().Add(-waited) },
		Seed:    seedOf,

		Clocks:           defaultClocks(),
		ActionsPerMinute: 1 << 20, // a few people play at every table
		TablesPerServer:  maxTables,
		PeoplePerTable:   maxPeople,
		KeepRemoved:      30 * day,
	})
	if err != nil {
		return err
	}
	server := rpc.NewServer()
	if err := server.RegisterName("Bot", probe{b}); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	go func() {
		defer stop()
		serveParent(server)
	}()
	return b.Run(ctx)
}

// A probe answers the parent's questions about the bot.
type probe struct{ bot *bot.Bot }

// Settle does the work of cron's next second, and all that is in hand.
func (p probe) Settle(_ struct{}, _ *struct{}) error { return p.bot.Wind(context.Background(), 0, nil) }

// Heap answers with the bytes of the heap's spans in use after a collection.
func (probe) Heap(_ struct{}, bytes *uint64) error {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	*bytes = stats.HeapInuse
	return nil
}

// TimeLeft answers with the time until a channel's deadline, if it has one.
func (p probe) TimeLeft(channel string, left *time.Duration) error {
	if wait, ok := p.bot.UntilDeadline(channel); ok {
		*left = wait
	}
	return nil
}

// Vitals answers with the bot's.
func (p probe) Vitals(_ struct{}, vitals *bot.Vitals) (err error) {
	*vitals, err = p.bot.Vitals()
	return err
}
