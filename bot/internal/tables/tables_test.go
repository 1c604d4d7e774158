package tables

import (
	"errors"
	"log/slog"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"turnkeeper/bot/internal/playclock"
	"turnkeeper/games"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// openTwo returns tables 1 and 2, signing up in channels of those names.
func openTwo(t *testing.T) *Tables {
	data, err := store.Open(filepath.Join(t.TempDir(), "data.db"), store.Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = data.Close() })
	log := slog.New(slog.DiscardHandler)
	ts := &Tables{
		Store: data, Clock: playclock.New(time.Now, table.Moment{}, log), Log: log, Games: []games.Game{spheres.New()},
		MaxTables: 2, MaxPeople: 99, ReadsPosts: func() bool { return true },
	}
	for _, channel := range []string{"1", "2"} {
		if _, _, err := ts.Open("server", channel, "", ts.Games[0], table.Open{}); err != nil {
			t.Fatal(err)
		}
	}
	return ts
}

func join(n int) table.Join { return table.Join{By: table.Player{User: strconv.Itoa(n)}} }

func people(ts *Tables, id uint64) (n int, err error) {
	err = ts.Look(id, func(v View) error { n = len(v.People); return nil })
	return n, err
}

func TestStepsAtOnceAreAllKept(t *testing.T) {
	ts := openTwo(t)
	release := ts.Keep(1)
	var wg sync.WaitGroup
	for n := range 20 {
		wg.Go(func() { _, _ = ts.Step(1, join(n), 0) })
	}
	wg.Wait()
	loads := ts.Loads.Load()
	if n, err := people(ts, 1); n != 20 || err != nil || ts.Loads.Load() != loads {
		t.Errorf("a look found %d people (%v), with %d loads", n, err, ts.Loads.Load()-loads)
	}
	release()
	if n, err := people(ts, 1); n != 20 || err != nil || len(ts.slots.byID) != 0 {
		t.Errorf("the file has %d people (%v), and %d tables stay in memory", n, err, len(ts.slots.byID))
	}
}

func TestAPanicQuarantinesOneTableUntilItIsReleased(t *testing.T) {
	ts := openTwo(t)
	var told string
	ts.OnQuarantine = func(channel string) { told += channel }
	_ = ts.Look(1, func(View) error { panic("a fault") })
	_, first := ts.Step(1, join(1), 0)
	_, second := ts.Step(2, join(1), 0)
	if !errors.Is(first, ErrQuarantined) || second != nil || told != "1" {
		t.Errorf("the steps gave %v and %v, and channel %q was told", first, second, told)
	}
	if _, err := ts.Step(2, join(1), 0); !IsRefusal(err) || ts.CountQuarantined() != 1 {
		t.Errorf("a second join gave %v, with %d tables quarantined", err, ts.CountQuarantined())
	}
	released := ts.Release(1)
	if _, err := ts.Step(1, join(1), 0); err != nil || released != nil {
		t.Errorf("after its release (%v): %v", released, err)
	}
}
