package clock

import (
	"time"
)

const day = 24 * time.Hour

// Days are a set of days of the week, with a bit for each [time.Weekday].
type Days uint8

// EveryDay is the whole week.
const EveryDay Days = 1<<7 - 1

// Has reports whether a day is in the set.
func (d Days) Has(weekday time.Weekday) bool { return d&(1<<weekday) != 0 }

// Names lists the days, from Monday.
func (d Days) Names() (names []string) {
	for i := range time.Weekday(7) {
		if weekday := (time.Monday + i) % 7; d.Has(weekday) {
			names = append(names, weekday.String())
		}
	}
	return names
}

// Hours are a stretch of every day, from one time on the clock up to another,
// which may be past midnight. They are empty when the two are equal.
type Hours struct {
	From time.Duration `json:"from"`
	To   time.Duration `json:"to"`
}

// Length returns how long they last when the clocks do not change.
func (h Hours) Length() time.Duration { return onDial(h.To - h.From) }

func (h Hours) has(local time.Time) bool { return onDial(timeOfDay(local)-h.From) < h.Length() }

// onDial brings a difference between two times of day into 0 to 24 hours.
func onDial(d time.Duration) time.Duration { return (d%day + day) % day }

func timeOfDay(local time.Time) time.Duration {
	h, m, s := local.Clock()
	return time.Duration((h*60+m)*60+s)*time.Second + time.Duration(local.Nanosecond())
}

// next returns when the local clock next shows a time of day or, if that is sooner,
// is put forward or back. [time.Date] would be wrong for a time that comes twice or never.
func next(local time.Time, mark time.Duration) time.Time {
	at := local.Add(day - onDial(timeOfDay(local)-mark))
	if _, change := local.ZoneBounds(); change.After(local) && change.Before(at) {
		return change
	}
	return at
}

// inZone returns a time as a zone shows it. Names are checked as they are set, so one that
// is unknown has been dropped from the zone data since. UTC then keeps the game going.
func inZone(t time.Time, name string) time.Time {
	zone, err := time.LoadLocation(name)
	if err != nil {
		return t.UTC()
	}
	return t.In(zone)
}
