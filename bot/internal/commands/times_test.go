package commands

import (
	"strings"
	"testing"
	"time"
)

func TestParseAway(t *testing.T) {
	now := time.Date(2026, time.December, 25, 15, 0, 0, 0, time.UTC) // a Friday
	for want, spellings := range map[string][]string{
		"2027-01-05 00:00": {"2027-01-05", "2027-1-5", "2027/01/05", "5 Jan", " until the 5th of January ", "JAN 05", "Jan. 5", "January 5, 2027", "5 jan 2027"},
		"2026-12-28 00:00": {"Monday", "next mon", "until monday", "28 dec"},
		"2027-01-01 00:00": {"friday", "1st Jan"},
		"2026-12-31 00:00": {"thurs"},
		"2027-09-05 00:00": {"Sept 5", "5 September"},
		"2026-12-26 00:00": {"Tomorrow"},
		"2026-12-28 15:00": {"3 days", "for 72h", "2d 24h", "2 days, 24 hours"},
		"2027-01-05 09:30": {"2027-01-05 09:30", "2027-01-05T10:30:00+01:00"},
		"0001-01-01 00:00": {"off", " OFF ", "back", "no"},
	} {
		for _, text := range spellings {
			if got, err := parseAway(text, now); err != nil || got.Format("2006-01-02 15:04") != want {
				t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
			}
		}
	}
	for text, want := range map[string]string{
		"01/02/2027": "day first or month first",
		"5.1.":       "day first or month first",
		"3":          "`3 days`",
		"whenever":   "`3 days`",
		"31 Feb":     "`5 Jan`",
		"2020-01-01": "in the future",
		"25 Dec":     "in the future",
		"20 Dec":     "in the future",
		"-2h":        "in the future",
		"400 days":   "within a year",
	} {
		if _, err := parseAway(text, now); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a refusal with %q", text, err, want)
		}
	}
}
