package clock

import "time"

// Deadline returns the wall time at which the stopwatch runs out, if it runs from now on.
func (w *Stopwatch) Deadline(now, wall time.Time) time.Time {
	return w.Calendar.Deadline(wall, w.Left(now))
}

// Follow counts by a calendar from now on, and notes where the wall stands, since an outage moves it against
// play time. The reading stays as it is. It returns what must be allowed, for a running stopwatch
// to run out clear of quiet hours and no earlier than it would have.
func (w *Stopwatch) Follow(c Calendar, now, wall time.Time) (allowed time.Duration) {
	reading, was := w.Reading(now), w.Deadline(now, wall)
	w.Calendar, w.Lead = c, 0
	if c != (Calendar{}) {
		w.Lead = wall.Sub(now)
	}
	if !w.Running() {
		return w.Allowed
	}
	w.Elapsed = reading - w.sinceStart(now)
	left := max(w.Left(now), c.Lasting(wall, was))
	return w.ToLast(c.Deadline(wall, left), now, wall)
}

// ToLast returns what must be allowed for the stopwatch to last until a wall time. A deadline that has been
// put off for quiet hours is kept as allowed time, so that no later change of them can bring it forward.
func (w *Stopwatch) ToLast(due, now, wall time.Time) (allowed time.Duration) {
	if left := w.Calendar.Lasting(wall, due); left > w.Left(now) {
		return w.Reading(now) + left
	}
	return w.Allowed
}

// ReminderAt returns when to send a reminder that is due at a reading of a running stopwatch.
func (w *Stopwatch) ReminderAt(reading time.Duration, now time.Time) time.Time {
	return w.notWhileQuiet(w.Calendar.Reminder(w.At(reading).Add(w.Lead)), now)
}

// LastCallAt is [Stopwatch.ReminderAt] for the last call, which must leave time to answer it.
func (w *Stopwatch) LastCallAt(reading time.Duration, now time.Time) time.Time {
	wall := func(t time.Time) time.Time { return t.Add(w.Lead) }
	return w.notWhileQuiet(w.Calendar.LastCall(wall(w.At(reading)), wall(w.Started), wall(w.At(w.Allowed))), now)
}

// notWhileQuiet returns the play time for a reminder, which waits if it is overdue in quiet hours.
func (w *Stopwatch) notWhileQuiet(due, now time.Time) time.Time {
	if wall := now.Add(w.Lead); due.Before(wall) && w.Calendar.IsQuiet(wall) {
		due = w.Calendar.Reminder(wall)
	}
	return due.Add(-w.Lead)
}
