package clock

import "time"

// Grace is the time on the clock that is left after quiet hours, to a deadline that would have fallen in them.
const Grace = 2 * time.Hour

// Days off can carry a time from one night's quiet hours into another's. This bounds
// the search, which would not end if the hours took up nearly all of a day.
const maxNights = 7

// A Calendar says when one person's time counts, and when they must be left in peace.
// All its times are on the wall. The zero value counts every hour and keeps none quiet.
type Calendar struct {
	DaysOff   Days   `json:"days_off,omitempty"`
	DaysZone  string `json:"days_zone,omitempty"`
	Quiet     Hours  `json:"quiet,omitzero"`
	QuietZone string `json:"quiet_zone,omitempty"`
}

// flat reports whether every hour counts. With no day left to count, no deadline would ever come.
func (c Calendar) flat() bool { return c.DaysOff&EveryDay == 0 || c.DaysOff&EveryDay == EveryDay }

// Working returns how much of a stretch of time is not on a day off.
func (c Calendar) Working(from, to time.Time) (sum time.Duration) {
	if c.flat() {
		return max(0, to.Sub(from))
	}
	for t := inZone(from, c.DaysZone); t.Before(to); t = next(t, 0) {
		if !c.DaysOff.Has(t.Weekday()) {
			sum += min(next(t, 0).Sub(t), to.Sub(t))
		}
	}
	return sum
}

// After returns the first moment by which so much working time has passed.
func (c Calendar) After(from time.Time, d time.Duration) time.Time {
	if c.flat() || d <= 0 {
		return from.Add(d)
	}
	for t := inZone(from, c.DaysZone); ; t = next(t, 0) {
		switch today := next(t, 0).Sub(t); {
		case c.DaysOff.Has(t.Weekday()):
		case d <= today:
			return t.Add(d).In(from.Location())
		default:
			d -= today
		}
	}
}

// Lasting returns the working time that lasts from one moment until another.
func (c Calendar) Lasting(from, to time.Time) time.Duration {
	d := c.Working(from, to)
	if c.After(from, d).Before(to) {
		d += time.Minute // that is a day off, which must be outlasted
	}
	return d
}

// IsQuiet reports whether a moment is in the quiet hours.
func (c Calendar) IsQuiet(t time.Time) bool {
	return c.Quiet.Length() > 0 && c.Quiet.has(inZone(t, c.QuietZone))
}

// quietEnd returns the first moment from t on that is not quiet.
func (c Calendar) quietEnd(t time.Time) time.Time {
	local := inZone(t, c.QuietZone)
	for c.Quiet.has(local) {
		local = next(local, c.Quiet.To)
	}
	return local.In(t.Location())
}

// Deadline returns when so much time runs out, on a clock that runs from a moment on.
func (c Calendar) Deadline(from time.Time, left time.Duration) time.Time {
	due := c.After(from, left)
	for tries := 0; c.IsQuiet(due) && tries < maxNights; tries++ {
		due = c.After(c.quietEnd(due), Grace)
	}
	return due
}

// Reminder returns when to send one that is due at t: then, or once quiet hours and any days off after them are over.
func (c Calendar) Reminder(t time.Time) time.Time {
	for tries := 0; c.IsQuiet(t) && tries < maxNights; tries++ {
		t = c.After(c.quietEnd(t), time.Nanosecond).Add(-time.Nanosecond)
	}
	return t
}

// LastCall is [Calendar.Reminder], unless that would leave less than [Grace] before the deadline. The call
// then comes an hour before the quiet hours, provided that the person was prodded an hour before that.
func (c Calendar) LastCall(t, prodded, deadline time.Time) time.Time {
	late := c.Reminder(t)
	if late.Equal(t) || deadline.Sub(late) >= Grace {
		return late
	}
	early := t.Add(-onDial(timeOfDay(inZone(t, c.QuietZone))-c.Quiet.From) - time.Hour)
	for c.IsQuiet(early) { // the clocks went back in the night
		early = early.Add(-time.Hour)
	}
	if early.Sub(prodded) < time.Hour {
		return late
	}
	return early
}
