package when

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

const minute = "2006-01-02 15:04"

// friday is 15:00 on Friday 25 December 2026, in a zone.
func friday(t testing.TB, zone string) time.Time {
	t.Helper()
	loc, err := time.LoadLocation(zone)
	if err != nil {
		t.Fatal(err)
	}
	return time.Date(2026, time.December, 25, 15, 0, 0, 0, loc)
}

func TestRead(t *testing.T) {
	for _, zone := range []string{"UTC", "Pacific/Auckland", "America/Los_Angeles"} {
		now := friday(t, zone)
		for want, texts := range map[string][]string{
			"2027-01-05 00:00": {"2027-01-05", "2027-1-5", "2027/01/05", "5 Jan", " until the 5th of January ", "JAN 05", "Jan. 5", "January 5, 2027", "5 jan 2027", "5jan", "5-Jan-2027", "Tue, 5 Jan"},
			"2027-01-05 09:30": {"2027-01-05 09:30", "2027-01-05T09:30", "5 Jan 9:30", "Jan 5 at 9.30", "9:30am on 5 Jan"},
			"2026-12-28 00:00": {"Monday", "next mon", "until monday", "for Monday", "28 dec", "this Monday", "Sunday midnight"},
			"2027-01-01 00:00": {"friday", "1st Jan"},
			"2027-01-01 21:00": {"next Friday 9pm"},
			"2026-12-25 21:00": {"Friday 9pm", "9pm", "21:00", "at 21", "tonight at 9 p.m.", "today 21"},
			"2026-12-26 09:00": {"9am", "09:00", "until 9:00", "tomorrow 9", "sat @ 9"},
			"2026-12-26 21:00": {"tomorrow 9pm", "9 PM tomorrow", "Tomorrow, at ９ｐｍ"},
			"2026-12-26 00:00": {"Tomorrow", "midnight"},
			"2026-12-31 00:00": {"thurs"},
			"2027-09-05 00:00": {"Sept 5", "5 September"},
			"2026-11-25 00:00": {"25 Nov"},
			"2027-11-24 00:00": {"24 Nov"},
			"2026-12-28 15:00": {"3 days", "for 72h", "2d 24h", "2 days, 24 hours", "for the next 3 days", "3 days from now"},
			"2026-12-25 16:30": {"in 1h30m", "an hour and a half"},
			"2026-12-26 03:00": {"half a day", "１２h"},
		} {
			for _, text := range texts {
				got, err := Read(text, now)
				if err != nil || got.From(now).Format(minute) != want {
					t.Errorf("%q in %s: got %v, %v; want %s", text, zone, got, err, want)
				}
			}
		}
	}
}

