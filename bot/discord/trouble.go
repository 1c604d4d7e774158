package discord

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// How many failures in a row make a warning, and how many an error. With the
// waits between them, that is some seconds, and a minute or two.
const (
	warnAt  = 3
	errorAt = 8
)

// remindEvery is how often the error is repeated, in units of Config.Backoff.
const remindEvery = 600

// A trouble logs a run of failures to stay connected: more gravely as it goes
// on, but not once for each.
type trouble struct {
	log  *slog.Logger
	unit time.Duration

	mu          sync.Mutex
	failures    int
	since, said time.Time
}

// failed returns how many failures there have now been in a row.
func (t *trouble) failed(cause error) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.failures++
	if t.failures == 1 {
		t.since = time.Now()
	}
	level, words := slog.LevelDebug, "reconnecting to Discord's gateway"
	switch {
	case t.failures < warnAt:
		level = slog.LevelInfo
	case t.failures == warnAt:
		level, words = slog.LevelWarn, "Discord's gateway keeps failing"
	case t.failures == errorAt, t.failures > errorAt && time.Since(t.said) >= remindEvery*t.unit:
		level, words = slog.LevelError, "the bot cannot stay connected to Discord's gateway, and is still trying"
		t.said = time.Now()
	}
	t.log.Log(context.Background(), level, words, "cause", cause, "failures", t.failures, "for", time.Since(t.since).Round(time.Second))
	return t.failures
}

// over ends the run, and says so if it was warned of.
func (t *trouble) over() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.failures >= warnAt {
		t.log.Info("Discord's gateway works again", "failures", t.failures)
	}
	t.failures = 0
}
