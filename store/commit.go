package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"turnkeeper/games/table"
)

// The ways in which a commit can be turned down.
var (
	ErrChannelTaken = errors.New("the channel already has an open table")
	ErrServerFull   = errors.New("the server has as many open tables as it may")
	ErrHostFull     = errors.New("the member has as many open tables as they may")
)

// A Change is one step of one table.
type Change struct {
	Table  *Snapshot
	Output table.Output
	Sent   uint64    // the outbox item that is done with, if any
	Clock  time.Time // play time

	MaxTables int // that a server may have open
}

// A row is one value to be stored, encoded before the transaction begins so
// that tables do that work side by side.
type row struct {
	bucket string
	key    []byte // after the table's id
	value  []byte
}

// Commit saves a step in one durable transaction: the snapshot, its log, its
// next due time and the messages to send. It gives a new table its id. A step
// that changed nothing costs no write.
func (s *Store) Commit(c Change) error {
	t := c.Table
	if t.ID == 0 {
		if err := s.update(func(tx txn) (err error) {
			t.ID, err = tx.bucket(tablesBucket).NextSequence()
			return err
		}); err != nil {
			return err
		}
	}
	snapshot, err := json.Marshal(&t.Table)
	if err != nil {
		return err
	}
	rows, err := encode(c.Output)
	if err != nil {
		return err
	}
	if len(rows) == 0 && c.Sent == 0 && bytes.Equal(snapshot, t.stored) {
		return nil
	}
	rows = append(rows, row{tablesBucket, nil, snapshot})
	return s.submit(&write{
		check: func(tx txn) error { return tx.checkRoom(c) },
		apply: func(tx txn) error {
			return errors.Join(tx.dropOutdatedEdits(t.ID, c.Output.Messages), tx.putRows(t.ID, rows), tx.index(t), tx.saveRest(c))
		},
	})
}

func encode(out table.Output) (rows []row, err error) {
	add := func(bucket string, key []byte, value any) {
		data, failure := json.Marshal(value)
		rows, err = append(rows, row{bucket, key, data}), errors.Join(err, failure)
	}
	for _, m := range out.Messages {
		add(outboxBucket, nil, m)
	}
	for _, e := range out.Log {
		add(logBucket, key(uint64(e.Game), uint64(e.N)), e)
	}
	for _, m := range out.Stowed {
		add(matchesBucket, key(uint64(m.Number)), m)
	}
	return rows, err
}

func (tx txn) putRows(id uint64, rows []row) error {
	for _, r := range rows {
		bucket, k := tx.bucket(r.bucket), append(key(id), r.key...)
		if r.bucket == outboxBucket {
			sequence, err := bucket.NextSequence()
			if err != nil {
				return err
			}
			k = key(id, sequence)
		}
		if err := bucket.Put(k, r.value); err != nil {
			return err
		}
	}
	return nil
}

// checkRoom refuses a table that opens or moves where there is no room for it.
func (tx txn) checkRoom(c Change) error {
	t := c.Table
	opening := t.Live() && !t.indexed.live
	if !opening && t.Channel == t.indexed.channel {
		return nil
	}
	if other := tx.tableIn(t.Channel); other != t.ID && tx.bucket(rostersBucket).Get(rosterKey(t.Guild, true, other)) != nil {
		return ErrChannelTaken
	}
	if opening {
		open := 0
		for range tx.scan(rostersBucket, roster(t.Guild, true)) {
			open++
		}
		if open >= c.MaxTables {
			return ErrServerFull
		}
		if t.Host.User != "" && tx.countHosted(t.Guild, t.Host.User) >= table.MaxOwnTables {
			return ErrHostFull
		}
	}
	return nil
}

// countHosted returns how many of a server's open tables are a member's. One that cannot be read is nobody's.
func (tx txn) countHosted(guild, user string) (n int) {
	for k := range tx.scan(rostersBucket, roster(guild, true)) {
		var t table.Table
		data := tx.bucket(tablesBucket).Get(key(lastNumber(k)))
		// The search spares the decoding of other people's tables, while every other write waits.
		if bytes.Contains(data, []byte(user)) && decode(data, &t) == nil && t.Host.User == user {
			n++
		}
	}
	return n
}

// index brings the indexes up to date with a snapshot.
func (tx txn) index(t *Snapshot) error {
	was, id := t.indexed, t.ID
	var err error
	if !was.due.Equal(t.Due) {
		err = tx.bucket(dueBucket).Delete(dueKey(was.due, id))
		if !t.Due.IsZero() {
			err = errors.Join(err, tx.bucket(dueBucket).Put(dueKey(t.Due, id), nil))
		}
	}
	if was.channel == t.Channel && was.live == t.Live() {
		return err
	}
	if was.channel != "" && was.channel != t.Channel {
		err = errors.Join(err, tx.noteDeparture(t))
	}
	return errors.Join(err,
		tx.enrol(t.Guild),
		tx.unlist(t.Guild, was.live, Listing{id, was.channel}),
		tx.list(t.Guild, t.Live(), Listing{id, t.Channel}),
		tx.bucket(channelsBucket).Put([]byte(t.Channel), key(id)))
}

func (tx txn) list(guild string, live bool, l Listing) error {
	if live {
		if err := tx.countLive(1); err != nil {
			return err
		}
	}
	return tx.bucket(rostersBucket).Put(rosterKey(guild, live, l.ID), []byte(l.Channel))
}

// unlist takes a table out of its server's roster, and frees its channel.
func (tx txn) unlist(guild string, live bool, l Listing) error {
	err := tx.bucket(rostersBucket).Delete(rosterKey(guild, live, l.ID))
	if live {
		err = errors.Join(err, tx.countLive(-1))
	}
	if tx.tableIn(l.Channel) == l.ID {
		err = errors.Join(err, tx.bucket(channelsBucket).Delete([]byte(l.Channel)))
	}
	return err
}

func (tx txn) countLive(change int) error {
	var n int
	if err := tx.get(metaBucket, []byte("live"), &n); err != nil {
		return err
	}
	return tx.put(metaBucket, []byte("live"), n+change)
}

func (tx txn) saveRest(c Change) error {
	t := c.Table
	err := errors.Join(tx.saveClock(c.Clock), tx.shelve(t.ID, c.Output), tx.score(t.Guild, c.Output.Scores), tx.tally(t, c.Output))
	if c.Sent != 0 {
		err = errors.Join(err, tx.bucket(outboxBucket).Delete(key(t.ID, c.Sent)))
	}
	return err
}
