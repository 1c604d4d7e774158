package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"turnkeeper/bot/internal/standin"
)

const starts = 7

// start measures how soon a bot that has just been started answers a click.
func (b *bench) start(ctx context.Context) error {
	if err := b.needSites(ctx); err != nil {
		return err
	}
	sites := []*site{b.smallest(), b.largest()}
	var clicks [2]map[string][]click
	var waits [2]samples
	for i, s := range sites {
		var err error
		clicks[i], err = s.leaveProds(ctx)
		if err = errors.Join(err, s.stop()); err != nil {
			return err
		}
	}
	for n := range starts {
		for i, s := range sites {
			err := waits[i].time(func() error { return s.startAndPress(ctx, clicks[i], n) })
			if err = errors.Join(err, s.stop()); err != nil {
				return err
			}
		}
	}
	b.compare(text("Start to first answered click, %v against %d", b.largest(), b.smallest().live), waits[1].median(), waits[0].median(), 2)
	b.add(row{what: text("Start until every table is checked for missed posts, %v", b.largest()), measured: brief(b.largest().catchUp)})
	return nil
}

// leaveProds returns clicks for every start on the first server of each shard,
// since any shard may be the first to connect.
func (s *site) leaveProds(ctx context.Context) (map[string][]click, error) {
	clicks := map[string][]click{}
	for _, server := range s.Servers()[:s.shards] {
		// From the end, where the tables have not been played at.
		for _, at := range slices.Backward(s.tables) {
			if at.server != server.ID || len(clicks[at.server]) == starts {
				continue
			}
			c, err := s.newPlayer(0).sit(ctx, at)
			if err != nil && !errors.Is(err, errGameOver) {
				return nil, err
			}
			// Only a public prod will do, so that both bots have the same kind of answer to give.
			if err == nil && c.message.PrivateTo == "" {
				clicks[at.server] = append(clicks[at.server], c)
			}
		}
		if len(clicks[server.ID]) < starts {
			return nil, errors.New("too few prods offer a move on a shard's first server")
		}
	}
	return clicks, nil
}

// startAndPress starts the bot, and makes the nth click on the first server that
// Discord describes to it, the moment that it does.
func (s *site) startAndPress(ctx context.Context, clicks map[string][]click, n int) error {
	described := make(chan string, 1)
	first := true
	s.OnEvent(func(e standin.Event) standin.Fate {
		if first && e.Type == "GUILD_CREATE" {
			first = false
			described <- e.Server
		}
		return standin.Deliver
	})
	defer s.OnEvent(nil)
	if err := s.start(); err != nil {
		return err
	}
	select {
	case server := <-described:
		_, err := clicks[server][n].press(ctx)
		return err
	case <-time.After(time.Minute):
		return errors.New("the bot did not connect")
	}
}
