package when

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/zone"
)

// A moment is what a text says of one, before it is looked up in the calendar.
// Each part is given at most once, and in any order.
type moment struct {
	exact time.Time // a timestamp, which leaves nothing to look up

	relative  string // today, tonight or tomorrow
	weekday   *time.Weekday
	next      bool // the weekday is not today
	year, day int
	month     time.Month // 0 if there is no date
	clock     *time.Duration
	zone      *time.Location
}

const monthPattern = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`

// part matches whole words at the start of a text.
func part(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)(?: |$)`) }

var (
	relativePart = part(`(today|tonight|tomorrow)`)
	weekdayPart  = part(`(?:this )?(\pL{3,})\.?`)
	isoPart      = part(`(\d{4})[-/](\d\d?)[-/](\d\d?)`)
	dayFirstPart = part(`(\d\d?)\.?[ -]?` + monthPattern + `(?:[ -](\d{4})\b)?`)
	dayLastPart  = part(monthPattern + ` ?(\d\d?)\.?(?: (\d{4}))?`)
	clockPart    = part(`(at |@ ?)?(` + clockPattern + `)`)

	discordStamp = regexp.MustCompile(`^<t:(\d{1,11})(?::[a-z])?>$`)
	isoT         = regexp.MustCompile(`(-\d\d)t(\d)`)
	numericDate  = regexp.MustCompile(`(?:^| )\d\d?(?:[/-]\d\d?(?:[/-]\d*)?|\.\d\d?\.\d*)(?:$| \d| at )`)
	lengthOrHour = regexp.MustCompile(`^(?:(?:for|in) \d?)?\d:\d\d(?::\d\d)?$`)
	onlyOrdinal  = regexp.MustCompile(`^(?:\pL+ )*\d\d?(?:st|nd|rd|th)$`)
	unmarkedHour = regexp.MustCompile(`^[\d.h]+$`)
)

// parseMoment reads a plain text. It fails with errNoMoment if it understands none of it.
func parseMoment(typed string) (moment, error) {
	words := Words(typed)
	if stamp := discordStamp.FindStringSubmatch(words); stamp != nil {
		return moment{exact: time.Unix(int64(number(stamp[1])), 0)}, nil
	}
	if at, err := time.Parse(time.RFC3339, strings.ToUpper(words)); err == nil {
		return moment{exact: at}, nil
	}
	switch {
	case numericDate.MatchString(words):
		return moment{}, errDayOrMonth
	case lengthOrHour.MatchString(typed):
		return moment{}, errColon
	}

	m := moment{next: slices.Contains(strings.Fields(typed), "next")}
	words = isoT.ReplaceAllString(words, "$1 $2")
	for {
		read, err := m.readPart(words)
		switch {
		case err != nil:
			return moment{}, err
		case read > 0 && read == len(words):
			return m, nil
		case read > 0:
			words = words[read:]
		case m.hasDay() || m.clock != nil:
			return moment{}, errLeftOver
		case onlyOrdinal.MatchString(typed):
			return moment{}, errNoMonth
		default:
			return moment{}, errNoMoment
		}
	}
}

// readPart reads the part that the words begin with, and returns its length: 0 if there is none.
func (m *moment) readPart(words string) (int, error) {
	if read := m.readDay(words); read > 0 {
		return read, nil
	}
	if read, err := m.readClock(words); read > 0 || err != nil {
		return read, err
	}
	return m.readZone(words)
}

func (m *moment) hasDay() bool { return m.relative != "" || m.weekday != nil || m.month != 0 }

func (m *moment) readDay(words string) int {
	if p := relativePart.FindStringSubmatch(words); p != nil && !m.hasDay() {
		m.relative = p[1]
		return len(p[0])
	}
	if m.relative != "" {
		return 0
	}
	if p := weekdayPart.FindStringSubmatch(words); p != nil && m.weekday == nil {
		for weekday := range time.Saturday + 1 {
			if abbreviates(p[1], weekday.String()) {
				m.weekday = &weekday
				return len(p[0])
			}
		}
	}
	if m.month != 0 {
		return 0
	}
	if p := isoPart.FindStringSubmatch(words); p != nil && number(p[2]) > 0 {
		m.year, m.month, m.day = number(p[1]), time.Month(number(p[2])), number(p[3])
		return len(p[0])
	}
	if p := dayFirstPart.FindStringSubmatch(words); p != nil {
		m.day, m.month, m.year = number(p[1]), monthNamed(p[2]), number(p[3])
		return len(p[0])
	}
	if p := dayLastPart.FindStringSubmatch(words); p != nil {
		m.month, m.day, m.year = monthNamed(p[1]), number(p[2]), number(p[3])
		return len(p[0])
	}
	return 0
}

func abbreviates(word, name string) bool { return strings.HasPrefix(strings.ToLower(name), word) }

// monthNamed takes a word that monthPattern has matched.
func monthNamed(word string) time.Month {
	month := time.January
	for month < time.December && !abbreviates(word, month.String()) {
		month++
	}
	return month
}

func (m *moment) readClock(words string) (int, error) {
	p := clockPart.FindStringSubmatch(words)
	if p == nil || m.clock != nil {
		return 0, nil
	}
	// By itself a mere number may lack its unit, and after a date it may be a year.
	if unmarkedHour.MatchString(p[2]) && p[1] == "" && (!m.hasDay() || m.month != 0) {
		return 0, nil
	}
	d, err := clock(p[2])
	m.clock = &d
	return len(p[0]), err
}

// A zone's name has at most this many words, as in "Ho Chi Minh City time".
const maxZoneWords = 5

// readZone reads a zone, which comes after a day or a time of day.
func (m *moment) readZone(words string) (int, error) {
	name := strings.TrimPrefix(words, "in ")
	// An offset needs its "UTC", or "Monday +2" would pass for one.
	if m.zone != nil || !m.hasDay() && m.clock == nil || strings.IndexAny(name, "+-−–") == 0 {
		return 0, nil
	}
	fields := strings.Fields(name)
	for n := min(len(fields), maxZoneWords); n > 0; n-- {
		found, err := zone.Find(strings.Trim(strings.Join(fields[:n], " "), "()"))
		if errors.Is(err, zone.ErrUnknown) {
			continue
		}
		if err != nil {
			return 0, err
		}
		m.zone, err = time.LoadLocation(found)
		return len(words) - len(strings.Join(fields[n:], " ")), err
	}
	return 0, nil
}
