package commands

import (
	"time"

	"turnkeeper/bot/internal/when"
	"turnkeeper/games/span"
	"turnkeeper/games/table"
)

const maxQuiet = 12 * time.Hour

// quietHours reads the option quiet.
func (r *request) quietHours() (none table.Hours, err error) {
	if meansOff(r.text("quiet")) {
		return none, nil
	}
	hours, err := when.Hours(r.text("quiet"))
	switch {
	case err != nil:
		return none, unreadable("quiet", err)
	case hours.Length() == 0:
		return none, table.Refusal("Those quiet hours begin and end at the same time. Give two times, as in `23:00-08:00`, or `off`.")
	case hours.Length() > maxQuiet:
		return none, refuse("I read that as %s, which is %s, and quiet hours can last at most %s. For a night, write it as `23:00-08:00` or `11pm to 8am`.",
			wordHours(hours), span.Format(hours.Length()), span.Format(maxQuiet))
	}
	return hours, nil
}

func wordHours(h table.Hours) string {
	return time.Time{}.Add(h.From).Format("15:04") + " to " + time.Time{}.Add(h.To).Format("15:04")
}

func describeQuiet(h table.Hours) string {
	if h.Length() == 0 {
		return "none"
	}
	return wordHours(h) + ", in that zone. A deadline that would fall then comes two hours after they end, and a prod then has no push notification"
}

// daysOff reads the option days_off.
func (r *request) daysOff() (table.Days, error) {
	if typed := r.text("days_off"); typed == "" || meansOff(typed) {
		return 0, nil
	}
	days, err := when.Days(r.text("days_off"))
	switch {
	case err != nil:
		return 0, unreadable("days_off", err)
	case len(days.Names()) == 7:
		return 0, table.Refusal("With all seven days off, no deadline would ever come. Leave at least one day out of `days_off`.")
	}
	return days, nil
}
