// Package store keeps everything in one bbolt file: table snapshots, their
// logs, their deadlines in time order, and the messages still to be sent.
package store

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Format is the version of the data file that this release writes.
const Format = 1

// The buckets of format 1, and their keys and values. Numbers in keys are eight
// bytes, big-endian, so that they sort.
const (
	metaBucket       = "meta"     // "format", "clock", "live" → text
	tablesBucket     = "tables"   // table → snapshot
	channelsBucket   = "channels" // channel → table
	rostersBucket    = "rosters"  // server "/live/" or "/closed/" table → channel; server "/left/" channel "/" table → departure
	dueBucket        = "due"      // play time in milliseconds, table → nothing
	outboxBucket     = "outbox"   // table, sequence → message
	logBucket        = "log"      // table, game, entry → entry
	matchesBucket    = "matches"  // table, game → a match that has left its table
	shelfBucket      = "shelf"    // table, user → game
	quarantineBucket = "aside"    // table → why it was set aside
	serversBucket    = "servers"  // server → its settings, even if they are the defaults
	presetsBucket    = "presets"  // server → its presets
	settingsBucket   = "settings" // server "/" user → their settings
	statsBucket      = "stats"    // server "/" user → their totals over all games and seasons
	talliesBucket    = "tallies"  // server "/" season, in eight digits, "/" game "/" user → their results
	seasonsBucket    = "seasons"  // server → its seasons
)

func buckets() []string {
	return []string{
		metaBucket, tablesBucket, channelsBucket, rostersBucket, dueBucket, outboxBucket, logBucket,
		matchesBucket, shelfBucket, quarantineBucket, serversBucket, settingsBucket, statsBucket,
		talliesBucket, seasonsBucket, presetsBucket,
	}
}

// A Store is an open data file. It is safe for concurrent use, but leaves it to
// the caller to let only one goroutine at a time load and commit a given table.
type Store struct {
	db           database
	beforeCommit func() error
	dropped      sync.Map // table → the last of its outbox items that the next write deletes

	mu      sync.Mutex
	waiting []*write
	writing bool
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// Clock returns the play time of the last commit, or zero in a new file.
func (s *Store) Clock() (at time.Time, err error) {
	err = s.view(func(tx txn) error {
		if text := tx.bucket(metaBucket).Get([]byte("clock")); text != nil {
			return at.UnmarshalText(text)
		}
		return nil
	})
	return at, err
}

// SaveClock records that play time has come this far.
func (s *Store) SaveClock(at time.Time) error {
	return s.update(func(tx txn) error { return tx.saveClock(at) })
}

// CheckDisk fails if the disk has no room for a run of moves. A small write
// proves nothing, since it can fit in the file's few free pages.
func (s *Store) CheckDisk() error {
	// It has a bucket to itself, so that no move rewrites it if a crash leaves it there.
	ballast := []byte("ballast")
	if err := s.update(func(tx txn) error {
		bucket, err := tx.CreateBucketIfNotExists(ballast)
		if err != nil {
			return err
		}
		return bucket.Put(ballast, make([]byte, 256<<10))
	}); err != nil {
		return err
	}
	return s.update(func(tx txn) error { return tx.DeleteBucket(ballast) })
}

// A txn is a bbolt transaction that knows our buckets.
type txn struct{ *bolt.Tx }

func (s *Store) view(read func(txn) error) error { return s.db.run(false, read) }

func (tx txn) bucket(name string) *bolt.Bucket { return tx.Bucket([]byte(name)) }

func (tx txn) saveClock(at time.Time) error {
	return tx.bucket(metaBucket).Put([]byte("clock"), at.UTC().AppendFormat(nil, time.RFC3339Nano))
}

// get decodes a value, and leaves it alone if there is none.
func (tx txn) get(bucket string, key []byte, value any) error {
	if data := tx.bucket(bucket).Get(key); data != nil {
		return decode(data, value)
	}
	return nil
}

func (tx txn) put(bucket string, key []byte, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return tx.bucket(bucket).Put(key, data)
}

func decode(data []byte, value any) error {
	if err := json.Unmarshal(data, value); err != nil {
		return damaged(fmt.Errorf("unreadable %T: %w", value, err))
	}
	return nil
}

func key(numbers ...uint64) []byte {
	k := make([]byte, 0, 8*len(numbers))
	for _, n := range numbers {
		k = binary.BigEndian.AppendUint64(k, n)
	}
	return k
}

// lastNumber returns the number with which a key ends.
func lastNumber(k []byte) uint64 { return binary.BigEndian.Uint64(k[len(k)-8:]) }
