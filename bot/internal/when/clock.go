package when

import (
	"regexp"
	"strconv"
	"time"
)

const clockPattern = `(?:(?:12 ?)?(noon|midday|midnight)|(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d))?)?(?: ?([ap])\.?m\.?| ?o'?clock)?)`

var clockForm = regexp.MustCompile(`^` + clockPattern + `$`)

// Clock reads a time of day, such as "23:00", "11pm", "8" or "noon", as what a
// clock shows past midnight: under 24 hours. A bare hour is on the 24-hour clock.
func Clock(typed string) (time.Duration, error) {
	d, err := clock(plain(typed))
	return d % day, err
}

// clock gives 24 hours for "midnight" and "24:00", which end their day.
func clock(words string) (time.Duration, error) {
	m := clockForm.FindStringSubmatch(words)
	if m == nil {
		return 0, errClock
	}
	name, hour, minute, second, half := m[1], number(m[2]), number(m[3]), number(m[4]), m[5]
	switch {
	case name == "midnight":
		return day, nil
	case name != "":
		return day / 2, nil
	case minute > 59 || second > 59 || half != "" && (hour < 1 || hour > 12):
		return 0, errClock
	case half == "a":
		hour %= 12
	case half == "p":
		hour = hour%12 + 12
	}
	d := time.Duration((hour*60+minute)*60+second) * time.Second
	if d > day {
		return 0, errClock
	}
	return d, nil
}

// number reads digits that a pattern has matched. None make 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
