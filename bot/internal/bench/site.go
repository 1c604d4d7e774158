package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"strconv"
	"time"

	"turnkeeper/bot"
	"turnkeeper/bot/internal/standin"
)

// A site is a data file, the stand-in that holds its servers and, between start
// and stop, the bot that serves them.
type site struct {
	*standin.Discord
	plan
	web           *httptest.Server
	path, profile string
	size          int64         // of the file, as it was built
	catchUp       time.Duration // from its first start until every table was checked
	shards        int
	bot           *child

	tables  []place // the live ones
	overdue []place
	taken   int // how many of tables the benchmark has played at
}

// A place is where a table is.
type place struct {
	id              uint64
	server, channel string
}

// newDiscord returns a stand-in that sends each gateway message whole, so that
// the bot and the floor are timed on the same frames.
func newDiscord(shards, limit int) *standin.Discord {
	d := standin.New(standin.Options{
		Token: token, DiscardFiles: true, KeepMessages: 8, AnswerLimit: time.Minute, Shards: shards, GlobalLimit: limit,
	})
	d.ShapeMessages(func(int, string) standin.Shape { return standin.Shape{} })
	return d
}

func (s *site) String() string { return text("%d tables", s.live) }

// start starts the bot, and does not wait for it.
func (s *site) start() (err error) {
	rate := cmp.Or(s.limit, -1)
	s.bot, err = startChild("bot", "--url", s.web.URL, "--database", s.path, "--profile", s.profile, "--rate="+strconv.Itoa(rate))
	return err
}

// startAndSettle starts the bot, and waits until it has looked at every table.
func (s *site) startAndSettle(ctx context.Context) error {
	if err := s.start(); err != nil {
		return err
	}
	if err := s.WaitConnected(ctx); err != nil {
		return err
	}
	return s.settle(ctx)
}

// settle waits until the bot has heard everything, and has nothing more to do.
func (s *site) settle(ctx context.Context) error {
	return errors.Join(s.Flush(ctx), s.bot.Call("Bot.Settle", struct{}{}, nil), s.Flush(ctx), ctx.Err())
}

func (s *site) vitals() (vitals bot.Vitals, err error) {
	err = s.bot.Call("Bot.Vitals", struct{}{}, &vitals)
	return vitals, err
}

func (s *site) stop() error {
	bot := s.bot
	if s.bot = nil; bot == nil {
		return nil
	}
	return bot.stop()
}

func (s *site) close() error {
	defer s.web.Close()
	defer s.Close()
	return errors.Join(s.stop(), violations(s.Discord))
}

// violations makes an error of whatever Discord would have refused.
func violations(d *standin.Discord) error {
	if all := d.TakeViolations(); len(all) > 0 {
		return fmt.Errorf("the stand-in refused %d requests, the first as %v", len(all), all[0])
	}
	return nil
}

// take returns a live table that nobody has played at yet.
func (s *site) take() (place, error) {
	if s.taken == len(s.tables) {
		return place{}, fmt.Errorf("all %d tables have been played at", s.taken)
	}
	s.taken++
	return s.tables[s.taken-1], nil
}
