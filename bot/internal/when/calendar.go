package when

import (
	"cmp"
	"time"
)

// A date of the last month is more likely a slip than one almost a year ahead.
const slip = 30 * day

// resolve looks a moment up in the calendar. Today and the zone are those of now.
// A weekday, a time of day or a date with no year is the first one past after.
func (m moment) resolve(now, after time.Time) (time.Time, error) {
	if !m.exact.IsZero() {
		return m.exact, nil
	}
	loc := cmp.Or(m.zone, now.Location())
	today, first := dateOf(now.In(loc)), dateOf(after.In(loc))
	var clock time.Duration
	if m.clock != nil {
		clock = *m.clock
	}
	on := func(date time.Time) time.Time { return instant(date.Add(clock), loc) }

	switch {
	case m.relative == "tonight" && clock < day/2:
		return time.Time{}, errTonight
	case m.relative == "tomorrow":
		return on(today.Add(day)), nil
	case m.relative != "":
		return on(today), nil
	case m.month != 0:
		date, err := m.date(first)
		if err != nil {
			return time.Time{}, err
		}
		return on(date), nil
	}
	date := first
	for !on(date).After(after) || m.weekday != nil && (date.Weekday() != *m.weekday || m.next && !date.After(today)) {
		date = date.Add(day)
	}
	return on(date), nil
}

// date returns the moment's date. Without a year, it is the next one from a little before first.
func (m moment) date(first time.Time) (time.Time, error) {
	year := m.year
	if year == 0 {
		earliest := first.Add(-slip)
		year = earliest.Year()
		if m.month < earliest.Month() || m.month == earliest.Month() && m.day < earliest.Day() {
			year++
		}
	}
	date := time.Date(year, m.month, m.day, 0, 0, 0, 0, time.UTC)
	switch {
	case date.Month() != m.month || date.Day() != m.day:
		return time.Time{}, errNoSuchDay
	case m.weekday != nil && date.Weekday() != *m.weekday:
		return time.Time{}, errWeekday
	}
	return date, nil
}

// dateOf returns a time's date as midnight in UTC, where every day has 24 hours.
func dateOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

// instant returns when a zone's clocks show what shown does in UTC. If daylight
// saving repeats that time it is the first, and if it skips it, it is as much
// later as the clocks went forward. [time.Date] promises neither.
func instant(shown time.Time, loc *time.Location) time.Time {
	offset := func(t time.Time) time.Duration {
		_, seconds := t.In(loc).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offset(shown.Add(-day)), offset(shown.Add(day))
	if offset(shown.Add(-before)) != before && offset(shown.Add(-after)) == after {
		return shown.Add(-after).In(loc)
	}
	return shown.Add(-before).In(loc)
}
