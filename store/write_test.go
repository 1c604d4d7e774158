package store_test

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

// slowDisk makes writes queue up behind each commit, and counts the commits.
func slowDisk(commits *atomic.Int64) store.Options {
	return store.Options{BeforeCommit: func() error {
		commits.Add(1)
		time.Sleep(2 * time.Millisecond)
		return nil
	}}
}

func TestABadWriteHarmsNoNeighbour(t *testing.T) {
	var commits atomic.Int64
	s := open(t, newPath(t), slowDisk(&commits))
	const tables, rounds = 30, 10
	ids := fill(t, s, tables)
	commits.Store(0)

	errAny := errors.New("any error")
	kinds := []struct {
		spoil func(*store.Change)
		want  error
	}{
		{func(*store.Change) {}, nil},
		{func(c *store.Change) { c.Table.Channel = "0" }, store.ErrChannelTaken},
		// bbolt refuses this key, by when the rest of the change has been put.
		{func(c *store.Change) { c.Output.Scores = []table.Score{{User: strings.Repeat("9", 1<<16)}} }, errAny},
	}
	var wg sync.WaitGroup
	for i, id := range ids {
		kind := kinds[i%len(kinds)]
		wg.Go(func() {
			for range rounds {
				err := change(s, id, func(c *store.Change) { move(c); kind.spoil(c) })
				if errors.Is(err, store.ErrNotSaved) || !errors.Is(err, kind.want) && (err == nil || !errors.Is(kind.want, errAny)) {
					t.Errorf("table %d: got %v, want %v", id, err, kind.want)
				}
			}
		})
	}
	wg.Wait()

	if good := int64(tables / len(kinds) * rounds); commits.Load() >= 2*good {
		t.Errorf("%d commits: the writes did not share transactions", commits.Load())
	}
	for i, id := range ids {
		want := 0
		if kinds[i%len(kinds)].want == nil {
			want = rounds
		}
		if got := moves(t, s, id); got != want {
			t.Errorf("table %d has had %d moves, want %d", id, got, want)
		}
	}
}

func TestAWriteIsSavedExactlyIfItSaysSo(t *testing.T) {
	var commits atomic.Int64
	var failing atomic.Bool
	path := newPath(t)
	s := open(t, path, store.Options{BeforeCommit: func() error {
		if failing.Load() && commits.Add(1)%3 == 0 {
			return syscall.ENOSPC
		}
		return nil
	}})
	ids := fill(t, s, 16)
	failing.Store(true)

	const rounds = 20
	saved := make([]int, len(ids))
	var refused atomic.Int64
	var wg sync.WaitGroup
	for i, id := range ids {
		wg.Go(func() {
			for range rounds {
				switch err := change(s, id, move); {
				case err == nil:
					saved[i]++
				case errors.Is(err, store.ErrNotSaved) && errors.Is(err, syscall.ENOSPC):
					refused.Add(1)
				default:
					t.Error(err)
				}
			}
		})
	}
	wg.Wait()
	if refused.Load() == 0 {
		t.Error("the full disk refused nothing")
	}

	must(t, s.Close())
	s = open(t, path, store.Options{})
	for i, id := range ids {
		if got := moves(t, s, id); got != saved[i] {
			t.Errorf("table %d has had %d moves, but %d were said to be saved", id, got, saved[i])
		}
	}
}

func TestRacesForRoomHaveOnlyAsManyWinnersAsFit(t *testing.T) {
	for _, c := range []struct {
		channel func(int) string
		loser   error
		winners int
	}{
		{func(int) string { return "same" }, store.ErrChannelTaken, 1},
		{strconv.Itoa, store.ErrServerFull, 100},
	} {
		s := open(t, newPath(t), slowDisk(new(atomic.Int64)))
		var won atomic.Int64
		var wg sync.WaitGroup
		for i := range 120 {
			wg.Go(func() {
				if _, err := create(s, "server", c.channel(i)); err == nil {
					won.Add(1)
				} else if !errors.Is(err, c.loser) {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		if live, err := s.CountLive(); err != nil || live != c.winners || won.Load() != int64(live) {
			t.Errorf("%v: %d won and %d are open, want %d; %v", c.loser, won.Load(), live, c.winners, err)
		}
	}
}
