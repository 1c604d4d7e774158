package store_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"turnkeeper/store"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// wantRefused checks that all three ways into a file refuse it, and change nothing.
func wantRefused(t *testing.T, path, want string) {
	t.Helper()
	before := read(t, path)
	s, opened := store.Open(path, store.Options{NoSync: true})
	if opened == nil {
		must(t, s.Close())
	}
	_, erased := store.Erase(path, "123", nil, noon)
	for _, err := range []error{opened, store.Check(path), erased} {
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%d bytes: got %v, want the path and %q", len(before), err, want)
		}
	}
	if !bytes.Equal(read(t, path), before) {
		t.Errorf("%d bytes: the file was changed", len(before))
	}
}

func putRaw(t *testing.T, path, bucket, key, value string) {
	t.Helper()
	db, err := bolt.Open(path, 0o600, &bolt.Options{NoSync: true})
	must(t, err)
	must(t, db.Update(func(tx *bolt.Tx) error {
		b, err := tx.CreateBucketIfNotExists([]byte(bucket))
		if err != nil {
			return err
		}
		return b.Put([]byte(key), []byte(value))
	}))
	must(t, db.Close())
}

// The lock is on the open file, so a second opening here meets what another process would.
func TestAFileInUseIsRefused(t *testing.T) {
	t.Parallel()
	path := newPath(t)
	s := open(t, path, store.Options{})
	id := fill(t, s, 1)[0]
	if _, err := store.Open(path, store.Options{}); !errors.Is(err, store.ErrInUse) {
		t.Errorf("got %v", err)
	}
	must(t, change(s, id, move))
	must(t, s.Close())
	must(t, store.Check(path))
}

func TestANewerFormatIsRefused(t *testing.T) {
	path := newPath(t)
	must(t, open(t, path, store.Options{}).Close())
	putRaw(t, path, "meta", "format", strconv.Itoa(store.Format+1))
	wantRefused(t, path, "from a newer release")
}

func TestAForeignFileIsRefused(t *testing.T) {
	for _, content := range []string{"x", "database: turnkeeper.db\n", "SQLite format 3\x00" + strings.Repeat("\x07", 1<<16), strings.Repeat("\x00", 1<<16)} {
		path := newPath(t)
		must(t, os.WriteFile(path, []byte(content), 0o600))
		wantRefused(t, path, "not a Turnkeeper data file")
	}
	for _, bucket := range []string{"users", "meta"} {
		path := newPath(t)
		putRaw(t, path, bucket, "format", "1")
		wantRefused(t, path, "another program's database")
	}
}

func TestATruncatedFileIsRefused(t *testing.T) {
	s := open(t, newPath(t), store.Options{})
	for _, id := range fill(t, s, 40) {
		must(t, errors.Join(change(s, id, move), change(s, id, move)))
	}
	// Unlike the file itself, a backup has no spare room at its end.
	backup, err := s.Backup("", 1, noon)
	must(t, err)
	whole, path := read(t, backup), newPath(t)
	for length := 0; length < len(whole); length += 2048 {
		for _, cut := range []int{length + 1, length + 100, length + 2047, length + 2048} {
			if cut < len(whole) {
				must(t, os.WriteFile(path, whole[:cut], 0o600))
				wantRefused(t, path, "cut short")
			}
		}
	}
	must(t, store.Check(backup))
}

func TestAPathThatCannotBeAFile(t *testing.T) {
	folder := t.TempDir()
	for path, want := range map[string]string{folder: "is a folder", filepath.Join(folder, "missing", "x.db"): "folder does not exist"} {
		if _, err := store.Open(path, store.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOnlyOpenCreatesAFile(t *testing.T) {
	path := newPath(t)
	must(t, store.Check(path))
	if _, err := store.Erase(path, "123", nil, noon); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("erasing from no file: %v", err)
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the file was created: %v", err)
	}
}

func TestAnEmptyFileIsRefused(t *testing.T) {
	path := newPath(t)
	must(t, os.WriteFile(path, nil, 0o600))
	wantRefused(t, path, backupsAdvice)
	wantRefused(t, path, "To start afresh instead, delete it")
}
