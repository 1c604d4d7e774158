package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrInUse means that another process has the data file open.
var ErrInUse = errors.New("another Turnkeeper is using it; stop that one, or give this one its own `database`")

// Options are for throwaway files. The zero value is the durable store.
type Options struct {
	NoSync bool // commits do not wait for the disk

	// BeforeCommit may fail a commit, as a full disk would.
	BeforeCommit func() error
}

const (
	lockTimeout = time.Second

	// A write that outgrows the memory map waits for every reader, a backup
	// included. Files large enough for that to be felt are mapped with room to spare.
	largeFile = 16 << 20
)

// Open opens the data file, or creates it. A file that is not whole, not ours or
// too new is refused before anything is written to it.
func Open(path string, options Options) (*Store, error) {
	size, err := check(path)
	if err != nil {
		return nil, explain(path, err)
	}
	settings := &bolt.Options{Timeout: lockTimeout, NoSync: options.NoSync, NoGrowSync: options.NoSync}
	if size > largeFile {
		settings.InitialMmapSize = int(2 * size)
	}
	db, err := bolt.Open(path, 0o600, settings)
	if err != nil {
		return nil, explain(path, err)
	}
	if err := db.Update(func(tx *bolt.Tx) error { return txn{tx}.prepare() }); err != nil {
		return nil, explain(path, errors.Join(err, db.Close()))
	}
	return &Store{db: db, beforeCommit: options.BeforeCommit}, nil
}

// Check reports why [Open] would refuse a file, without changing or creating it.
func Check(path string) error {
	if _, err := check(path); err != nil {
		return explain(path, err)
	}
	return nil
}

func check(path string) (size int64, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, nil
	case err != nil:
		return 0, err
	case info.IsDir():
		return 0, errors.New("it is a folder; `database` must name a file")
	case info.Size() == 0:
		return 0, nil
	}
	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if errors.Is(err, bolterrors.ErrTimeout) || errors.Is(err, fs.ErrPermission) {
		return 0, err
	}
	if err != nil {
		return 0, fmt.Errorf("it is not a Turnkeeper data file, or is cut short (%w); restore a backup, or name another `database`", err)
	}
	err = db.View(func(tx *bolt.Tx) error { return txn{tx}.checkFormat(info.Size()) })
	return info.Size(), errors.Join(err, db.Close())
}

func (tx txn) checkFormat(size int64) error {
	// This comes first: reading a page beyond the end of the file is a crash.
	if tx.Size() > size {
		return fmt.Errorf("it is cut short, at %d of %d bytes; restore a backup", size, tx.Size())
	}
	if first, _ := tx.Cursor().First(); first == nil {
		return nil // created, and stopped before the first commit
	}
	var format int
	if meta := tx.bucket(metaBucket); meta != nil {
		format, _ = strconv.Atoi(string(meta.Get([]byte("format")))) // 0 if it is anything else
	}
	switch {
	case format > Format:
		return fmt.Errorf("it is in format %d, from a newer release, and this one reads up to format %d; upgrade Turnkeeper", format, Format)
	case format < 1 || tx.bucket(tablesBucket) == nil:
		return errors.New("it is another program's database, not a Turnkeeper data file; name another `database`")
	}
	return nil
}

// prepare lays out a new file. A later format's migrations belong here.
func (tx txn) prepare() error {
	for _, name := range buckets() {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	return tx.put(metaBucket, []byte("format"), Format)
}

func explain(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		err = ErrInUse
	case errors.Is(err, fs.ErrNotExist):
		err = errors.New("its folder does not exist; create that, or name another `database`")
	}
	return fmt.Errorf("cannot use the data file %s: %w", path, err)
}
