package commands

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"turnkeeper/games/span"
	"turnkeeper/games/table"
)

// duration reads an option that is a length of time, or 0 if it was not given.
// Only a signed one may be negative.
func (r *request) duration(name string, signed bool) (time.Duration, error) {
	if r.text(name) == "" {
		return 0, nil
	}
	d, err := span.Parse(r.text(name))
	switch {
	case err != nil:
		return 0, unreadable(name, err)
	case d.Abs() < time.Second || d.Abs() > table.MaxTime || d < 0 && !signed:
		return 0, refuse("`%s` must be from a second to a year, such as `36h` or `2 days`.", name)
	}
	return d, nil
}

// unreadable refuses an option, for a cause that does not quote it.
func unreadable(option string, cause error) error {
	return refuse("I could not read `%s`: %v.", option, cause)
}

func meansOff(typed string) bool {
	return slices.Contains([]string{"off", "no", "none", "false", "clear", "cancel"}, folded(typed))
}

var (
	dateFiller  = regexp.MustCompile(`^(?:for|until|till|til|to) |\b(?:the|of|next|on)\b|,`)
	ordinal     = regexp.MustCompile(`\b(\d\d?)(?:st|nd|rd|th)\b`)
	numericDate = regexp.MustCompile(`^\d\d?[/.-]\d\d?(?:[/.-]\d*)?$`)
)

// parseAway reads when an absence ends: a length of time, or a date, which
// begins at midnight UTC. It is zero for no absence.
func parseAway(text string, now time.Time) (time.Time, error) {
	text = dateFiller.ReplaceAllString(folded(text), " ")
	text = strings.Join(strings.Fields(ordinal.ReplaceAllString(text, "$1")), " ")
	if meansOff(text) || text == "back" {
		return time.Time{}, nil
	}
	until, ok := parseDate(text, now)
	if d, err := span.Parse(text); !ok && err == nil {
		until, ok = now.Add(d), true
	}
	switch {
	case !ok && numericDate.MatchString(text):
		return time.Time{}, table.Refusal("That date could be day first or month first. Name the month, as in `5 Jan`, or write `2027-01-05`.")
	case !ok:
		return time.Time{}, table.Refusal("I could not read `away`. Give a date such as `5 Jan` or `2027-01-05`, a length of time such as `3 days`, or `off`.")
	case !until.After(now) || until.Sub(now) > table.MaxTime:
		return time.Time{}, table.Refusal("`away` must end in the future, and within a year. Try `3 days`, or `off` if you are back.")
	}
	return until.UTC(), nil
}

// parseDate reads a date in lower case. Without a year it is the next such day.
func parseDate(text string, now time.Time) (time.Time, bool) {
	text = strings.NewReplacer(". ", " ", "september", "sep", "sept", "sep").Replace(text)
	for _, layout := range []string{time.RFC3339, "2006-1-2 15:04", "2006-1-2", "2006/1/2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"} {
		if date, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return date, true
		}
	}
	today := now.UTC().Truncate(24 * time.Hour)
	if text == "tomorrow" {
		return today.AddDate(0, 0, 1), true
	}
	// A day of the last month is more likely a slip than a wish to be away for a year.
	for days := -30; days <= 335; days++ {
		day := today.AddDate(0, 0, days)
		if days > 0 && len(text) >= 3 && strings.HasPrefix(strings.ToLower(day.Weekday().String()), text) {
			return day, true
		}
		for _, layout := range []string{"2 Jan", "02 Jan", "2 January", "02 January", "Jan 2", "Jan 02", "January 2", "January 02"} {
			if strings.EqualFold(text, day.Format(layout)) {
				return day, true
			}
		}
	}
	return time.Time{}, false
}
