package span

import (
	"time"

	"turnkeeper/games/text"
)

// mostHours is the longest time that players count in hours, as the forum
// rules do.
const mostHours = 96 * time.Hour

// Format words a length of time for players, in at most two units and rounded
// to the smaller: "90 minutes", "2 hours 5 minutes", "96 hours", "7 days".
// [Parse] reads it back.
func Format(d time.Duration) string {
	sign := ""
	if d.Round(time.Second) < 0 {
		sign = "-"
	}
	switch d = round(d.Abs()); {
	case d > mostHours:
		return sign + pair(d, day, "day", time.Hour, "hour")
	case d >= 2*time.Hour || d == time.Hour:
		return sign + pair(d, time.Hour, "hour", time.Minute, "minute")
	case d >= 2*time.Minute || d == time.Minute:
		return sign + pair(d, time.Minute, "minute", time.Second, "second")
	default:
		return sign + text.Count(int(d/time.Second), "second")
	}
}

func round(d time.Duration) time.Duration {
	switch {
	case d > mostHours:
		return d.Round(time.Hour)
	case d > time.Hour:
		return d.Round(time.Minute)
	default:
		return d.Round(time.Second)
	}
}

func pair(d, large time.Duration, largeName string, small time.Duration, smallName string) string {
	words := text.Count(int(d/large), largeName)
	if rest := d % large / small; rest > 0 {
		words += " " + text.Count(int(rest), smallName)
	}
	return words
}
