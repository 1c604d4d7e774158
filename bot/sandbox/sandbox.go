// Package sandbox runs the real bot against a local stand-in for Discord, and
// serves a page on which to play it as any of several people.
package sandbox

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"turnkeeper/bot"
	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/store"
)

// Run serves the sandbox on a loopback address until ctx ends, which is no
// error, and calls ready with the page's URL once its tables are set. The bot
// gets the sandbox's own Discord, clock and throwaway store, whatever the
// options say.
func Run(ctx context.Context, address string, options bot.Options, ready func(url string)) error {
	return run(ctx, address, options, standin.New(standin.Options{Token: rand.Text(), BotName: "Turnkeeper"}), ready)
}

// A sandbox is a bot, the world that it plays in, and what the page may ask of them.
type sandbox struct {
	*world
	bot   *bot.Bot
	store *store.Store
	news  *news

	// acting keeps the clock from being wound under someone's move, and guards asked.
	acting sync.Mutex
	asked  map[string]*standin.Interaction // what opened each person's form, by their id
}

func run(ctx context.Context, address string, options bot.Options, d *standin.Discord, ready func(url string)) (err error) {
	page, err := listen(address)
	if err != nil {
		return err
	}
	defer page.Close()
	// The stand-in has a port and a token that the page never learns.
	api, err := listen("127.0.0.1:0")
	if err != nil {
		return err
	}
	defer api.Close()
	s := &sandbox{world: newWorld(d, options.Games), asked: map[string]*standin.Interaction{}}
	s.news = followNews(s.world)
	defer serve(api, s.discord).Close()
	defer s.discord.Close()

	folder, err := os.MkdirTemp("", "turnkeeper-sandbox-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if s.store, err = store.Open(filepath.Join(folder, "turnkeeper.db"), store.Options{NoSync: true}); err != nil {
		return err
	}
	defer s.store.Close()

	options.Discord = discord.Config{Token: s.discord.Token(), APIURL: "http://" + api.Addr().String() + "/api", RequestsPerSecond: -1}
	options.Store, options.Now, options.Backups = s.store, s.discord.Now, bot.Backups{}
	options.ActionsPerMinute = 1 << 20 // eager clicking is no flood
	if s.bot, err = bot.New(options); err != nil {
		return err
	}

	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return s.bot.Run(running) })
	group.Go(func() error {
		if err := s.setTables(running); err != nil && running.Err() == nil {
			return err
		}
		if running.Err() == nil {
			defer serve(page, s.routes()).Close()
			ready("http://" + page.Addr().String() + "/")
			<-running.Done()
		}
		return nil
	})
	return group.Wait()
}

// serve guards a handler and serves it until the server is closed.
func serve(l net.Listener, h http.Handler) *http.Server {
	server := &http.Server{Handler: guard(h), ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(l) }() // it ends only by being closed
	return server
}

// wind lets time pass, and returns once the bot has nothing more to do.
func (s *sandbox) wind(ctx context.Context, d time.Duration) error {
	if err := s.discord.Flush(ctx); err != nil {
		return err
	}
	return s.bot.Wind(ctx, d, s.discord.Advance)
}

// A standing is whom a table waits on, and how.
type standing struct {
	Awaited   []string `json:"awaited,omitempty"`
	Held      bool     `json:"held,omitempty"`
	Pencilled bool     `json:"pencilled,omitempty"` // a move is played before the deadline comes
}

// standingIn is empty for a channel with no table.
func (s *sandbox) standingIn(channel string) (standing, error) {
	id, err := s.store.TableIn(channel)
	if id == 0 {
		return standing{}, err
	}
	t, err := s.store.Table(id)
	if err != nil {
		return standing{}, err
	}
	now := standing{Held: t.Live() && len(t.Holds) > 0, Pencilled: t.Wait != nil && t.Wait.Pencil != nil}
	for _, p := range s.people {
		if t.Awaits(p.ID) {
			now.Awaited = append(now.Awaited, p.ID)
		}
	}
	return now, nil
}
