package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// create makes a data file under another name and then gives it its own, so
// that a crash or a full disk leaves a whole file or none.
func create(path string, options Options) (err error) {
	folder, name := filepath.Split(path)
	if target, err := os.Readlink(path); err == nil {
		if !filepath.IsAbs(target) {
			target = folder + target
		}
		return create(target, options)
	}
	file, err := os.CreateTemp(folder+".", name+".new-")
	if err != nil {
		return err
	}
	fresh := file.Name()
	defer func() { err = errors.Join(err, os.RemoveAll(fresh)) }()
	if err := file.Close(); err != nil {
		return err
	}
	db, err := openDatabase(fresh, bolt.Options{NoSync: options.NoSync, NoGrowSync: options.NoSync})
	if err != nil {
		return err
	}
	if err := errors.Join(db.run(true, txn.prepare), db.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace a file that another process has just made.
	if err := os.Link(fresh, path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(fresh, path) // some file systems have no links
}
