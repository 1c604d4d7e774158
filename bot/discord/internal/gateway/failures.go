package gateway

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

// remindEvery is how often the error is repeated, in units of Client.Backoff.
const remindEvery = 600

// A failureLog logs a run of failures to stay connected: more gravely as it goes
// on, but not once for each.
type failureLog struct {
	log  *slog.Logger
	unit time.Duration

	mu              sync.Mutex
	failures        int
	since, reported time.Time
}

// failed returns how many failures there have now been in a row.
func (f *failureLog) failed(cause error) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.failures++
	if f.failures == 1 {
		f.since = time.Now()
	}
	level, words := slog.LevelDebug, "reconnecting to Discord's gateway"
	switch {
	case f.failures < warnAt:
		level = slog.LevelInfo
	case f.failures == warnAt:
		level, words = slog.LevelWarn, "Discord's gateway keeps failing"
	case f.failures == errorAt, f.failures > errorAt && time.Since(f.reported) >= remindEvery*f.unit:
		level, words = slog.LevelError, "the bot cannot stay connected to Discord's gateway, and is still trying"
		f.reported = time.Now()
	}
	f.log.Log(context.Background(), level, words, "cause", cause, "failures", f.failures, "for", time.Since(f.since).Round(time.Second))
	return f.failures
}

// reset ends the run, and says so if it was warned of.
func (f *failureLog) reset() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.failures >= warnAt {
		f.log.Info("Discord's gateway works again", "failures", f.failures)
	}
	f.failures = 0
}
