package store

import (
	"cmp"
	"slices"
	"time"
)

// A Stay is a table that is or was in a channel, and the games that it has to show there.
type Stay struct {
	Listing       // where the table is now
	Open    bool  // it is neither closed nor given up
	Games   []int // newest first
}

// A departure is what a channel keeps of a table that has moved away. Later play
// may be in a more private place, so it keeps only the games that were over.
type departure struct {
	Games   int   `json:"games"`             // how many had been numbered
	Carried []int `json:"carried,omitempty"` // those that were on the table or its shelf
}

func departures(guild string) []byte { return []byte(guild + "/left/") }

func departuresFrom(guild, channel string) []byte { return append(departures(guild), channel+"/"...) }

// noteDeparture records that a table leaves the channel in which it was loaded.
func (tx txn) noteDeparture(t *Snapshot) error {
	d := departure{Games: t.Games}
	if t.Match != nil {
		d.Carried = append(d.Carried, t.Match.Number)
	}
	for _, game := range tx.scan(shelfBucket, key(t.ID)) {
		d.Carried = append(d.Carried, int(lastNumber(game)))
	}
	return tx.put(rostersBucket, append(departuresFrom(t.Guild, t.indexed.channel), key(t.ID)...), d)
}

// AllTables lists a server's tables, whether open, closed or given up.
func (s *Store) AllTables(guild string) (tables []Listing, err error) {
	err = s.view(func(tx txn) error {
		for _, stay := range tx.tablesOf(guild) {
			tables = append(tables, stay.Listing)
		}
		return nil
	})
	return tables, err
}

func (tx txn) tablesOf(guild string) (all []Stay) {
	for _, live := range []bool{true, false} {
		for k, channel := range tx.scan(rostersBucket, roster(guild, live)) {
			all = append(all, Stay{Listing: Listing{lastNumber(k), string(channel)}, Open: live})
		}
	}
	return all
}

// Stays lists the tables whose records belong to a channel: its own, then those
// that gave way to another or were given up there, and then those that have moved
// away. It reads no snapshot, so a damaged one hides nothing.
func (s *Store) Stays(guild, channel string) (stays []Stay, err error) {
	err = s.view(func(tx txn) error {
		left := map[uint64]departure{}
		for k, v := range tx.scan(rostersBucket, departuresFrom(guild, channel)) {
			var d departure
			if err := decode(v, &d); err != nil {
				return err
			}
			left[lastNumber(k)] = d
		}
		for _, stay := range tx.tablesOf(guild) {
			d, was := left[stay.ID]
			if stay.Channel == channel {
				d = departure{Games: tx.lastGame(stay.ID)}
			} else if !was {
				continue
			}
			for game := d.Games; game > 0; game-- {
				if !slices.Contains(d.Carried, game) {
					stay.Games = append(stay.Games, game)
				}
			}
			stays = append(stays, stay)
		}
		own := tx.tableIn(channel)
		rank := func(s Stay) int { return slices.Index([]bool{s.ID == own, s.Channel == channel, true}, true) }
		slices.SortFunc(stays, func(a, b Stay) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(b.ID, a.ID)) })
		return nil
	})
	return stays, err
}

// lastGame returns the highest number among a table's games. Each is logged from its start.
func (tx txn) lastGame(id uint64) int {
	c := tx.bucket(logBucket).Cursor()
	c.Seek(key(id + 1))
	k, _ := c.Prev()
	if len(k) < 16 || lastNumber(k[:8]) != id {
		return 0
	}
	return int(lastNumber(k[:16]))
}

// LoggedAt returns the time of one entry of a game's log, or zero if there is none.
func (s *Store) LoggedAt(id uint64, game, entry int) (time.Time, error) {
	var e struct{ At time.Time }
	err := s.view(func(tx txn) error { return tx.get(logBucket, key(id, uint64(game), uint64(entry)), &e) })
	return e.At, err
}
