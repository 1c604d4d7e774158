// Package notation reads dice as players write them, such as 4d6kh3+2, and
// rolls them on [games.Dice].
package notation

import (
	"strconv"
	"strings"
)

// The limits of one roll, which docs/dice.md states. They keep its result within a message.
const (
	maxTerms    = 10
	maxDice     = 100 // in all its terms
	minSides    = 2
	maxSides    = 1000
	maxConstant = 1_000_000
)

// A Sum is what one roll adds up. Only [Parse] makes one, so it has a die and is within the limits.
type Sum struct{ terms []term }

// A term is some dice of one kind, or else a constant.
type term struct {
	negative bool
	constant int

	count  int // 0 for a constant
	die    die
	keep   int  // how many of the dice count, from 1 to all
	lowest bool // those are the lowest, rather than the highest
}

// A die has faces whose values run up from first.
type die struct {
	name         string // what follows the d
	sides, first int
}

// The dice that have a name rather than a number.
const (
	percentile = "%"
	fudge      = "F"
	piecepack  = "P"
)

// face words the value that a die shows.
func (d die) face(value int) string {
	switch {
	case d.name == fudge && value > 0:
		return "+1"
	case d.name == piecepack && value == 0:
		return "null"
	case d.name == piecepack && value == 1:
		return "ace"
	}
	return strconv.Itoa(value)
}

// String returns the canonical text, which records hold and [Parse] reads back.
func (s Sum) String() string {
	var b strings.Builder
	for i, t := range s.terms {
		if t.negative {
			b.WriteByte('-')
		} else if i > 0 {
			b.WriteByte('+')
		}
		b.WriteString(t.text())
	}
	return b.String()
}

// text spells a term without its sign.
func (t term) text() string {
	if t.count == 0 {
		return strconv.Itoa(t.constant)
	}
	text := "d" + t.die.name
	if t.count > 1 {
		text = strconv.Itoa(t.count) + text
	}
	switch {
	case t.keep == t.count:
		return text
	case t.lowest:
		return text + "kl" + strconv.Itoa(t.keep)
	}
	return text + "kh" + strconv.Itoa(t.keep)
}

func (s Sum) dice() (n int) {
	for _, t := range s.terms {
		n += t.count
	}
	return n
}
