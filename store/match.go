package store

import (
	"errors"
	"fmt"

	"turnkeeper/games/table"
)

// Match returns a game that has left its table, or nil if there is none of that number.
func (s *Store) Match(id uint64, game int) (m *table.Match, err error) {
	err = s.view(func(tx txn) error { return tx.get(matchesBucket, key(id, uint64(game)), &m) })
	return m, err
}

// Log returns a game's log, up to the entry that the match counts last.
func (s *Store) Log(id uint64, m *table.Match) (log []table.Entry, err error) {
	err = s.view(func(tx txn) error {
		for k, v := range tx.scan(logBucket, key(id, uint64(m.Number))) {
			e := table.Entry{Game: m.Number, N: int(lastNumber(k))}
			if e.N > m.Entries {
				break
			}
			if err := decode(v, &e); err != nil {
				return err
			}
			log = append(log, e)
		}
		return nil
	})
	return log, err
}

// Shelved returns a contender's shelved game at a table, or nil.
func (s *Store) Shelved(id uint64, user string) (m *table.Match, err error) {
	err = s.view(func(tx txn) error {
		if game := tx.bucket(shelfBucket).Get(shelfKey(id, user)); game != nil {
			m, err = tx.shelvedMatch(id, game)
		}
		return err
	})
	return m, err
}

// Shelf returns every shelved game of a table.
func (s *Store) Shelf(id uint64) (shelf []*table.Match, err error) {
	err = s.view(func(tx txn) error {
		for _, game := range tx.scan(shelfBucket, key(id)) {
			m, err := tx.shelvedMatch(id, game)
			if err != nil {
				return err
			}
			shelf = append(shelf, m)
		}
		return nil
	})
	return shelf, err
}

func (tx txn) shelvedMatch(id uint64, game []byte) (m *table.Match, err error) {
	if err = tx.get(matchesBucket, key(id, lastNumber(game)), &m); err == nil && m == nil {
		err = fmt.Errorf("shelved game %d is missing", lastNumber(game))
	}
	return m, err
}

func shelfKey(id uint64, user string) []byte { return append(key(id), user...) }

// shelve keeps the shelf's index in step with the games that come and go.
func (tx txn) shelve(id uint64, out table.Output) (err error) {
	for _, user := range out.Taken {
		err = errors.Join(err, tx.bucket(shelfBucket).Delete(shelfKey(id, user)))
	}
	for _, m := range out.Stowed {
		if user := m.ShelvedFor(); user != "" {
			err = errors.Join(err, tx.bucket(shelfBucket).Put(shelfKey(id, user), key(uint64(m.Number))))
		}
	}
	return err
}
