package clock

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
	_ "time/tzdata"
)

const weekend = Days(1<<time.Saturday | 1<<time.Sunday)

func at(t *testing.T, stamp string) time.Time {
	t.Helper()
	parsed, err := time.Parse("2006-01-02 15:04 -0700", stamp)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestDeadlines(t *testing.T) {
	const h, york = time.Hour, "America/New_York"
	night := Hours{23 * h, 8 * h}
	for name, c := range map[string]struct {
		Calendar
		from string
		left time.Duration
		want string
	}{
		"no calendar":           {Calendar{}, "2027-01-01 12:00 +0000", day, "2027-01-02 12:00 +0000"},
		"over a weekend":        {Calendar{DaysOff: weekend}, "2027-01-01 12:00 +0000", day, "2027-01-04 12:00 +0000"},
		"from a day off":        {Calendar{DaysOff: weekend}, "2027-01-02 12:00 +0000", h, "2027-01-04 01:00 +0000"},
		"up to a day off":       {Calendar{DaysOff: weekend}, "2027-01-01 00:00 +0000", day, "2027-01-02 00:00 +0000"},
		"every day off":         {Calendar{DaysOff: EveryDay}, "2027-01-01 12:00 +0000", day, "2027-01-02 12:00 +0000"},
		"a weekend of 47 hours": {Calendar{DaysOff: weekend, DaysZone: york}, "2027-03-12 12:00 -0500", day, "2027-03-15 12:00 -0400"},
		"as the quiet begins":   {Calendar{Quiet: night}, "2027-01-01 23:00 +0000", day, "2027-01-03 10:00 +0000"},
		"as it ends":            {Calendar{Quiet: night}, "2027-01-01 08:00 +0000", day, "2027-01-02 08:00 +0000"},
		"a night of ten hours":  {Calendar{Quiet: night, QuietZone: york}, "2027-11-05 23:30 -0400", day, "2027-11-07 10:00 -0500"},
		"an end that never is":  {Calendar{Quiet: Hours{0, 150 * time.Minute}, QuietZone: york}, "2027-03-13 01:00 -0500", day, "2027-03-14 05:00 -0400"},
		"Friday night":          {Calendar{DaysOff: weekend, Quiet: night}, "2026-12-31 23:30 +0000", day, "2027-01-04 10:00 +0000"},
		"an unknown zone":       {Calendar{Quiet: night, QuietZone: "Atlantis"}, "2027-01-01 23:00 +0000", day, "2027-01-03 10:00 +0000"},
	} {
		if got := c.Deadline(at(t, c.from), c.left); !got.Equal(at(t, c.want)) {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}

const quarter = 15 * time.Minute

// A sample is a calendar and a start, a few days before its clocks change. Every time in it is a whole quarter of an hour.
type sample struct {
	Calendar
	from        time.Time
	left        time.Duration
	days, quiet *time.Location
}

func (s sample) String() string { return fmt.Sprintf("%+v, %v from %v", s.Calendar, s.left, s.from) }

// Santiago and Havana change their clocks at midnight, and Lord Howe by half an hour.
func newSample(random *rand.Rand) (s sample) {
	zones := []string{"UTC", "Europe/London", "America/New_York", "America/Santiago", "America/Havana", "Australia/Lord_Howe", "Asia/Kathmandu", "Pacific/Chatham"}
	quarters := func(n int) time.Duration { return time.Duration(random.IntN(n)) * quarter }
	s.DaysOff = Days(random.IntN(int(EveryDay))) & Days(random.IntN(256))
	s.DaysZone, s.QuietZone = zones[random.IntN(len(zones))], zones[random.IntN(len(zones))]
	s.Quiet.From = quarters(96)
	s.Quiet.To = (s.Quiet.From + quarters(49)) % day
	s.from, s.left = time.Date(2027, time.Month(1+random.IntN(12)), 1, 0, 0, 0, 0, time.UTC), quarter+quarters(4*96)
	s.days, s.quiet = inZone(s.from, s.DaysZone).Location(), inZone(s.from, s.QuietZone).Location()
	if _, change := s.from.In([]*time.Location{s.days, s.quiet}[random.IntN(2)]).ZoneBounds(); !change.IsZero() {
		s.from = change.UTC().Truncate(quarter)
	}
	s.from = s.from.Add(-quarters(3 * 96))
	return s
}

func (s sample) asleep(t time.Time) bool {
	clock := t.In(s.quiet).Format("15:04")
	from, to := time.Time{}.Add(s.Quiet.From).Format("15:04"), time.Time{}.Add(s.Quiet.To).Format("15:04")
	if from <= to {
		return from <= clock && clock < to
	}
	return from <= clock || clock < to
}

// walk finds the deadline a quarter of an hour at a time.
func (s sample) walk() (due time.Time, counted time.Duration) {
	due = s.from
	step := func() time.Duration {
		off := s.DaysOff.Has(due.In(s.days).Weekday())
		if due = due.Add(quarter); off {
			return 0
		}
		counted += quarter
		return quarter
	}
	for left := s.left; left > 0; left = Grace {
		for left > 0 {
			left -= step()
		}
		if !s.asleep(due) {
			break
		}
		for s.asleep(due) {
			step()
		}
	}
	return due, counted
}

func TestTheCalendarAgreesWithAWalk(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1500 {
		s := newSample(random)
		due, counted := s.walk()
		if got := s.Deadline(s.from, s.left); !got.Equal(due) {
			t.Fatalf("%v: the deadline is %v, want %v", s, got, due)
		}
		if got := s.Working(s.from, due); got != counted {
			t.Fatalf("%v: %v count, want %v", s, got, counted)
		}
		usual := s.After(s.from, counted*5/6)
		if call := s.LastCall(usual, s.from, due); s.asleep(call) || call.Before(s.from) || call.After(due) || !s.asleep(usual) && !call.Equal(usual) {
			t.Fatalf("%v: the last call is at %v, for a deadline at %v", s, call, due)
		}
	}
}

// Whatever befalls a stopwatch, it runs out when it says, outside quiet hours, and never earlier than it has said.
func TestAStopwatchKeepsItsWord(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 300 {
		s := newSample(random)
		w, now, wall := Stopwatch{Allowed: s.left}, time.Unix(1e9, 0), s.from
		var shown time.Time
		for w.Start(now); w.Left(now) > 0; {
			reading := w.Reading(now)
			w.Allowed = w.Follow(s.Calendar, now, wall)
			due := w.Deadline(now, wall)
			switch {
			case w.Reading(now) != reading:
				t.Fatalf("%v: the reading went from %v to %v", s, reading, w.Reading(now))
			case due.Before(shown) || s.asleep(due):
				t.Fatalf("%v: the deadline went from %v to %v", s, shown, due)
			case w.At(w.Allowed).Sub(now) != due.Sub(wall):
				t.Fatalf("%v: it says %v, and runs out in %v", s, due.Sub(wall), w.At(w.Allowed).Sub(now))
			}
			shown = due
			d := min(time.Duration(random.IntN(2000))*time.Minute, due.Sub(wall))
			wall = wall.Add(d)
			switch random.IntN(8) {
			case 0: // an outage
			case 1:
				w.Stop(now)
				now = now.Add(d)
				w.Start(now)
			case 2:
				now = now.Add(d)
				if w.GiveBack(d, now); w.Reading(now) != reading {
					t.Fatalf("%v: %v were not given back", s, d)
				}
			case 3:
				now, s = now.Add(d), newSample(random)
			default:
				now = now.Add(d)
			}
		}
		if !wall.Equal(shown) {
			t.Fatalf("%v: it ran out at %v, having said %v", s, wall, shown)
		}
	}
}
