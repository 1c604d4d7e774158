package store

import "errors"

// SetAside marks a table as faulty. Its data is left exactly as it is.
func (s *Store) SetAside(id uint64, why string) error {
	return s.update(func(tx txn) error { return tx.put(quarantineBucket, key(id), why) })
}

// TakeBack removes that mark.
func (s *Store) TakeBack(id uint64) error {
	return s.update(func(tx txn) error { return tx.bucket(quarantineBucket).Delete(key(id)) })
}

// Aside lists the tables that are marked as faulty.
func (s *Store) Aside() (ids []uint64, err error) {
	return collect(s, quarantineBucket, nil, func(k, _ []byte) uint64 { return lastNumber(k) })
}

// Abandon frees the channel of a faulty table without reading it. Its snapshot
// and records stay in the file, for whoever wants to mend them.
func (s *Store) Abandon(guild string, l Listing) error {
	return s.update(func(tx txn) error {
		live := tx.bucket(rostersBucket).Get(rosterKey(guild, true, l.ID)) != nil
		return errors.Join(
			tx.unlist(guild, live, l),
			tx.list(guild, false, l),
			tx.deleteWhere(dueBucket, nil, func(k []byte) bool { return lastNumber(k) == l.ID }),
			tx.deleteWhere(outboxBucket, key(l.ID), nil),
			tx.bucket(quarantineBucket).Delete(key(l.ID)))
	})
}
