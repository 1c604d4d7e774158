package main

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"turnkeeper/store"
)

func TestEachCommandPointsFromABadDataFileToTheBackups(t *testing.T) {
	nobody := httptest.NewServer(http.NotFoundHandler())
	defer nobody.Close()
	path := filepath.Join(t.TempDir(), "turnkeeper.db")
	s, err := store.Open(path, store.Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	closed := s.Close()
	data, err := os.ReadFile(path)
	if err := errors.Join(closed, err); err != nil {
		t.Fatal(err)
	}
	clear(data[2*os.Getpagesize():]) // all but the headers
	config := writeFile(t, fmt.Sprintf("database: '%s'\ndiscord: {token: x, api_url: '%s'}", path, nobody.URL))
	for want, content := range map[string][]byte{"is damaged": data, "is empty": nil} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		for _, args := range [][]string{{"run"}, {"doctor"}, {"erase", "1323802873036800123"}} {
			got := turnkeeper(t.Context(), append(args, "--config", config)...)
			if said := got.stdout + got.stderr; got.status != exitFailure || !strings.Contains(said, want) || !strings.Contains(said, "restore a backup") {
				t.Errorf("%s: got %+v, want %q and the backups", args[0], got, want)
			}
		}
	}
}
