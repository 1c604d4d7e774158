package store

import (
	"errors"

	"turnkeeper/games/table"
)

// An Item is a message in a table's outbox.
type Item struct {
	table.Message
	Sequence uint64 // unique in the file, and rising
}

// NextItem returns the oldest message that a table has still to send, or nil.
func (s *Store) NextItem(id uint64) (item *Item, err error) {
	dropped := s.lastDropped(id)
	err = s.view(func(tx txn) error {
		for k, v := range tx.scan(outboxBucket, key(id)) {
			if lastNumber(k) > dropped {
				item = &Item{Sequence: lastNumber(k)}
				return decode(v, &item.Message)
			}
		}
		return nil
	})
	return item, err
}

// LastSequence returns the highest that any item has been given.
func (s *Store) LastSequence() (n uint64, err error) {
	err = s.view(func(tx txn) error {
		n = tx.bucket(outboxBucket).Sequence()
		return nil
	})
	return n, err
}

// Drop removes an outbox item whose fate changes nothing at its table.
func (s *Store) Drop(id, sequence uint64) error {
	return s.update(func(tx txn) error { return tx.bucket(outboxBucket).Delete(key(id, sequence)) })
}

// Outboxes returns the tables that have something to send, and how much in all.
func (s *Store) Outboxes() (ids []uint64, items int, err error) {
	err = s.view(func(tx txn) error {
		for k := range tx.scan(outboxBucket, nil) {
			id := lastNumber(k[:8])
			if lastNumber(k) <= s.lastDropped(id) {
				continue
			}
			items++
			if len(ids) == 0 || ids[len(ids)-1] != id {
				ids = append(ids, id)
			}
		}
		return nil
	})
	return ids, items, err
}

// dropOutdatedEdits removes the unsent edits that an update of the same message
// replaces, so that a busy sign-up has only one waiting.
func (tx txn) dropOutdatedEdits(id uint64, news []table.Message) (err error) {
	for _, m := range news {
		if m.Edit == 0 || m.Offer == nil {
			continue
		}
		err = errors.Join(err, tx.deleteWhere(outboxBucket, key(id), func(k []byte) bool {
			var old table.Message
			return tx.get(outboxBucket, k, &old) == nil && old.Edit == m.Edit
		}))
	}
	return err
}

// DropLazily is [Store.Drop] for a table's oldest item, if it does no harm to send
// that again. It is gone at once, but leaves the file only with the next write,
// so a crash can bring it back.
func (s *Store) DropLazily(id, sequence uint64) { s.dropped.Store(id, sequence) }

func (s *Store) lastDropped(id uint64) uint64 {
	stored, _ := s.dropped.Load(id)
	sequence, _ := stored.(uint64)
	return sequence
}

func (s *Store) deleteDropped(tx txn) (err error) {
	for id, last := range s.dropped.Range {
		err = errors.Join(err, tx.deleteWhere(outboxBucket, key(id.(uint64)), func(k []byte) bool { return lastNumber(k) <= last.(uint64) }))
		tx.OnCommit(func() { s.dropped.CompareAndDelete(id, last) })
	}
	return err
}
