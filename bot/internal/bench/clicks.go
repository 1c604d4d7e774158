package main

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	crowd        = 64 // tables at once
	loneClicks   = 4 * crowd
	bursts       = 10
	fewestTables = 1000
)

// A trial is the clicks at one site, and the floor's that were made between them.
type trial struct {
	*site
	players    []*player
	own, floor samples
	whole      samples // of each round, until its last message is out
}

// clicks measures all that needs the bots running side by side.
func (b *bench) clicks(ctx context.Context) (err error) {
	if err := b.needSites(ctx); err != nil {
		return err
	}
	f, err := b.startFloor(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.close()) }()

	lone, err := f.race(ctx, b.sites, 1, loneClicks)
	if err != nil {
		return err
	}
	for _, t := range lone {
		b.compare(text("Click to acknowledgement, median, %v", t.site), t.own.median(), t.floor.median(), 1.5)
	}

	crowded, err := f.race(ctx, b.sites, crowd, bursts)
	if err != nil {
		return err
	}
	for _, t := range crowded {
		b.compare(text("%d clicks at once, 99th percentile, %v", crowd, t.site), t.own.percentile(99), t.floor.percentile(99), 3)
	}
	b.add(row{
		what:     text("Moves a second in those bursts, with boards and messages, %v", b.largest()),
		measured: text("%.0f", crowd/crowded[len(crowded)-1].whole.median().Seconds()),
	})
	return b.atRest()
}

// race has each site and the floor take the same clicks in turn, so many at
// once, so that all meet the same moods of the disk.
func (f *floor) race(ctx context.Context, sites []*site, atOnce, rounds int) (trials []*trial, err error) {
	for _, s := range sites {
		t := &trial{site: s}
		for i := range crowd {
			t.players = append(t.players, s.newPlayer(i))
		}
		trials = append(trials, t)
	}
	for round := range rounds {
		for _, t := range trials {
			if err := t.round(ctx, f, round*atOnce%crowd, atOnce); err != nil {
				return nil, err
			}
		}
	}
	return trials, nil
}

// round has n players click, from the first on.
func (t *trial) round(ctx context.Context, f *floor, first, n int) error {
	var own, mirrored []click
	for i := first; i < first+n; i++ {
		c, err := t.players[i].next(ctx)
		if err != nil {
			return err
		}
		own, mirrored = append(own, c), append(mirrored, f.mirror(c, i))
	}
	time.Sleep(breath)
	err := t.floor.press(ctx, mirrored)
	time.Sleep(breath)
	return errors.Join(err, t.whole.time(func() error { return errors.Join(t.own.press(ctx, own), t.settle(ctx)) }))
}

// The pause before clicks, so that none finds the machine still busy with the last.
const breath = 2 * time.Millisecond

// press makes clicks all at once, and adds how long each waited.
func (s *samples) press(ctx context.Context, clicks []click) error {
	waits := make(samples, len(clicks))
	var group errgroup.Group
	for i, c := range clicks {
		group.Go(func() (err error) {
			waits[i], err = c.press(ctx)
			return err
		})
	}
	err := group.Wait()
	*s = append(*s, waits...)
	return err
}

// atRest measures the largest bot, which has been played with and now has nothing to do.
func (b *bench) atRest() error {
	var heap uint64
	err := b.largest().bot.Call("Bot.Heap", struct{}{}, &heap)
	b.add(row{what: text("Go heap at rest, %v", b.largest()), measured: text("%.1f MB", float64(heap)/1e6), target: "under 50 MB", met: heap < 50e6})
	b.add(row{what: text("Data file, %v", b.largest()), measured: text("%.0f MB", float64(b.largest().size)/1e6)})
	return err
}
