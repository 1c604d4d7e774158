package monitor

import (
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot"
	"turnkeeper/cmd/turnkeeper/internal/config"
)

func get(t *testing.T, path string, v bot.Vitals, err error) (status int, body string) {
	answer := httptest.NewRecorder()
	m := monitor{func() (bot.Vitals, error) { return v, err }, time.Minute}
	m.handler().ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
	return answer.Code, answer.Body.String()
}

func TestHealth(t *testing.T) {
	const long = 61 * time.Second
	if status, body := get(t, "/healthz", bot.Vitals{Saving: true, DeafFor: time.Minute, SweepLag: time.Hour}, nil); status != http.StatusOK {
		t.Errorf("a blip and a backlog give %d: %s", status, body)
	}
	for _, c := range []struct {
		vitals bot.Vitals
		err    error
		want   string
	}{
		{bot.Vitals{Saving: true, DeafFor: long}, nil, "the gateway has been down for 1m1s"},
		{bot.Vitals{Saving: true, MuteFor: long}, nil, "requests"},
		{bot.Vitals{Saving: true, SweepIdle: long}, nil, "sweep"},
		{bot.Vitals{Saving: true, WriteLag: long}, nil, "overdue"},
		{bot.Vitals{}, nil, "cannot be written"},
		{bot.Vitals{Saving: true}, errors.New("bad page"), "cannot be read: bad page"},
	} {
		if status, body := get(t, "/healthz", c.vitals, c.err); status != http.StatusServiceUnavailable || !strings.Contains(body, c.want) {
			t.Errorf("got %d %q, want a failure with %q", status, body, c.want)
		}
	}
}

func TestMetrics(t *testing.T) {
	_, body := get(t, "/metrics", bot.Vitals{
		Connected: true, Tables: 2, TablesAside: 3, OutboxDepth: 4, OutboxAge: 5 * time.Second, SweepLag: 1500 * time.Millisecond,
		Moves: map[string]uint64{"player": 6, "dice": 7}, DiscordErrors: map[string]uint64{"throttled": 8},
	}, nil)
	for _, want := range []string{
		"healthy 0", "gateway_connected 1", "tables 2", "tables_set_aside 3", "outbox_depth 4", "outbox_age_seconds 5", "sweep_lag_seconds 1.5",
		`moves_total{by="player"} 6`, `moves_total{by="dice"} 7`, "autopicks_total 7", `discord_errors_total{kind="throttled"} 8`,
	} {
		if !strings.Contains(body, "\nturnkeeper_"+want+"\n") {
			t.Errorf("the metrics lack %q", want)
		}
	}
	if status, _ := get(t, "/metrics", bot.Vitals{}, errors.New("bad page")); status != http.StatusInternalServerError {
		t.Errorf("vitals that cannot be read give %d", status)
	}
}

func TestAnAddressInUseIsNamed(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	_, err = Start(config.Monitor{Listen: taken.Addr().String()}, nil, slog.New(slog.DiscardHandler))
	if err == nil || !strings.Contains(err.Error(), "monitor.listen") {
		t.Errorf("got %v", err)
	}
}
