package when

import (
	"regexp"
	"strings"
	"time"

	"turnkeeper/games/table"
)

const (
	errHours problem = "give two times of day, as in `23:00-08:00` or `11pm to 8am`"
	errDays  problem = "name days of the week, as in `sat sun`, `fri-sun` or `weekend`"
)

// rangeSign is any way to join the two ends of a range.
const rangeSign = `(?:[\p{Pd}−~→]+|\.\.+|to|until|till?|through|thru)`

var hoursForm = regexp.MustCompile(`^(?:from |between )?(.+?)(?: ?(?:` + rangeSign + `|and) ?)(.+)$`)

// Hours reads a stretch of every day, such as "23:00-08:00", "23-8" or "11pm to 8am", to the minute.
func Hours(typed string) (table.Hours, error) {
	m := hoursForm.FindStringSubmatch(plain(typed))
	if m == nil {
		return table.Hours{}, errHours
	}
	from, fromErr := Clock(m[1])
	to, toErr := Clock(m[2])
	if fromErr != nil || toErr != nil {
		return table.Hours{}, errHours
	}
	return table.Hours{From: from.Truncate(time.Minute), To: to.Truncate(time.Minute)}, nil
}

var (
	daysFiller = regexp.MustCompile(`\b(?:and|on|the|every|from)\b|[,;&+/、]|\b\.(?: |$)`)
	daysRange  = regexp.MustCompile(`\.? *` + rangeSign + ` *`)
	weekEnd    = regexp.MustCompile(`\bweek[ -]end`)
)

// Days reads days of the week, such as "sat sun", "Fridays and Sundays", "fri-mon" or "weekend".
func Days(typed string) (days table.Days, err error) {
	words := weekEnd.ReplaceAllString(plain(typed), "weekend")
	words = daysFiller.ReplaceAllString(daysRange.ReplaceAllString(words, "-"), " ")
	for word := range strings.FieldsSeq(words) {
		first, last, ok := dayRange(word)
		if !ok {
			return 0, errDays
		}
		for days |= 1 << first; first != last; days |= 1 << first {
			first = (first + 1) % 7
		}
	}
	if days == 0 {
		return 0, errDays
	}
	return days, nil
}

// dayRange reads one word of a list of days.
func dayRange(word string) (first, last time.Weekday, ok bool) {
	switch strings.TrimSuffix(word, "s") {
	case "weekend":
		return time.Saturday, time.Sunday, true
	case "weekday":
		return time.Monday, time.Friday, true
	}
	from, to, isRange := strings.Cut(word, "-")
	if !isRange {
		to = from
	}
	first, firstOK := dayNamed(from)
	last, lastOK := dayNamed(to)
	return first, last, firstOK && lastOK
}

// dayNamed reads a day's name or at least its first two letters, in the singular or the plural.
func dayNamed(word string) (time.Weekday, bool) {
	word = strings.TrimSuffix(word, "s")
	for d := range time.Weekday(7) {
		if len(word) >= 2 && strings.HasPrefix(strings.ToLower(d.String()), word) {
			return d, true
		}
	}
	return 0, false
}
