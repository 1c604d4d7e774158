package span

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestParse(t *testing.T) {
	for want, texts := range map[time.Duration][]string{
		36 * time.Hour:               {"36h", "３６ｈ", "3\u200b6 𝐡𝐨𝐮𝐫𝐬", "36 H", " 36\u00a0hours\r\n", "1d 12h", "1d12h", "12h 1d", "1d,12h", "1.5 days", "+36h", "+ 036 hrs."},
		2 * day:                      {"2 days", "2day", "Two Days", "48h"},
		4 * day:                      {"4D", "4\td"},
		7 * day:                      {"a week", "1w", "one wk"},
		90 * time.Minute:             {"90 min", "90 min.", "1.5h", "1h30m0s", "an hour & 30 minutes", "5400s", "an hour and a half", "one and a half hours", "1 hour and half an hour"},
		12 * time.Hour:               {"half a day", "Half of a day", "a half-day", "half day"},
		6 * time.Minute:              {"0.1h", ".1 hour"},
		26*time.Hour + 5*time.Minute: {"1 day, 2 hours and 5 mins", "1 day, 2 hours, and 5 mins"},
		-2 * time.Hour:               {"-2h", "− 2 hours", "–1h 60m"},
		1500 * time.Microsecond:      {"1.5ms", "1500µs", "1500us"},
		0:                            {"0s", "-0 days"},
		math.MaxInt64:                {"2562047h47m16.854775807s"},
	} {
		for _, text := range texts {
			if got, err := Parse(text); got != want || err != nil {
				t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for want, texts := range map[problem][]string{
		errEmpty:    {"", " \n", "-"},
		errNoUnit:   {"36", "0", "1.5", "-3", "1h30", "1 000 hours", "1.2.3h", "1 1/2 hours", "half", "two and a half"},
		errNoNumber: {"hours", "1 day hours"},
		errUnit:     {"3 fortnights", "1e3h", "0x10h", "half a loaf"},
		errCalendar: {"1 month", "2mo", "a year", "1d 2 Months"},
		errComma:    {"1,5h", "1,000 hours"},
		errColon:    {"1:30", "1:30h", "01 : 30 : 00"},
		errTooLong:  {"300000 days", "2562047h47m16.854775808s", "100000d 100000d", "-" + strings.Repeat("9", 400) + "s"},
		errNonsense: {"soon", "@everyone", "2 days ago", "2d - 1h", "--2h", "1-2 days", "1/2 day", "and 2h", "\xff"},
	} {
		for _, text := range texts {
			if got, err := Parse(text); got != 0 || !errors.Is(err, want) {
				t.Errorf("Parse(%q) = %v, %v; want the error %q", text, got, err, want)
			}
		}
	}
}

func TestFormat(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0:                             "0 seconds",
		-time.Millisecond:             "0 seconds",
		time.Second:                   "1 second",
		30 * time.Second:              "30 seconds",
		time.Minute:                   "1 minute",
		90 * time.Second:              "90 seconds",
		121 * time.Second:             "2 minutes 1 second",
		time.Hour - time.Millisecond:  "1 hour",
		time.Hour:                     "1 hour",
		90 * time.Minute:              "90 minutes",
		125 * time.Minute:             "2 hours 5 minutes",
		day - time.Second:             "24 hours",
		day:                           "24 hours",
		96 * time.Hour:                "96 hours",
		96*time.Hour + 10*time.Minute: "96 hours",
		97 * time.Hour:                "4 days 1 hour",
		7 * day:                       "7 days",
		-2 * time.Hour:                "-2 hours",
		math.MinInt64:                 "-106751 days 23 hours",
	} {
		if got := Format(d); got != want {
			t.Errorf("Format(%v) = %q, want %q", d, got, want)
		}
	}
}

// checkRoundTrip holds Parse to Go's own spelling exactly, and to Format's
// within its rounding.
func checkRoundTrip(t *testing.T, d time.Duration) {
	t.Helper()
	if got, err := Parse(d.String()); got != d || err != nil {
		t.Fatalf("Parse(%q) = %v, %v", d.String(), got, err)
	}
	text := Format(d)
	got, err := Parse(text)
	if err != nil || (got-d).Abs() > max(time.Second/2, d.Abs()/120) || Format(got) != text {
		t.Fatalf("%v is worded %q, which reads back as %v, %v", d, text, got, err)
	}
}

func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		d := time.Duration(random.Int64() >> random.IntN(40))
		checkRoundTrip(t, d)
		checkRoundTrip(t, -d)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"36h", "-1d 12h", "1 day, 2 hours and 5 mins", "a week", "1,5h", "1:30", "1h30m0.5s"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Parse(text)
		if err == nil {
			checkRoundTrip(t, d)
		} else if _, ok := errors.AsType[problem](err); !ok || d != 0 {
			t.Fatalf("Parse(%q) = %v, %v; want zero and one of the fixed errors", text, d, err)
		}
	})
}
