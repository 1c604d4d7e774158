package zone

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestFind(t *testing.T) {
	for want, texts := range map[string][]string{
		"America/New_York":       {"America/New_York", "america/new york", " NEW  YORK ", "new_york", "Boston", "est", "Eastern Time"},
		"America/Sao_Paulo":      {"São Paulo", "sao paulo"},
		"America/Port-au-Prince": {"port au prince"},
		"America/St_Johns":       {"St. John’s"},
		"Asia/Kolkata":           {"Mumbai", "UTC+5:30", "+0530"},
		"Etc/GMT-2":              {"UTC+2", "gmt +02:00", "+2", "ＵＴＣ＋２", "Etc/GMT-2"},
		"Etc/GMT+5":              {"UTC-5", "UTC−5"},
		"UTC":                    {"utc", "GMT", "UTC-0"},
	} {
		for _, text := range texts {
			if got, err := Find(text); got != want || err != nil {
				t.Errorf("Find(%q) = %q, %v; want %q", text, got, err, want)
			}
		}
	}
	for want, texts := range map[string][]string{
		"no time zone that I know": {"", "Local", "Narnia", "../UTC", "Europe", "West"},
		"ambiguous":                {"IST", "cst"},
		"offset":                   {"UTC+15", "UTC-13", "UTC+2:10"},
	} {
		for _, text := range texts {
			if got, err := Find(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("Find(%q) = %q, %v; want an error with %q", text, got, err, want)
			}
		}
	}
}

func TestEveryZoneLoadsAndReadsBack(t *testing.T) {
	all := strings.Fields(names)
	for _, p := range places() {
		all = append(all, p.Zone)
	}
	for _, meanings := range ambiguous {
		all = append(all, meanings...)
	}
	for _, name := range all {
		if _, err := time.LoadLocation(name); err != nil {
			t.Error(err)
		}
		if got, err := Find(name); got != name {
			t.Errorf("Find(%q) = %q, %v", name, got, err)
		}
		if got, err := Find(Label(name)); got != name && got != "UTC" {
			t.Errorf("%s is shown as %q, which reads as %q, %v", name, Label(name), got, err)
		}
	}
}

func TestOffsetsHoldAllYear(t *testing.T) {
	offsets := []string{"-12:00", "+14:00"}
	for offset := range fractional {
		offsets = append(offsets, offset[:1]+"0"+offset[1:])
	}
	for _, offset := range offsets {
		name, _ := Find("UTC" + offset)
		loc, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, month := range []time.Month{time.January, time.July} {
			if got := time.Date(2026, month, 1, 0, 0, 0, 0, loc).Format("-07:00"); got != offset {
				t.Errorf("UTC%s is %q, which is at %s in %v", offset, name, got, month)
			}
		}
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string][]string{
		"":         {"UTC", "New York", "Chicago"},
		"ZÜR":      {"Zurich"},
		"angeles":  {"Los Angeles"},
		"europe/l": {"London", "Lisbon", "Ljubljana"},
		"ist":      {"Kolkata", "Dublin", "Jerusalem"},
		"utc+2":    {"UTC+2"},
		"narnia":   nil,
	} {
		var got []string
		for _, p := range Suggest(typed, 3) {
			got = append(got, p.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("Suggest(%q) = %q; want %q", typed, got, want)
		}
	}
}
