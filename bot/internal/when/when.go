// Package when reads times as people type them: a length, a moment, a period or
// a time of day. It reads every word or fails. Its errors are clauses that name
// the cause and never quote the text, so they are safe to show anywhere.
package when

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

const day = 24 * time.Hour

// A problem is why a text is no time.
type problem string

func (p problem) Error() string { return string(p) }

const (
	errNoMoment   problem = "that is no moment; write one as `5 Jan`, `Monday` or `tomorrow 9pm`"
	errClock      problem = "that is no time of day; write one as `23:00`, `11pm` or `noon`"
	errDayOrMonth problem = "that date is ambiguous, as it could be day first or month first; name the month, as in `5 Jan`, or write `2027-01-05`"
	errColon      problem = "that is ambiguous, as it could be a length or a time of day; write `1h30m` or `1:30pm`"
	errNoMonth    problem = "that day needs its month, as in `5 Jan`"
	errNoSuchDay  problem = "that month has no such day; write a date as `5 Jan` or `2027-01-05`"
	errWeekday    problem = "that date falls on another day of the week; give just one of the two"
	errTonight    problem = "tonight needs an hour of the evening, as in `tonight 9pm`"
	errLeftOver   problem = "I understood only a part of that; give one day, a time of day and perhaps a zone, as in `Monday 9am EST`"
	errBackwards  problem = "that does not end after it begins; a date means the start of its day, so end with the day on which you are back"
)

// A Time is a length of time, or a moment.
type Time struct {
	Length time.Duration
	Moment time.Time // zero for a length
}

// From returns the moment, or the end of the length if it begins at start.
func (t Time) From(start time.Time) time.Time {
	if t.Moment.IsZero() {
		return start.Add(t.Length)
	}
	return t.Moment
}

// Read reads a length, or a moment in the zone of now. Either may lie in the past.
func Read(typed string, now time.Time) (Time, error) {
	length, lengthErr := Length(typed)
	if lengthErr == nil {
		return Time{Length: length}, nil
	}
	m, err := parseMoment(plain(typed))
	if errors.Is(err, errNoMoment) {
		return Time{}, fmt.Errorf("%w, or a moment such as `5 Jan` or `tomorrow 9pm`", lengthErr)
	}
	if err != nil {
		return Time{}, err
	}
	at, err := m.resolve(now, now)
	return Time{Moment: at}, err
}

var (
	leadIn  = regexp.MustCompile(`^(?:for|in|by|until|till|til|to) `)
	filler  = regexp.MustCompile(`\b(?:the|of|next|on)\b`)
	ordinal = regexp.MustCompile(`\b(\d\d?)(?:st|nd|rd|th)\b`)
	comma   = regexp.MustCompile(`(^|\D),+|,+(\D|$)`) // one between digits may be a decimal point
)

// Length reads a length of time, with the words that people put around one.
func Length(typed string) (time.Duration, error) {
	words := comma.ReplaceAllString(plain(typed), "$1 $2")
	return span.Parse(strings.TrimSuffix(bare(words), " from now"))
}

// Words returns a text in lower case, without its commas or what is there only for grammar.
func Words(typed string) string { return bare(strings.ReplaceAll(plain(typed), ",", " ")) }

// bare drops the words and endings that are there only for grammar.
func bare(words string) string {
	words = filler.ReplaceAllString(leadIn.ReplaceAllString(words, ""), " ")
	return oneSpace(ordinal.ReplaceAllString(words, "$1"))
}

// plain is a text without what makes no difference to its meaning.
func plain(typed string) string { return oneSpace(strings.ToLower(text.Fold(typed))) }

func oneSpace(words string) string { return strings.Join(strings.Fields(words), " ") }
