// Package zone finds a time zone from what people call it. Every name that it
// returns is an IANA name, which [time.LoadLocation] accepts.
package zone

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	_ "time/tzdata" // the machine may have no zone files

	"turnkeeper/games/text"
)

// ErrUnknown is the error for a text that names no zone. Like the package's
// other errors, it is a clause that never quotes the text.
var ErrUnknown = errors.New("that is no time zone that I know; try the nearest big city, a name such as `Europe/Paris`, or `UTC+2`")

var (
	errOffset = errors.New("no zone keeps that offset from UTC all year; name a city in its place")

	offsetForm = regexp.MustCompile(`^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(\d\d))?$`)
	dashes     = strings.NewReplacer("−", "-", "–", "-")
)

// Find returns the zone of a city, an IANA name, an abbreviation or an offset such as "UTC+2".
func Find(typed string) (string, error) {
	if m := offsetForm.FindStringSubmatch(dashes.Replace(plain(typed))); m != nil {
		hours, _ := strconv.Atoi(m[2])
		minutes, _ := strconv.Atoi(m[3]) // 0 if there are none
		return atOffset(m[1], hours, minutes)
	}
	k := key(typed)
	if meanings := ambiguous[k]; meanings != nil {
		return "", fmt.Errorf("%s is ambiguous, since several zones go by it; write %s", strings.ToUpper(k), text.List(labels(meanings), "or"))
	}
	if name := index()[k]; name != "" {
		return name, nil
	}
	return "", ErrUnknown
}

func labels(names []string) (list []string) {
	for _, name := range names {
		list = append(list, "`"+city(name)+"`")
	}
	return list
}

// atOffset returns a zone whose clocks never change.
func atOffset(sign string, hours, minutes int) (string, error) {
	name := fractional[fmt.Sprintf("%s%d:%02d", sign, hours, minutes)]
	switch {
	case minutes == 0 && hours == 0:
		return "UTC", nil
	case minutes == 0:
		name = index()[key("Etc/GMT"+opposite(sign)+strconv.Itoa(hours))]
	}
	if name == "" {
		return "", errOffset
	}
	return name, nil
}

// opposite converts an offset's sign, since IANA's Etc/GMT-2 is everyone else's UTC+2.
func opposite(sign string) string {
	if sign == "+" {
		return "-"
	}
	return "+"
}

// Label is a zone's name as people are shown it. [Find] reads it back.
func Label(name string) string {
	if rest, ok := strings.CutPrefix(name, "Etc/GMT"); ok && len(rest) > 1 {
		return "UTC" + opposite(rest[:1]) + rest[1:]
	}
	return strings.ReplaceAll(name, "_", " ")
}

func plain(typed string) string {
	return strings.Join(strings.Fields(strings.ToLower(text.Fold(typed))), " ")
}

var (
	separator = regexp.MustCompile(`[\s_.',]`)
	hyphen    = regexp.MustCompile(`-(\D|$)`) // before a digit it is a sign
)

// key is a name without what people spell in different ways.
func key(typed string) string {
	return hyphen.ReplaceAllString(separator.ReplaceAllString(strings.TrimSuffix(plain(typed), " time"), ""), "$1")
}
