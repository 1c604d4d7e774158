//go:build unix

package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

// Erasure from real games is tested with the bot, in bot/internal/operating.

const user = "400000001234567890"

func TestErasingKeepsTheFilesPlaceModeAndOwner(t *testing.T) {
	path, link := newPath(t), newPath(t)
	s := open(t, path, store.Options{})
	must(t, s.SaveSettings("server", user, table.Settings{DM: true, Zone: "Asia/Kathmandu"}))
	id := fill(t, s, 1)[0]
	must(t, change(s, id, move))
	must(t, s.Close())
	must(t, os.Symlink(path, link))
	must(t, os.Chmod(path, 0o640))
	owner := os.Geteuid()
	if owner == 0 {
		owner = 4321
		must(t, os.Chown(path, owner, owner))
	}

	erased, err := store.Erase(link, user, nil, noon)
	must(t, err)
	if erased.Entries != 1 || bytes.Contains(read(t, path), []byte(user)) || bytes.Contains(read(t, path), []byte("Kathmandu")) {
		t.Errorf("the settings remain: %+v", erased)
	}
	info, err := os.Stat(path)
	must(t, err)
	if uid := int(info.Sys().(*syscall.Stat_t).Uid); info.Mode() != 0o640 || uid != owner {
		t.Errorf("the file is now %v, of user %d", info.Mode(), uid)
	}
	if got := names(t, filepath.Dir(path)); !slices.Equal(got, []string{"turnkeeper.db"}) {
		t.Errorf("the folder has %q", got)
	}

	// The counters have come along, so no id or place in an outbox is used twice.
	s = open(t, link, store.Options{})
	must(t, change(s, id, move))
	if next, err := create(s, "server", "new"); err != nil || next <= id || moves(t, s, id) != 2 {
		t.Errorf("the next table is %d, %v", next, err)
	}
}

func TestErasingReachesAServersPause(t *testing.T) {
	path := newPath(t)
	s := open(t, path, store.Options{})
	pause := table.Pause{By: table.Player{User: user, Name: "Zebedee"}, Reason: "my wedding", All: true}
	must(t, s.ChangeServer("server", func(s *store.Server) { s.Pause = s.Pause.With(pause, table.Moment{Wall: noon}) }))
	must(t, s.Close())

	_, err := store.Erase(path, user, nil, noon)
	must(t, err)
	for _, trace := range []string{user, "Zebedee", "wedding"} {
		if bytes.Contains(read(t, path), []byte(trace)) {
			t.Errorf("%q remains", trace)
		}
	}
	if server, err := open(t, path, store.Options{}).Server("server"); err != nil || server.Pause == nil {
		t.Errorf("the pause is lost: %+v, %v", server, err)
	}
}

func TestErasingReachesADamagedSnapshot(t *testing.T) {
	path := newPath(t)
	s := open(t, path, store.Options{})
	id := fill(t, s, 1)[0]
	must(t, s.Close())
	putRaw(t, path, "tables", "\x00\x00\x00\x00\x00\x00\x00\x01", `{"people":[{"user":"`+user+`","name":"Zebedee"},{"us`)

	erased, err := store.Erase(path, user, nil, noon)
	must(t, err)
	if data := read(t, path); !slices.Equal(erased.Faulty, []uint64{id}) || bytes.Contains(data, []byte(user)) || bytes.Contains(data, []byte("Zebedee")) {
		t.Errorf("traces remain: %+v", erased)
	}
}
