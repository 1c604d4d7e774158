// Package clock is one person's stopwatch and calendar, as plain data. The time is
// always an argument, so a pause is arithmetic.
package clock

import "time"

// A Stopwatch counts up to the time that a person is allowed. Its times are
// play times, unless they are named wall.
type Stopwatch struct {
	Allowed time.Duration `json:"allowed"`
	Elapsed time.Duration `json:"elapsed,omitempty"` // before Started
	Started time.Time     `json:"started,omitzero"`  // zero while stopped
	Sure    time.Duration `json:"sure,omitempty"`    // the reading when the person could last be reached

	// The calendar is on the wall, which was Lead ahead of play time at the last [Stopwatch.Follow].
	Calendar Calendar      `json:"calendar,omitzero"`
	Lead     time.Duration `json:"lead,omitempty"`
}

// Running reports whether time is being counted.
func (w *Stopwatch) Running() bool { return !w.Started.IsZero() }

// Reading returns all the time that has been counted.
func (w *Stopwatch) Reading(now time.Time) time.Duration {
	if !w.Running() {
		return w.Elapsed
	}
	return max(0, w.Elapsed+w.sinceStart(now))
}

func (w *Stopwatch) sinceStart(now time.Time) time.Duration {
	return w.Calendar.Working(w.Started.Add(w.Lead), now.Add(w.Lead))
}

// Left returns how much of the allowed time remains.
func (w *Stopwatch) Left(now time.Time) time.Duration { return max(0, w.Allowed-w.Reading(now)) }

// At returns when a running stopwatch will show a reading.
func (w *Stopwatch) At(reading time.Duration) time.Time {
	return w.Calendar.After(w.Started.Add(w.Lead), reading-w.Elapsed).Add(-w.Lead)
}

// Start counts from now, unless the stopwatch is running already.
func (w *Stopwatch) Start(now time.Time) {
	if !w.Running() {
		w.Started = now
	}
}

// Stop keeps the reading, and counts no more.
func (w *Stopwatch) Stop(now time.Time) { w.Elapsed, w.Started = w.Reading(now), time.Time{} }

// GiveBack uncounts the last so much of the time since the stopwatch was started.
func (w *Stopwatch) GiveBack(d time.Duration, now time.Time) {
	d = min(d, max(0, now.Sub(w.Started)))
	reading := w.Reading(now.Add(-d))
	w.Started = w.Started.Add(d)
	w.Elapsed = reading - w.sinceStart(now)
}

// TopUp leaves at least so much time, and reports whether that added any.
func (w *Stopwatch) TopUp(left time.Duration, now time.Time) bool {
	was := w.Allowed
	w.Allowed = max(was, w.Reading(now)+left)
	return w.Allowed > was
}
