package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

const backupsAdvice = "restore a backup from `backups.folder`"

// A specimen is a small data file with every kind of page.
type specimen struct {
	data  []byte
	ids   []uint64
	kinds []string // of each page, in bbolt's words; "more" continues the one before
	size  int      // of a page
}

func newSpecimen(t *testing.T) specimen {
	path := newPath(t)
	s := open(t, path, store.Options{})
	f := specimen{ids: fill(t, s, 24), size: os.Getpagesize()}
	for _, id := range f.ids {
		must(t, errors.Join(change(s, id, move), change(s, id, move)))
	}
	must(t, change(s, f.ids[0], func(c *store.Change) {
		c.Output.Messages = []table.Message{{Text: strings.Repeat("long ", f.size/2)}}
	}))
	must(t, s.Close())

	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true, PreLoadFreelist: true})
	must(t, err)
	defer db.Close()
	must(t, db.View(func(tx *bolt.Tx) error {
		for len(f.kinds)*f.size < int(tx.Size()) {
			page, err := tx.Page(len(f.kinds))
			must(t, err)
			if f.kinds = append(f.kinds, page.Type); page.Type != "free" {
				f.kinds = append(f.kinds, slices.Repeat([]string{"more"}, page.OverflowCount)...)
			}
		}
		return nil
	}))
	for _, kind := range []string{"meta", "freelist", "branch", "leaf", "more", "free"} {
		if !slices.Contains(f.kinds, kind) {
			t.Fatalf("no %s page among %q", kind, f.kinds)
		}
	}
	f.data = read(t, path)[:len(f.kinds)*f.size]
	return f
}

// with returns the file with one page harmed.
func (f specimen) with(page int, harm func([]byte)) []byte {
	data := bytes.Clone(f.data)
	harm(data[page*f.size:][:f.size])
	return data
}

// overwrite changes a file under whoever has it open.
func overwrite(t *testing.T, path string, data []byte) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	must(t, err)
	_, err = file.Write(data)
	must(t, errors.Join(err, file.Close()))
}

func zero(page []byte) { clear(page) }

func TestEveryDamagedPageIsRefused(t *testing.T) {
	f, path := newSpecimen(t), newPath(t)
	source := rand.NewChaCha8([32]byte{1})
	random := rand.New(source)
	try := func(page int, how string, harm func([]byte), want bool) {
		must(t, os.WriteFile(path, f.with(page, harm), 0o600))
		if err := store.Check(path); (err != nil) != want {
			t.Fatalf("%s page %d with %s: got %v", f.kinds[page], page, how, err)
		}
		if want {
			wantRefused(t, path, backupsAdvice)
		}
	}
	for page, kind := range f.kinds {
		if kind == "more" {
			continue // it may hold nothing but part of a value
		}
		try(page, "zeros", zero, kind != "free")
		try(page, "random bytes", func(p []byte) { _, _ = source.Read(p) }, kind != "free")
		fields := map[string]int{"meta": 10, "freelist": 16, "branch": 32, "leaf": 24}[kind]
		for at := range fields { // the page's header, and then its first element
			bit := byte(1) << random.IntN(8)
			try(page, fmt.Sprintf("byte %d flipped by %d", at, bit), func(p []byte) { p[at] ^= bit }, true)
		}
		if kind == "branch" {
			try(page, "itself for a child", func(p []byte) { binary.NativeEndian.PutUint64(p[24:], uint64(page)) }, true)
		}
		if kind == "leaf" {
			try(page, "a count of 0", func(p []byte) { clear(p[10:12]) }, true)
		}
	}
}

// Some damage cannot be seen, so this asks only that whatever fails says what to do.
func TestDamageAnywhereIsHarmlessOrPlain(t *testing.T) {
	f, path := newSpecimen(t), newPath(t)
	source := rand.NewChaCha8([32]byte{2})
	random := rand.New(source)
	for page := range f.kinds {
		for range 12 {
			at := random.IntN(1 << (5 + random.IntN(7)))
			must(t, os.WriteFile(path, f.with(page, func(p []byte) { _, _ = source.Read(p[at:][:1+random.IntN(64)]) }), 0o600))
			s, err := store.Open(path, store.Options{NoSync: true})
			if err == nil {
				f.play(t, s)
				must(t, s.Close())
			} else if !strings.Contains(err.Error(), backupsAdvice) {
				t.Errorf("page %d at byte %d: %v", page, at, err)
			}
		}
	}
}

