package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"turnkeeper/store"
)

func TestBackupsAreConsistentWhileTablesPlay(t *testing.T) {
	s := open(t, newPath(t), store.Options{})
	ids := fill(t, s, 8)
	const rounds = 60
	acknowledged := make([]atomic.Int64, len(ids))
	backups := map[string][]int64{} // with the moves that each must hold
	var mu sync.Mutex
	var wg sync.WaitGroup
	for i, id := range ids {
		wg.Go(func() {
			for round := range rounds {
				if err := change(s, id, move); err != nil {
					t.Error(err)
				}
				acknowledged[i].Add(1)
				// Each writer stops once to take a backup, in the midst of the others.
				if round != 5*i+3 {
					continue
				}
				var least []int64
				for j := range ids {
					least = append(least, acknowledged[j].Load())
				}
				path, err := s.Backup(t.TempDir(), 1, noon)
				if err != nil {
					t.Error(err)
				}
				mu.Lock()
				backups[path] = least
				mu.Unlock()
			}
		})
	}
	wg.Wait()

	for path, least := range backups {
		db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true})
		must(t, err)
		must(t, db.View(func(tx *bolt.Tx) (err error) {
			for fault := range tx.Check() {
				err = errors.Join(err, fault)
			}
			return err
		}))
		must(t, db.Close())

		restored := open(t, path, store.Options{})
		for i, id := range ids {
			if got := moves(t, restored, id); int64(got) < least[i] {
				t.Errorf("table %d had had %d moves, but its backup has %d", id, least[i], got)
			}
			must(t, change(restored, id, move))
		}
	}
}

func names(t *testing.T, folder string) (names []string) {
	t.Helper()
	files, err := os.ReadDir(folder)
	must(t, err)
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names
}

func TestOnlyOldBackupsArePruned(t *testing.T) {
	// The folder is the data file's own, where there is most to spare.
	path := newPath(t)
	s, folder := open(t, path, store.Options{}), filepath.Dir(path)
	want := []string{"notes.txt", "other-20200101-000000.db", "turnkeeper-20200101-000000.db.gz", "turnkeeper-2-20200101-000000.db", "turnkeeper-keep.db"}
	for _, name := range append(want, "turnkeeper-partial") {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("mine"), 0o600))
	}
	for day := range 5 {
		_, err := s.Backup(folder, 3, noon.AddDate(0, 0, day-3))
		must(t, err)
	}
	want = append(want, "turnkeeper.db", "turnkeeper-20261231-120000.db", "turnkeeper-20270101-120000.db", "turnkeeper-20270102-120000.db")
	if slices.Sort(want); !slices.Equal(names(t, folder), want) {
		t.Errorf("the folder has\n%q\nwant\n%q", names(t, folder), want)
	}
}

func TestAFailedBackupPrunesNothing(t *testing.T) {
	s, folder := open(t, newPath(t), store.Options{}), t.TempDir()
	good, err := s.Backup(folder, 1, noon)
	must(t, err)
	must(t, s.Close())
	if _, err := s.Backup(folder, 1, noon.Add(time.Hour)); err == nil {
		t.Error("a closed store was backed up")
	}
	if got := names(t, folder); !slices.Equal(got, []string{filepath.Base(good)}) {
		t.Errorf("the folder has %q", got)
	}
}

func TestBackupsFromTheFutureCrowdOutNoOthers(t *testing.T) {
	s, folder := open(t, newPath(t), store.Options{}), t.TempDir()
	for _, day := range []int{365, 366, 0, 1, 2} {
		path, err := s.Backup(folder, 2, noon.AddDate(0, 0, day))
		must(t, err)
		read(t, path)
	}
	want := []string{"turnkeeper-20270102-120000.db", "turnkeeper-20270103-120000.db", "turnkeeper-20280101-120000.db", "turnkeeper-20280102-120000.db"}
	if got := names(t, folder); !slices.Equal(got, want) {
		t.Errorf("the folder has\n%q\nwant\n%q", got, want)
	}
}