func TestReadInAnotherZone(t *testing.T) {
	now := friday(t, "Asia/Tokyo")
	want := time.Date(2026, time.December, 28, 14, 0, 0, 0, time.UTC)
	for _, text := range []string{
		"Monday 9am EST", "9am ET Monday", "mon 9am (est)", "Monday 9am New York time", "Monday 3pm in Paris", "Monday 16:00 UTC+2",
		"28 Dec 19:30 UTC+5:30", "2026-12-28T15:00:00+01:00", "<t:1798466400>", "until <t:1798466400:R>",
	} {
		if got, err := Read(text, now); err != nil || !got.Moment.Equal(want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestDaylightSaving(t *testing.T) {
	for text, want := range map[string]string{
		"14 Mar 2:30am New York": "2027-03-14T03:30:00-04:00",
		"7 Nov 1:30am New York":  "2027-11-07T01:30:00-04:00",
		"28 Mar 2:30am Paris":    "2027-03-28T03:30:00+02:00",
		"31 Oct 2:30am Paris":    "2027-10-31T02:30:00+02:00",
		"5 Sep Santiago":         "2027-09-05T01:00:00-03:00",
		"1 July 9am EST":         "2027-07-01T09:00:00-04:00",
	} {
		if got, err := Read(text, friday(t, "UTC")); err != nil || got.Moment.Format(time.RFC3339) != want {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for want, texts := range map[string][]string{
		string(errDayOrMonth): {"3/4", "01/02/2027", "5.1.", "until 3/4 9pm", "3-4", "3/4 to 5/4"},
		string(errColon):      {"1:30", "in 12:30", "for 1:30"},
		string(errNoMonth):    {"until the 5th"},
		string(errNoSuchDay):  {"31 Feb", "29 Feb", "2027-13-01", "0 Jan"},
		string(errWeekday):    {"Monday 5 Jan"},
		string(errClock):      {"Monday 25:00", "13pm"},
		string(errTonight):    {"tonight", "tonight at 9"},
		string(errLeftOver):   {"Monday or so", "Monday Tuesday", "tomorrow 9pm 10pm", "5 Jan 27", "Monday +2", "Monday evening"},
		string(errBackwards):  {"10 Jan to 5 Jan", "5 Jan to 5 Jan", "Monday for -2h"},
		"IST is ambiguous":    {"Monday 9am IST"},
		"needs a unit":        {"3", "1.5", "1h30"},
		"a comma in a number": {"1,5h"},
		"`5 Jan`":             {"whenever", "", "not Monday", "EST", "2 days ago", "2 to 3 days"},
	} {
		for _, text := range texts {
			if _, _, err := Period(text, friday(t, "UTC")); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v; want %q", text, err, want)
			}
		}
	}
}

func TestPeriod(t *testing.T) {
	const begun = "0001-01-01 00:00"
	now := friday(t, "Europe/Paris")
	for want, texts := range map[[2]string][]string{
		{"2027-01-05 00:00", "2027-01-10 00:00"}: {
			"5 Jan to 10 Jan", "from 5 Jan until 10 Jan", "5 Jan – 10 Jan", "5 jan-10 jan", "5-10 Jan", "from the 5th to the 10th of January",
			"Jan 5-10", "2027-01-05 - 2027-01-10", "5 Jan for 5 days", "5 Jan to Sunday",
		},
		{"2026-12-31 00:00", "2027-01-04 00:00"}: {"Thursday to Monday", "thu-mon", "31 Dec to 4 Jan"},
		{"2026-12-26 09:00", "2026-12-26 11:00"}: {"9am to 11am", "tomorrow 8am to 10am UTC"},
		{begun, "2026-12-28 00:00"}:              {"Monday", "Friday to Monday", "today to Monday", "20 Dec to 28 Dec", "from now until Monday"},
	} {
		for _, text := range texts {
			from, until, err := Period(text, now)
			if !from.IsZero() {
				from = from.In(now.Location())
			}
			if got := [2]string{from.Format(minute), until.In(now.Location()).Format(minute)}; got != want || err != nil {
				t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

// Whatever a zone's clocks show at a moment reads back as the first moment that
// they show it, and one more word, anywhere, spoils it.
func TestMomentsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	zones := []string{"UTC", "Europe/London", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu", "Pacific/Kiritimati"}
	layouts := []string{minute, "2 Jan 15:04", "January 2, 2006 at 3:04 PM", "3:04pm on Mon 2 Jan"}
	for range 2000 {
		now := friday(t, zones[random.IntN(len(zones))]).Add(time.Duration(random.IntN(1e6)) * time.Minute)
		want := now.Add(time.Duration(random.IntN(330*24*60)) * time.Minute)
		text := want.Format(layouts[random.IntN(len(layouts))])
		got, err := Read(text, now)
		if err != nil || got.Moment.Format(minute) != want.Format(minute) || got.Moment.After(want) {
			t.Fatalf("%q at %v: got %v, %v; want %v", text, now, got, err, want)
		}
		words := strings.Fields(text)
		i := random.IntN(len(words) + 1)
		spoilt := fmt.Sprint(strings.Join(words[:i], " "), " maybe ", strings.Join(words[i:], " "))
		if _, until, err := Period(spoilt, now); err == nil {
			t.Fatalf("%q was read as %v", spoilt, until)
		}
	}
}

func FuzzPeriod(f *testing.F) {
	for _, text := range []string{"in 1h30m", "Monday 9am EST", "5 Jan to 10 Jan", "5-10 Jan", "<t:1798466400:R>", "3/4", "fri for 2 days"} {
		f.Add(text)
	}
	now := friday(f, "America/Santiago")
	f.Fuzz(func(t *testing.T, text string) {
		from, until, err := Period(text, now)
		if err == nil && !from.IsZero() && (!from.After(now) || !until.After(from)) {
			t.Fatalf("%q runs from %v until %v", text, from, until)
		}
		_, _, err = Period(text+" <@1>", now)
		if err == nil || strings.Contains(err.Error(), "<@") {
			t.Fatalf("%q with a mention after it: %v", text, err)
		}
	})
}
