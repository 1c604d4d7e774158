package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"runtime"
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

	// Reading every page of a larger file would make the start grow with it.
	checkedAtStart = 32 << 20
	checkedAlways  = math.MaxInt64
)

var errForeign = errors.New("it is another program's database, not a Turnkeeper data file; name another `database`, or " + restoreAdvice)

// Open opens the data file, or creates it. A file that is not whole, not ours or
// too new is refused before anything is written to it. Only up to 32 MiB is
// every page looked at.
func Open(path string, options Options) (*Store, error) {
	size, err := check(path, checkedAtStart)
	if errors.Is(err, fs.ErrNotExist) {
		err = create(path, options)
	}
	if err != nil {
		return nil, explain(path, err)
	}
	db, err := openDatabase(path, bolt.Options{NoSync: options.NoSync, NoGrowSync: options.NoSync, InitialMmapSize: mapSize(runtime.GOOS, size)})
	if err != nil {
		return nil, explain(path, err)
	}
	if err := db.run(true, txn.prepare); err != nil {
		return nil, explain(path, errors.Join(err, db.Close()))
	}
	return &Store{db: db, beforeCommit: options.BeforeCommit}, nil
}

// mapSize returns how much memory to map for a file, or 0 for just enough. A
// write that outgrows the map waits for every reader, a backup included, so files
// large enough for that to be felt get room to spare. On Windows bbolt grows the
// file to the size of its map, which would double it at each start.
func mapSize(goos string, fileSize int64) int {
	const largeFile = 16 << 20
	if goos == "windows" || fileSize <= largeFile {
		return 0
	}
	return int(2 * fileSize)
}

// Check reports why [Open] would refuse a file, without changing or creating it.
// It looks for damage in every page, however large the file is.
func Check(path string) error {
	if _, err := check(path, checkedAlways); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return explain(path, err)
	}
	return nil
}

// check examines a file, and every page of it if its pages take no more than inFull bytes.
func check(path string, inFull int64) (size int64, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return 0, err
	case info.IsDir():
		return 0, errors.New("it is a folder; `database` must name a file")
	case !info.Mode().IsRegular():
		return 0, errors.New("it is a device or a pipe; `database` must name a file")
	case info.Size() == 0:
		return 0, errors.New("it is empty, so whatever it held is lost; " + restoreAdvice +
			". To start afresh instead, delete it, and move any backups elsewhere so that new ones do not replace them")
	}
	db, err := openDatabase(path, bolt.Options{ReadOnly: true})
	if errors.Is(err, bolterrors.ErrTimeout) || errors.Is(err, fs.ErrPermission) {
		return 0, err
	}
	if err != nil {
		return 0, fmt.Errorf("it is not a Turnkeeper data file, or is damaged or cut short (%w); name another `database`, or %s", err, restoreAdvice)
	}
	size = info.Size()
	err = db.run(false, func(tx txn) error {
		if tx.Size() > size {
			return fmt.Errorf("it is cut short, at %d of %d bytes; %s", size, tx.Size(), restoreAdvice)
		}
		if err := db.checkPages(tx, tx.Size() <= inFull); err != nil {
			return err
		}
		return tx.checkFormat()
	})
	return size, errors.Join(err, db.Close())
}

func (tx txn) checkFormat() error {
	if first, _ := tx.Cursor().First(); first == nil {
		return nil // an earlier release created it, and stopped before the first commit
	}
	var format int
	if meta := tx.bucket(metaBucket); meta != nil {
		format, _ = strconv.Atoi(string(meta.Get([]byte("format")))) // 0 if it is anything else
	}
	switch {
	case format > Format:
		return fmt.Errorf("it is in format %d, from a newer release, and this one reads up to format %d; upgrade Turnkeeper", format, Format)
	case format < 1 || tx.bucket(tablesBucket) == nil:
		return errForeign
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
