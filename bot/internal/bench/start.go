package main

import (
	"context"
	"errors"
	"time"

	"turnkeeper/bot/internal/standin"
)

const starts = 9

// start measures how soon a bot that has just been started answers a click.
func (b *bench) start(ctx context.Context) error {
	if err := b.needSites(ctx); err != nil {
		return err
	}
	sites := []*site{b.smallest(), b.largest()}
	var clicks [2][]click
	var catchUp, waits [2]samples
	for i, s := range sites {
		err := catchUp[i].time(func() error { return s.startAndSettle(ctx) })
		if err == nil {
			clicks[i], err = s.leaveProds(ctx, starts)
		}
		if err = errors.Join(err, s.stop()); err != nil {
			return err
		}
	}
	for n := range starts {
		for i, s := range sites {
			err := waits[i].time(func() error { return s.startAndPress(ctx, clicks[i][n]) })
			if err = errors.Join(err, s.stop()); err != nil {
				return err
			}
		}
	}
	b.compare(text("Start to first answered click, %v against %d", b.largest(), b.smallest().live), waits[1].median(), waits[0].median(), 2)
	b.add(row{what: text("Start until every table is checked for missed posts, %v", b.largest()), measured: brief(catchUp[1].median())})
	return nil
}

// leaveProds returns clicks at n tables of the first server, which is the first
// that Discord describes to its shard.
func (s *site) leaveProds(ctx context.Context, n int) (clicks []click, err error) {
	for _, at := range s.tables {
		if at.server != s.tables[0].server || len(clicks) == n {
			continue
		}
		p, err := s.newPlayer()
		if err != nil {
			return nil, err
		}
		p.at = at
		c, err := p.next(ctx)
		if err != nil {
			return nil, err
		}
		clicks = append(clicks, c)
	}
	return clicks, nil
}

// startAndPress starts the bot, and clicks the moment that Discord has told it of the first server.
func (s *site) startAndPress(ctx context.Context, c click) error {
	waiting, told := context.WithTimeout(ctx, time.Minute)
	defer told()
	s.OnEvent(func(e standin.Event) standin.Fate {
		if e.Server == s.tables[0].server {
			told()
		}
		return standin.Deliver
	})
	defer s.OnEvent(nil)
	if err := s.start(); err != nil {
		return err
	}
	<-waiting.Done()
	_, err := c.press(ctx)
	return err
}
