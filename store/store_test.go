package store_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

var noon = time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "turnkeeper.db") }

func open(t *testing.T, path string, options store.Options) *store.Store {
	t.Helper()
	options.NoSync = true
	s, err := store.Open(path, options)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func create(s *store.Store, guild, channel string) (uint64, error) {
	snapshot := &store.Snapshot{Table: table.Table{Guild: guild, Channel: channel, Phase: "playing"}}
	err := s.Commit(store.Change{Table: snapshot, Clock: noon, MaxTables: 100})
	return snapshot.ID, err
}

// fill opens tables on one server, in the channels "0", "1" and so on.
func fill(t *testing.T, s *store.Store, tables int) (ids []uint64) {
	t.Helper()
	for i := range tables {
		id, err := create(s, "server", strconv.Itoa(i))
		must(t, err)
		ids = append(ids, id)
	}
	return ids
}

func change(s *store.Store, id uint64, edit func(*store.Change)) error {
	snapshot, err := s.Table(id)
	if err != nil {
		return err
	}
	c := store.Change{Table: snapshot, Clock: noon, MaxTables: 100}
	edit(&c)
	return s.Commit(c)
}

// move counts a step in each place that one commit must keep together.
func move(c *store.Change) {
	c.Table.Serial++
	n := c.Table.Serial
	c.Table.Due = noon.Add(time.Duration(n) * time.Second)
	c.Output.Log = []table.Entry{{Game: 1, N: n, Move: "spin"}}
	c.Output.Messages = []table.Message{{Text: strconv.Itoa(n)}}
}

// moves returns how many of those a table has had, if all the places agree.
func moves(t *testing.T, s *store.Store, id uint64) int {
	t.Helper()
	snapshot, err := s.Table(id)
	must(t, err)
	n := snapshot.Serial
	log, err := s.Log(id, &table.Match{Number: 1, Entries: n + 1})
	must(t, err)
	due := func(at time.Time) bool {
		ids, err := s.Due(at, 1, func(other uint64) bool { return other != id })
		must(t, err)
		return len(ids) == 1
	}
	var want []string
	for i := range n {
		want = append(want, strconv.Itoa(i+1))
	}
	said := drain(t, s, id)
	if len(log) != n || !slices.Equal(said, want) || n > 0 && (!due(snapshot.Due) || due(snapshot.Due.Add(-time.Millisecond))) {
		t.Errorf("table %d is at move %d, but has %d log entries, the outbox %q, or another due time", id, n, len(log), said)
	}
	return n
}

func drain(t *testing.T, s *store.Store, id uint64) (said []string) {
	t.Helper()
	for {
		item, err := s.NextItem(id)
		must(t, err)
		if item == nil {
			return said
		}
		said = append(said, item.Text)
		must(t, s.Drop(id, item.Sequence))
	}
}

func TestDueTablesComeEarliestFirst(t *testing.T) {
	s := open(t, newPath(t), store.Options{})
	ids := fill(t, s, 5)
	set := func(i int, due time.Time) {
		must(t, change(s, ids[i], func(c *store.Change) { c.Table.Due = due }))
	}
	set(0, noon.Add(-time.Hour))
	set(0, noon.Add(300*24*time.Hour))
	set(1, noon.Add(time.Second+time.Microsecond))
	set(2, noon)
	set(3, noon)
	set(3, time.Time{})
	set(4, noon.Add(time.Second))

	for _, c := range []struct {
		after time.Duration
		limit int
		skip  uint64
		want  []uint64
	}{
		{-time.Nanosecond, 9, 0, nil},
		{0, 9, 0, []uint64{ids[2]}},
		{time.Second, 9, 0, []uint64{ids[2], ids[4]}},
		{time.Hour, 9, 0, []uint64{ids[2], ids[4], ids[1]}},
		{time.Hour, 1, ids[2], []uint64{ids[4]}},
		{table.MaxTime, 9, 0, []uint64{ids[2], ids[4], ids[1], ids[0]}},
	} {
		got, err := s.Due(noon.Add(c.after), c.limit, func(id uint64) bool { return id == c.skip })
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
	if lag, err := s.Lag(noon.Add(time.Minute), func(id uint64) bool { return id == ids[2] }); err != nil || lag != 59*time.Second {
		t.Errorf("the lag is %v, %v", lag, err)
	}
}

func TestOutboxesKeepTheirOrderAcrossARestart(t *testing.T) {
	path := newPath(t)
	s := open(t, path, store.Options{})
	ids := fill(t, s, 3)
	const each = 300 // past where a sequence needs a second byte
	for i := range each {
		if i == each/2 {
			must(t, s.Close())
			s = open(t, path, store.Options{})
		}
		must(t, errors.Join(change(s, ids[2], move), change(s, ids[0], move)))
	}
	waiting, items, err := s.Outboxes()
	if err != nil || !slices.Equal(waiting, []uint64{ids[0], ids[2]}) || items != 2*each {
		t.Errorf("tables %v have %d items, %v", waiting, items, err)
	}
	if got := fmt.Sprint(moves(t, s, ids[0]), moves(t, s, ids[1]), moves(t, s, ids[2])); got != "300 0 300" {
		t.Errorf("the tables have had %s moves", got)
	}
}

func TestACommitTakesTheSentItemFromTheOutbox(t *testing.T) {
	s := open(t, newPath(t), store.Options{})
	id := fill(t, s, 1)[0]
	must(t, errors.Join(change(s, id, move), change(s, id, move)))
	first, err := s.NextItem(id)
	must(t, err)
	must(t, change(s, id, func(c *store.Change) { move(c); c.Sent = first.Sequence }))
	if said := drain(t, s, id); !slices.Equal(said, []string{"2", "3"}) {
		t.Errorf("the outbox has %q", said)
	}
}
