package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// sandboxPage runs the sandbox, gets one path from it, and stops it.
func sandboxPage(t *testing.T, path string, flags ...string) string {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, append([]string{"sandbox", "--listen", "127.0.0.1:0"}, flags...), stdout, t.Output(), func(name string) string {
			t.Errorf("the sandbox read $%s", name)
			return ""
		})
	}()

	line, err := bufio.NewReader(printed).ReadString('\n')
	_, url, found := strings.Cut(strings.TrimSpace(line), "Play at ")
	if !found {
		t.Fatalf("it printed %q, %v, and exited with %d", line, err, <-status)
	}
	page, err := http.Get(url + path)
	if err != nil {
		t.Fatal(err)
	}
	defer page.Body.Close()
	body, err := io.ReadAll(page.Body)
	stop()
	if exit := <-status; page.StatusCode != http.StatusOK || err != nil || exit != 0 {
		t.Errorf("the page has status %d (%v), and the command %d", page.StatusCode, err, exit)
	}
	return string(body)
}

func TestSandboxServesUntilItIsStopped(t *testing.T) {
	if page := sandboxPage(t, ""); !strings.Contains(page, "<title>") {
		t.Errorf("got %q", page)
	}
}

func TestSandboxTakesOnlyGamesAndClocksFromAConfig(t *testing.T) {
	database := filepath.Join(t.TempDir(), "real.db")
	path := writeFile(t, `
discord: {token: not-for-the-sandbox, api_url: "http://127.0.0.1:1/api"}
database: '`+database+`'
limits: {tables_per_server: 1}
clocks: {player_deadline: 7h}
games: {rigged: {squares: 36, wheel: {"+5": 1, "+10": 1}}}`)
	page := sandboxPage(t, "api/view?as=ann&in=rigged", "--config", path)
	var view struct {
		Now   time.Time
		Scene struct{ Deadline time.Time }
	}
	err := json.Unmarshal([]byte(page), &view)
	if err != nil || !strings.Contains(page, "the finish is 36") || view.Scene.Deadline.Sub(view.Now).Round(time.Hour) != 7*time.Hour {
		t.Errorf("the table is not the file's: %s", page)
	}
	if _, err := os.Stat(database); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the file's database was touched: %v", err)
	}
}

func TestSandboxNamesTheFaultInAConfig(t *testing.T) {
	got := turnkeeper(t.Context(), "sandbox", "--config", writeFile(t, "games: {rigged: {squares: 3}}"))
	if got.status != exitFailure || !strings.Contains(got.stderr, "games.rigged.squares") {
		t.Errorf("got %+v", got)
	}
}

func TestSandboxRefusesAPublicAddress(t *testing.T) {
	got := turnkeeper(t.Context(), "sandbox", "--listen", "0.0.0.0:0")
	if got.status != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, "not a loopback address") {
		t.Errorf("got %+v", got)
	}
}