// play reads and writes each table, and counts the failures, which must be plain.
func (f specimen) play(t *testing.T, s *store.Store) (failures int) {
	t.Helper()
	for _, id := range f.ids {
		for _, err := range []error{change(s, id, move), s.SaveClock(noon)} {
			if err == nil || errors.Is(err, store.ErrNoTable) || errors.Is(err, store.ErrChannelTaken) {
				continue
			}
			if failures++; !strings.Contains(err.Error(), backupsAdvice) || strings.Contains(err.Error(), "goroutine") {
				t.Errorf("table %d: %v", id, err)
			}
		}
	}
	return failures
}

func TestDamageMetInPlayIsAPlainError(t *testing.T) {
	f := newSpecimen(t)
	eachPage := func(harm func([]byte)) func(string) {
		return func(path string) {
			data := read(t, path)
			for page := range slices.Chunk(data[2*f.size:], f.size) {
				harm(page)
			}
			overwrite(t, path, data)
		}
	}
	harms := map[string]func(path string){
		"zeroed pages":            eachPage(zero),
		"keys outside of the map": eachPage(func(p []byte) { copy(p[16:], bytes.Repeat([]byte{0x11}, 256)) }),
		"zeroed headers":          func(path string) { overwrite(t, path, make([]byte, 2*f.size)) },
	}
	if runtime.GOOS != "windows" { // which does not let a mapped file shrink
		harms["cut short"] = func(path string) { must(t, os.Truncate(path, int64(2*f.size))) }
		harms["emptied"] = func(path string) { must(t, os.Truncate(path, 0)) }
	}
	for how, harm := range harms {
		path := newPath(t)
		must(t, os.WriteFile(path, f.data, 0o600))
		s := open(t, path, store.Options{})
		harm(path)
		if failures := f.play(t, s); failures != 2*len(f.ids) {
			t.Errorf("%s: %d failures", how, failures)
		}
	}
}

// breakTables zeroes the top page of the tables' bucket.
func breakTables(t *testing.T, path, twin string) {
	db, err := bolt.Open(twin, 0o600, &bolt.Options{ReadOnly: true})
	must(t, err)
	data, size := read(t, path), db.Info().PageSize
	must(t, db.View(func(tx *bolt.Tx) error {
		clear(data[int(tx.Bucket([]byte("tables")).Root())*size:][:size])
		return nil
	}))
	must(t, db.Close())
	overwrite(t, path, data)
}

func TestADamagedCopyIsNoBackupAndPrunesNothing(t *testing.T) {
	path, folder := newPath(t), t.TempDir()
	s := open(t, path, store.Options{})
	fill(t, s, 24)
	good, err := s.Backup(folder, 1, noon)
	must(t, err)
	before := names(t, folder)
	breakTables(t, path, good)
	if _, err := s.Backup(folder, 1, noon.Add(time.Hour)); err == nil || !strings.Contains(err.Error(), "turnkeeper doctor") || !strings.Contains(err.Error(), backupsAdvice) {
		t.Errorf("got %v", err)
	}
	if got := names(t, folder); !slices.Equal(got, before) {
		t.Errorf("the folder has %q, want %q", got, before)
	}
}

func TestOnlyTheStartLeavesALargeFileUnread(t *testing.T) {
	f, path := newSpecimen(t), newPath(t)
	must(t, os.WriteFile(path, f.data, 0o600))
	putRaw(t, path, "ballast", "ballast", strings.Repeat("x", 32<<20))
	breakTables(t, path, path)
	s := open(t, path, store.Options{})
	_, loaded := s.Table(f.ids[0])
	_, copied := s.Backup("", 1, noon)
	must(t, s.Close())
	_, erased := store.Erase(path, "123", nil, noon)
	for i, err := range []error{loaded, copied, erased, store.Check(path)} {
		if err == nil || !strings.Contains(err.Error(), backupsAdvice) {
			t.Errorf("%d: got %v", i, err)
		}
	}
}
