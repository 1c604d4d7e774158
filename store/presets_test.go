package store_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"turnkeeper/store"
)

func TestPresetsAreOneServersAndCanBeErased(t *testing.T) {
	path := filepath.Join(t.TempDir(), "data.db")
	s, err := store.Open(path, store.Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, guild := range []string{"1", "12"} {
		if err := s.ChangePresets(guild, func(old []store.Preset) []store.Preset {
			return append(old, store.Preset{Name: guild, Title: "Mugs", Welcome: "Ask <@777>"})
		}); err != nil {
			t.Fatal(err)
		}
	}
	if err := s.Purge("1"); err != nil {
		t.Fatal(err)
	}
	if guilds, err := s.Servers(); err != nil || !slices.Equal(guilds, []string{"12"}) {
		t.Errorf("the servers are %v, %v", guilds, err)
	}
	if gone, err := s.Presets("1"); err != nil || len(gone) > 0 {
		t.Errorf("a purge left %+v, %v", gone, err)
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := store.Erase(path, "777", nil, noon); err != nil {
		t.Fatal(err)
	}
	s, err = store.Open(path, store.Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if kept, err := s.Presets("12"); err != nil || len(kept) != 1 || kept[0].Title != "Mugs" || !strings.Contains(kept[0].Welcome, "erased") {
		t.Errorf("the other server has %+v, %v", kept, err)
	}
}
