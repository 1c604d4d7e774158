package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// closeCompacted closes the store, and puts a copy of what it holds in the
// file's place. bbolt leaves deleted values in its free pages; the copy has none.
func (s *Store) closeCompacted() error {
	path, err := filepath.EvalSymlinks(s.db.Path())
	if err != nil {
		return errors.Join(err, s.Close())
	}
	fresh := path + ".compacting"
	err = s.compactInto(fresh)
	if err == nil {
		err = matchAccess(fresh, path)
	}
	err = errors.Join(err, s.Close())
	if err == nil {
		err = os.Rename(fresh, path)
	}
	if err != nil {
		return fmt.Errorf("cannot rewrite the data file, so old bytes remain in it; mend this and run it again: %w", errors.Join(err, os.RemoveAll(fresh)))
	}
	return nil
}

func (s *Store) compactInto(path string) error {
	const transactionSize = 64 << 20
	// A copy of a damaged file would look whole, without what the damage hides.
	if err := s.view(func(tx txn) error { return s.db.checkPages(tx, true) }); err != nil {
		return err
	}
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	db, err := bolt.Open(path, 0o600, nil)
	if err != nil {
		return err
	}
	return errors.Join(bolt.Compact(db, s.db.DB, transactionSize), db.Close())
}

// matchAccess gives a file another's mode and owner, so that the bot can open what root has rewritten.
func matchAccess(path, model string) error {
	info, err := os.Stat(model)
	if err != nil {
		return err
	}
	return errors.Join(os.Chmod(path, info.Mode()), matchOwner(path, info))
}
