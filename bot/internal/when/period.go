package when

import (
	"cmp"
	"regexp"
	"time"
)

const (
	dayPattern = `(\d\d?)(?:st|nd|rd|th)?`
	toPattern  = `(?: (?:to|until|till|til) | ?[-–—] ?)`
)

var (
	fromWord = regexp.MustCompile(`^(?:from )?(?:now |the )?`)
	twoEnds  = regexp.MustCompile(`^(.+?)(?: (to|until|till|til|for|-) | ?[–—] ?)(.+)$`)

	// Both ends in one month, as in "5-10 Jan" and "Jan 5 to 10".
	daysThenMonth = regexp.MustCompile(`^` + dayPattern + toPattern + `(?:the )?` + dayPattern + ` (?:of )?(` + monthPattern + `(?: \d{4})?)$`)
	monthThenDays = regexp.MustCompile(`^` + monthPattern + ` ` + dayPattern + toPattern + dayPattern + `$`)
	// A hyphen between two days' names, as in "Fri-Mon" and "5 Jan-10 Jan".
	hyphenated = regexp.MustCompile(`^((?:\d\d? )?\pL+)-((?:\d\d? )?\pL+)$`)
)

// Period reads "5 Jan to 10 Jan", "Friday for 3 days", or just an end, as [Read]
// does. from is zero unless the period begins after now.
func Period(typed string, now time.Time) (from, until time.Time, err error) {
	words := plain(typed)
	end, err := Read(words, now)
	if err == nil {
		return time.Time{}, end.From(now), nil
	}
	words = fromWord.ReplaceAllString(words, "")
	words = daysThenMonth.ReplaceAllString(words, "$1 $3 to $2 $3")
	words = monthThenDays.ReplaceAllString(words, "$1 $2 to $1 $3")
	words = hyphenated.ReplaceAllString(words, "$1 to $2")
	ends := twoEnds.FindStringSubmatch(words)
	switch {
	case ends == nil && leadIn.MatchString(words): // "from now until Monday"
		end, err = Read(words, now)
		return time.Time{}, end.From(now), err
	case ends == nil:
		return time.Time{}, time.Time{}, err
	}

	p, err := parsePeriod(ends[1], ends[3], ends[2] == "for")
	if err != nil {
		return time.Time{}, time.Time{}, err
	}
	// Said on a Friday, "Friday to Monday" has begun. Said at night, "9am to 5pm" has not.
	from, until, err = p.resolve(now, instant(dateOf(now), now.Location()).Add(-time.Nanosecond))
	if err == nil && !until.After(now) {
		from, until, err = p.resolve(now, now)
	}
	if !from.After(now) {
		from = time.Time{}
	}
	return from, until, err
}

// A period is a start, with an end or else a length.
type period struct {
	start  moment
	end    *moment
	length time.Duration
}

func parsePeriod(first, second string, byLength bool) (p period, err error) {
	p.start, err = parseMoment(first)
	if err != nil {
		return p, err
	}
	if byLength {
		p.length, err = Length(second)
		return p, err
	}
	end, err := parseMoment("until " + second)
	// A zone that is named once is meant for both.
	p.start.zone, end.zone = cmp.Or(p.start.zone, end.zone), cmp.Or(end.zone, p.start.zone)
	p.end = &end
	return p, err
}

func (p period) resolve(now, after time.Time) (from, until time.Time, err error) {
	from, err = p.start.resolve(now, after)
	if err != nil {
		return from, until, err
	}
	until = from.Add(p.length)
	if p.end != nil {
		until, err = p.end.resolve(now, from)
	}
	if err == nil && !until.After(from) {
		err = errBackwards
	}
	return from, until, err
}
