package store

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

const restoreAdvice = "restore a backup from `backups.folder` (by default \"backups\", beside the data file), as docs/backups.md describes"

func damaged(cause error) error {
	return fmt.Errorf("the data file is damaged (%w); with the bot stopped, %s", cause, restoreAdvice)
}

// guard turns what bbolt does on a damaged page, which is to panic or to read
// outside its memory map, into an error.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = damaged(fmt.Errorf("%v", r))
		}
	}()
	return use()
}

// A database is bbolt's, with the file under it.
type database struct {
	*bolt.DB
	file     *os.File // which bbolt closes
	pageSize int
}

func openDatabase(path string, options bolt.Options) (db database, err error) {
	options.Timeout = lockTimeout
	options.OpenFile = func(name string, flag int, mode os.FileMode) (file *os.File, err error) {
		db.file, err = os.OpenFile(name, flag&^os.O_CREATE, mode) // only create may make a data file
		return db.file, err
	}
	err = guard(func() (err error) {
		if db.DB, err = bolt.Open(path, 0o600, &options); err == nil {
			db.pageSize = db.Info().PageSize
		}
		return err
	})
	return db, err
}

// run is bbolt's View or Update, without the two ways in which damage leaves
// those holding a lock for ever.
func (db database) run(writable bool, use func(txn) error) error {
	// Begin panics under a lock if both headers are gone, as when the file is emptied.
	_, err := readHeader(db.file, 0)
	if err != nil {
		_, err = readHeader(db.file, int64(db.pageSize))
	}
	if err != nil && !errors.Is(err, os.ErrClosed) {
		return damaged(err)
	}
	return guard(func() error {
		tx, err := db.Begin(writable)
		if err != nil {
			return err
		}
		// Update's own rollback reads the free list again, and can panic before it unlocks.
		defer func() { _ = tx.Rollback() }() // which fails only after a commit
		if err := use(txn{tx}); err != nil || !writable {
			return err
		}
		return tx.Commit()
	})
}

// checkPages looks for damage in every page or, unless deep, in those that
// opening the file reads. Nothing may write meanwhile.
func (db database) checkPages(tx txn, deep bool) error {
	err := walkPages(db.file, db.pageSize, tx.ID(), deep)
	if err != nil || !deep {
		return err
	}
	for fault := range tx.Check() { // to the end, since its goroutine uses the transaction
		if err == nil {
			err = damaged(fmt.Errorf("%.120s", fault.Error()))
		}
	}
	return err
}
