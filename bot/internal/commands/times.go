package commands

import (
	"slices"
	"time"

	"turnkeeper/bot/internal/when"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
)

// unreadable refuses an option, for a cause that does not quote it.
func unreadable(option string, cause error) error {
	return refuse("I could not read `%s`: %v.", option, cause)
}

func meansOff(typed string) bool {
	return slices.Contains([]string{"off", "no", "none", "false", "clear", "cancel"}, when.Words(typed))
}

// ownNow returns the time in the zone of whoever is asking.
func (r *request) ownNow() (time.Time, error) {
	own, err := r.ownSettings()
	if err != nil {
		return time.Time{}, err
	}
	return r.localNow(own)
}

// readTime reads an option that is a length, which may be negative, or a moment to come.
func readTime(option, typed string, now time.Time) (when.Time, error) {
	t, err := when.Read(typed, now)
	switch {
	case err != nil:
		return t, unreadable(option, err)
	case t.Moment.IsZero():
		return t, checkLength(option, t.Length.Abs())
	}
	return t, checkEnd(option, t.Moment, now)
}

func checkLength(option string, d time.Duration) error {
	if d < time.Second || d > table.MaxTime {
		return refuse("`%s` must be from a second to a year, such as `36h` or `2 days`.", option)
	}
	return nil
}

func checkEnd(option string, end, now time.Time) error {
	if !end.After(now) || end.Sub(now) > table.MaxTime {
		return refuse("`%s` must end in the future, and within a year, but I read that as %s. Try `3 days` or `tomorrow 9pm`.", option, text.When(end))
	}
	return nil
}

// deadline reads the time for each move at a new table, or 0 if it was not given.
func (r *request) deadline() (time.Duration, error) {
	typed := r.text("deadline")
	if typed == "" {
		return 0, nil
	}
	d, err := when.Length(typed)
	if err == nil {
		return d, checkLength("deadline", d)
	}
	if _, momentErr := when.Read(typed, r.Clock.Now().Wall); momentErr == nil {
		return 0, table.Refusal("`deadline` is the time for every move, so it takes a length such as `36h` or `2 days`, and not a moment. " +
			"Once play has begun, `/host extend` can move one deadline to a moment.")
	}
	return 0, unreadable("deadline", err)
}

// readAway reads an absence. Both times are zero for none, and from is unless it is booked ahead.
func readAway(typed string, now time.Time) (from, until time.Time, err error) {
	if meansOff(typed) || when.Words(typed) == "back" {
		return from, until, nil
	}
	from, until, err = when.Period(typed, now)
	if err != nil {
		return from, until, unreadable("away", err)
	}
	return from.UTC(), until.UTC(), checkEnd("away", until, now)
}

// wordAbsence says when an absence is. One that ends with a date does not
// include that day, which people could not tell from a timestamp at a glance.
func wordAbsence(s table.Settings, now time.Time) string {
	words := "until " + text.When(s.AwayUntil)
	if s.AwayFrom.After(now) {
		words = "from " + text.When(s.AwayFrom) + " " + words
	}
	if end := s.AwayUntil.In(now.Location()); end.Hour() == 0 && end.Minute() == 0 {
		words += ", so you are back as " + end.Format("Monday 2 January") + " begins"
	}
	return words
}
