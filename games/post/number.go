package post

import (
	"strconv"
	"strings"
)

// A style is the way in which a value is written.
type style int

const (
	named   style = iota // "red", "A"
	digits               // "3"
	spelled              // "three"
	ordinal              // "third", "3rd"
)

// number reads the number that some tokens start with, up to "a hundred and
// ninety-nine", and returns how many of them it takes.
func number(tokens []token) (value int, how style, size int) {
	first := tokens[0].text
	if digitAt(first, 0) {
		if n, ok := ordinalValue(first); ok {
			return n, ordinal, 1
		}
		n, err := strconv.Atoi(first)
		switch {
		case strings.ContainsFunc(first, func(r rune) bool { return !isDigit(r) }):
			return 0, named, 0
		case err != nil, tokens[0].measure, len(first) > 2 && first[0] == '0':
			n = -1 // "2.5" and the end of "1,002" are numbers that fit no blank
		}
		return n, digits, 1
	}

	// Each part must fit in the room that the one before leaves: "twenty one"
	// is one number, and "two one" is two.
	room := 1000
	for i, t := range tokens {
		if i > 0 && (t.gap != space || t.span != tokens[0].span || how == ordinal) {
			break
		}
		if i == 0 && t.text == "a" || room == 100 && i == size && t.text == "and" {
			continue
		}
		n, partStyle := numberWord(t.text)
		switch {
		case n == 100 && value < 10 && i < 2:
			value, room = max(value, 1)*100, 100
		case partStyle == named, n >= room, i == 1 && size == 0:
			return value, how, size
		case n >= 20:
			value, room = value+n, 10
		default:
			value, room = value+n, 0
		}
		how, size = partStyle, i+1
	}
	return value, how, size
}

// ordinalValue reads "2nd" and its like.
func ordinalValue(word string) (int, bool) {
	if len(word) < 3 || !digitAt(word, 0) {
		return 0, false
	}
	switch stem := len(word) - 2; word[stem:] {
	case "st", "nd", "rd", "th":
		n, err := strconv.Atoi(word[:stem])
		return n, err == nil
	}
	return 0, false
}

func numberWord(word string) (int, style) {
	for n, names := range numberNames {
		if n > 20 {
			n = (n - 18) * 10
		}
		switch word {
		case names[0]:
			return n, spelled
		case names[1]:
			return n, ordinal
		}
	}
	return 0, named
}

// numberNames go by ones to twenty, and then by tens.
var numberNames = [...][2]string{
	{"zero", "zeroth"}, {"one", "first"}, {"two", "second"}, {"three", "third"}, {"four", "fourth"},
	{"five", "fifth"}, {"six", "sixth"}, {"seven", "seventh"}, {"eight", "eighth"}, {"nine", "ninth"},
	{"ten", "tenth"}, {"eleven", "eleventh"}, {"twelve", "twelfth"}, {"thirteen", "thirteenth"},
	{"fourteen", "fourteenth"}, {"fifteen", "fifteenth"}, {"sixteen", "sixteenth"},
	{"seventeen", "seventeenth"}, {"eighteen", "eighteenth"}, {"nineteen", "nineteenth"},
	{"twenty", "twentieth"}, {"thirty", "thirtieth"}, {"forty", "fortieth"}, {"fifty", "fiftieth"},
	{"sixty", "sixtieth"}, {"seventy", "seventieth"}, {"eighty", "eightieth"}, {"ninety", "ninetieth"},
	{"hundred", "hundredth"},
}
