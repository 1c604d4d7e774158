package store

import (
	"bytes"
	"errors"
	"time"

	"turnkeeper/games/table"
)

// ErrNoTable means that no table has that id.
var ErrNoTable = errors.New("no such table")

// A Snapshot is a table as it was loaded, to be stepped and committed once.
// A new table is one with ID 0.
type Snapshot struct {
	table.Table

	stored  []byte
	indexed entries
}

// entries are what the indexes say of a table.
type entries struct {
	channel string
	live    bool
	due     time.Time
}

// Table loads a table.
func (s *Store) Table(id uint64) (*Snapshot, error) {
	t := new(Snapshot)
	err := s.view(func(tx txn) error {
		t.stored = bytes.Clone(tx.bucket(tablesBucket).Get(key(id)))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if t.stored == nil {
		return nil, ErrNoTable
	}
	if err := decode(t.stored, &t.Table); err != nil {
		return nil, err
	}
	if t.ID != id {
		return nil, errors.New("the snapshot is not this table's")
	}
	t.indexed = entries{t.Channel, t.Live(), t.Due}
	return t, nil
}

// TableIn returns the id of a channel's table, open or closed, or 0.
func (s *Store) TableIn(channel string) (id uint64, err error) {
	err = s.view(func(tx txn) error {
		id = tx.tableIn(channel)
		return nil
	})
	return id, err
}

func (tx txn) tableIn(channel string) uint64 {
	if id := tx.bucket(channelsBucket).Get([]byte(channel)); id != nil {
		return lastNumber(id)
	}
	return 0
}

// A Listing is a table and its channel, which are known even if it is unreadable.
type Listing struct {
	ID      uint64
	Channel string
}

// LiveTables lists a server's open tables, oldest first.
func (s *Store) LiveTables(guild string) (tables []Listing, err error) {
	return collect(s, rostersBucket, roster(guild, true), func(k, channel []byte) Listing { return Listing{lastNumber(k), string(channel)} })
}

// CountLive returns how many tables are open on all servers.
func (s *Store) CountLive() (n int, err error) {
	err = s.view(func(tx txn) error { return tx.get(metaBucket, []byte("live"), &n) })
	return n, err
}

func roster(guild string, live bool) []byte {
	if live {
		return []byte(guild + "/live/")
	}
	return []byte(guild + "/closed/")
}

func rosterKey(guild string, live bool, id uint64) []byte {
	return append(roster(guild, live), key(id)...)
}

// Due returns the tables whose time has come, earliest first, up to a limit and
// leaving out those that skip reports. Its cost does not depend on the rest.
func (s *Store) Due(now time.Time, limit int, skip func(id uint64) bool) (ids []uint64, err error) {
	err = s.view(func(tx txn) error {
		for k := range tx.scan(dueBucket, nil) {
			if len(ids) == limit || dueTime(k).After(now) {
				break
			}
			if id := lastNumber(k); !skip(id) {
				ids = append(ids, id)
			}
		}
		return nil
	})
	return ids, err
}

// Lag returns how far past its time the most overdue table is, leaving out those that skip reports.
func (s *Store) Lag(now time.Time, skip func(id uint64) bool) (lag time.Duration, err error) {
	err = s.view(func(tx txn) error {
		for k := range tx.scan(dueBucket, nil) {
			if !skip(lastNumber(k)) {
				lag = max(0, now.Sub(dueTime(k)))
				break
			}
		}
		return nil
	})
	return lag, err
}

// NextDue returns the earliest due time after the given one, or zero.
func (s *Store) NextDue(after time.Time) (next time.Time, err error) {
	err = s.view(func(tx txn) error {
		from := key(uint64(max(0, after.UnixMilli()+1)))
		if k, _ := tx.bucket(dueBucket).Cursor().Seek(from); k != nil {
			next = dueTime(k)
		}
		return nil
	})
	return next, err
}

// dueKey rounds up, so that a table is never woken before its time.
func dueKey(due time.Time, id uint64) []byte {
	return key(uint64(max(0, due.Add(time.Millisecond-1).UnixMilli())), id)
}

func dueTime(k []byte) time.Time { return time.UnixMilli(int64(lastNumber(k[:8]))) }
