package sandbox

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/bot/internal/standin/standintest"
	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
)

const day = 24 * time.Hour

func testOptions(t *testing.T) bot.Options {
	return bot.Options{
		Games: []games.Game{spheres.New(), rigged.New(), doomsday.New()},
		Log:   slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
		Seed:  func(string, int) games.Seed { return sha256.Sum256([]byte("sandbox")) },

		Clocks:           table.Clocks{PlayerDeadline: day, ContenderProd: day, ContenderPause: 4 * day},
		ActionsPerMinute: 1, // which the sandbox must raise
		TablesPerServer:  10,
		PeoplePerTable:   10,
	}
}

// A site is a running sandbox, whose clock moves only when it is wound.
type site struct {
	t   *testing.T
	url string
}

func start(t *testing.T) site {
	t.Helper()
	return startWith(t, testOptions(t))
}

func startWith(t *testing.T, options bot.Options) site {
	t.Helper()
	d := standintest.Start(t, standin.Options{
		BotName:     "Turnkeeper",
		Clock:       standin.Frozen(time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)),
		AnswerLimit: time.Minute, // a busy machine is no failure
	})
	ctx, cancel := context.WithCancel(context.Background())
	ready, done := make(chan string), make(chan error, 1)
	go func() { done <- run(ctx, "127.0.0.1:0", options, d.Discord, func(url string) { ready <- url }) }()
	select {
	case url := <-ready:
		t.Cleanup(func() {
			cancel()
			must(t, <-done)
		})
		return site{t, url}
	case err := <-done:
		cancel()
		t.Fatalf("the sandbox stopped: %v", err)
		return site{}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type response struct {
	status int
	header http.Header
	body   []byte
}

// fetch makes a request, with headers given as "Name: value".
func (s site) fetch(method, path, body string, headers ...string) response {
	s.t.Helper()
	r, err := http.NewRequest(method, s.url+strings.TrimPrefix(path, "/"), strings.NewReader(body))
	must(s.t, err)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	answer, err := http.DefaultClient.Do(r)
	must(s.t, err)
	defer answer.Body.Close()
	data, err := io.ReadAll(answer.Body)
	must(s.t, err)
	return response{answer.StatusCode, answer.Header, data}
}

// query turns "ann/lounge" into what the API takes.
func query(at string) string { return "?as=" + strings.Replace(at, "/", "&in=", 1) }

func (s site) view(at string) (v view) {
	s.t.Helper()
	must(s.t, json.Unmarshal(s.fetch(http.MethodGet, "/api/view"+query(at), "").body, &v))
	return v
}

// try carries out an action, and returns its refusal.
func (s site) try(at, action string, in input) string {
	s.t.Helper()
	var body bytes.Buffer
	must(s.t, json.NewEncoder(&body).Encode(in))
	var out outcome
	must(s.t, json.Unmarshal(s.fetch(http.MethodPost, "/api/"+action+query(at), body.String()).body, &out))
	return out.Refusal
}

func (s site) do(at, action string, in input) {
	s.t.Helper()
	if refusal := s.try(at, action, in); refusal != "" {
		s.t.Fatalf("%s %s %+v: %s", at, action, in, refusal)
	}
}

func (s site) send(at string, lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		s.do(at, "send", input{Text: line})
	}
}

func (s site) last(at string) message {
	s.t.Helper()
	all := s.view(at).Scene.Messages
	return all[len(all)-1]
}

func (s site) awaitedNames(room string) string {
	s.t.Helper()
	sc := s.view("ann/" + room).Scene
	var names []string
	for _, id := range sc.Awaited {
		names = append(names, sc.Names[id])
	}
	return strings.Join(names, ", ")
}

// expectTurn checks whom the table in a room waits on.
func (s site) expectTurn(room, name string) {
	s.t.Helper()
	if got := s.awaitedNames(room); got != name {
		s.t.Fatalf("#%s waits on %q, not %q, after: %s", room, got, name, s.last("ann/"+room).Content)
	}
}

type playedMove struct {
	By   string
	Move games.Move
}

// played returns the moves made at a table, from its game.json.
func (s site) played(room string) []playedMove {
	s.t.Helper()
	s.send("dev/"+room, "/game log")
	var record struct{ Moves []playedMove }
	for _, f := range s.last("dev/" + room).Files {
		if f.Name == "game.json" {
			must(s.t, json.Unmarshal(s.fetch(http.MethodGet, f.URL, "").body, &record))
		}
	}
	return record.Moves
}

// movers returns who chose each move at a table.
func (s site) movers(room string) (by []string) {
	s.t.Helper()
	for _, move := range s.played(room) {
		by = append(by, move.By)
	}
	return by
}
