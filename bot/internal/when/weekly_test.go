package when

import (
	"strings"
	"testing"
	"time"

	"turnkeeper/games/table"
)

func TestHoursAsPeopleTypeThem(t *testing.T) {
	night := table.Hours{From: 23 * time.Hour, To: 8 * time.Hour}
	for _, typed := range []string{
		"23:00-08:00", "23-8", "11pm to 8am", "23:00 – 08:00", "23:00—8:00", "11 P.M. until 8 A.M.", "from 11pm till 8",
		"between 23 and 8", "2300-0800", "２３：００～０８：００", " 23.00 - 8.00 ", "23..8",
	} {
		if got, err := Hours(typed); got != night || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "23", "23-", "-8", "25-8", "23-8-9", "night", "23-8 on Mondays", "11pm to 8am EST"} {
		if got, err := Hours(typed); err == nil {
			t.Errorf("%q was read as %v", typed, got)
		}
	}
}

func TestDaysAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Saturday Sunday": {
			"sat sun", "Sun, Sat", "weekend", "the week-end", "on weekends", "Saturdays & Sundays", "sat/sun", "sa+su", "Sat. and Sun.",
			"sat-sun", "Sat.–Sun.", "ＳＡＴ ＳＵＮ", "saturday to sunday", "sat sat sun",
		},
		"Monday Friday Saturday Sunday":            {"fri-mon", "Friday through Monday", "from fri until mon", "mon, fri - sun"},
		"Tuesday Wednesday Thursday":               {"tues weds thurs", "tu..th"},
		"Monday Tuesday Wednesday Thursday Friday": {"weekdays"},
		"": {"", "s", "and", "sat sunny", "sat-", "fri-sat-sun", "6 7", "not sat", "sat to weekend"},
	} {
		for _, typed := range spellings {
			if days, err := Days(typed); strings.Join(days.Names(), " ") != want || (err != nil) != (want == "") {
				t.Errorf("%q: got %v, %v", typed, days.Names(), err)
			}
		}
	}
}
