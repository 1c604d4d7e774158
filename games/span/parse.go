// Package span reads and writes lengths of time in people's own words.
package span

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"

	"turnkeeper/games/text"
)

const day = 24 * time.Hour

// A problem is why a text is no length of time. It never quotes the text, so
// it is safe to show anywhere.
type problem string

func (p problem) Error() string { return string(p) + "; try 36h, 2 days, 1d 12h or 90 min" }

const (
	errEmpty    problem = "no length of time is given"
	errNoUnit   problem = "every number needs a unit"
	errNoNumber problem = "every unit needs a number before it"
	errUnit     problem = "the units are seconds, minutes, hours, days and weeks"
	errCalendar problem = "months and years differ in length, so count in days or weeks"
	errComma    problem = "a comma in a number can be read two ways, so write 1.5h or 1500h"
	errColon    problem = "a colon could mean hours or minutes, so name the units"
	errTooLong  problem = "that length of time is too long"
	errNonsense problem = "that does not read as a length of time"
)

var (
	token        = regexp.MustCompile(`\d*\.?\d+|\pL+\.?|\S`)
	commaInDigit = regexp.MustCompile(`\d,\d`)
	colonInDigit = regexp.MustCompile(`\d ?: ?\d`)
	half         = regexp.MustCompile(`\b(?:a )?half\b(?:-|(?: of)? an?\b)?`)
	filler       = regexp.MustCompile(`^(and|[,&])$`)
	numeral      = regexp.MustCompile(`^\d*\.?\d+$`)
	word         = regexp.MustCompile(`^\pL`)
)

// Parse reads a length of time as people type it: "36h", "1.5 days", "a week",
// "half a day", "1 day, 2 hours and 5 mins", with or without a leading sign. A
// day is 24 hours. The error is a clause that names the cause and gives examples.
func Parse(typed string) (time.Duration, error) {
	typed = strings.Join(strings.Fields(strings.ToLower(text.Fold(typed))), " ")
	switch {
	case typed == "":
		return 0, errEmpty
	case commaInDigit.MatchString(typed):
		return 0, errComma
	case colonInDigit.MatchString(typed):
		return 0, errColon
	}

	tokens := token.FindAllString(half.ReplaceAllString(typed, "half "), -1)
	switch tokens[0] {
	case "-", "−", "–": // phones turn a hyphen into a minus or a dash
		total, err := sum(tokens[1:])
		return -total, err
	case "+":
		return sum(tokens[1:])
	}
	return sum(tokens)
}

// sum adds up pairs of an amount and a unit. It counts in exact fractions, so
// that 0.1h is six minutes to the nanosecond and nothing wraps round.
func sum(tokens []string) (time.Duration, error) {
	total := new(big.Rat)
	for {
		length, rest, err := term(tokens)
		if err != nil {
			return 0, err
		}
		total.Add(total, length)
		tokens = rest
		for len(tokens) > 0 && filler.MatchString(tokens[0]) {
			tokens = tokens[1:]
		}
		if len(tokens) == 0 {
			break
		}
	}
	nanoseconds := new(big.Int).Quo(total.Num(), total.Denom())
	if !nanoseconds.IsInt64() {
		return 0, errTooLong
	}
	return time.Duration(nanoseconds.Int64()), nil
}

// term returns the nanoseconds that the first amount and unit stand for, and the tokens after them.
func term(tokens []string) (*big.Rat, []string, error) {
	if len(tokens) == 0 {
		return nil, nil, errEmpty
	}
	count, ok := amount(tokens[0])
	if !ok {
		if _, err := unit(tokens[0]); err == nil {
			return nil, nil, errNoNumber
		}
		return nil, nil, errNonsense
	}
	tokens = tokens[1:]
	if andAHalf(tokens) { // "two and a half hours"
		count, tokens = count.Add(count, big.NewRat(1, 2)), tokens[2:]
	}
	if len(tokens) == 0 || numeral.MatchString(tokens[0]) {
		return nil, nil, errNoUnit
	}
	size, err := unit(tokens[0])
	if err != nil {
		return nil, nil, err
	}
	tokens = tokens[1:]
	if len(tokens) == 2 && andAHalf(tokens) { // "two hours and a half"
		count, tokens = count.Add(count, big.NewRat(1, 2)), nil
	}
	return count.Mul(count, big.NewRat(int64(size), 1)), tokens, nil
}

func andAHalf(tokens []string) bool {
	return len(tokens) >= 2 && filler.MatchString(tokens[0]) && tokens[1] == "half"
}

func amount(text string) (*big.Rat, bool) {
	switch text {
	case "a", "an":
		text = "one"
	case "half":
		text = "0.5"
	}
	for n, name := range strings.Fields("zero one two three four five six seven eight nine ten eleven twelve") {
		if text == name {
			text = strconv.Itoa(n)
		}
	}
	if !numeral.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func unit(text string) (time.Duration, error) {
	switch strings.TrimSuffix(text, ".") {
	case "ns":
		return time.Nanosecond, nil
	case "us", "μs":
		return time.Microsecond, nil
	case "ms":
		return time.Millisecond, nil
	case "s", "sec", "secs", "second", "seconds":
		return time.Second, nil
	case "m", "min", "mins", "minute", "minutes":
		return time.Minute, nil
	case "h", "hr", "hrs", "hour", "hours":
		return time.Hour, nil
	case "d", "day", "days":
		return day, nil
	case "w", "wk", "wks", "week", "weeks":
		return 7 * day, nil
	case "mo", "mos", "mth", "mths", "month", "months", "y", "yr", "yrs", "year", "years":
		return 0, errCalendar
	}
	if word.MatchString(text) {
		return 0, errUnit
	}
	return 0, errNonsense
}
