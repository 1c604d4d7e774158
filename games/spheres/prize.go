package spheres

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"turnkeeper/games/draw"
	"turnkeeper/games/spheres/internal/adviser"
	"turnkeeper/games/text"
)

// A currency is a sign such as "€", a plural such as "points", or both forms of a word, as in "ruby/rubies".
type currency string

const dollar currency = "$"

// unit returns the form that goes with an amount.
func (c currency) unit(amount int) string {
	one, many, both := strings.Cut(string(c), "/")
	if !both {
		many = one
		if len(many) > len("lbs") && !strings.HasSuffix(many, "ss") {
			one = strings.TrimSuffix(many, "s")
		}
	}
	return text.Plural(amount, one, many)
}

// attach puts a currency sign before a number, and any other unit after it.
func attach(unit, number string) string {
	if last, _ := utf8.DecodeLastRuneInString(unit); unicode.Is(unicode.Sc, last) {
		return unit + number
	}
	return strings.TrimSpace(number + " " + unit)
}

// spell writes an amount as plain text, as in "$7,500" or "1 point".
func (c currency) spell(amount int) string {
	return attach(c.unit(amount), draw.Number(amount, math.MaxInt))
}

// spellWorth writes an expected prize as plain text, with its hundredths if it has any.
func (c currency) spellWorth(w adviser.Worth) string {
	whole, hundredths := int(w/adviser.Whole), w%adviser.Whole
	if hundredths == 0 {
		return c.spell(whole)
	}
	return attach(c.unit(0), fmt.Sprintf("%s.%02d", draw.Number(whole, math.MaxInt), hundredths))
}

// A prize is an amount on a sector's ladder.
type prize struct {
	sector sector
	amount int
}

// prizes names the prizes. Its words are a host's own, so each place that shows them has its method.
type prizes struct {
	currency currency
	labels   map[prize]string // never changed once read
}

// plain is for alt text.
func (p prizes) plain(c sector, amount int) string {
	return cmp.Or(p.labels[prize{c, amount}], p.currency.spell(amount))
}

// said is for a message.
func (p prizes) said(c sector, amount int) string { return text.Escape(p.plain(c, amount)) }

// listed is for the rules, which also give what a labelled prize counts as.
func (p prizes) listed(c sector, amount int) string {
	if p.labels[prize{c, amount}] == "" {
		return p.said(c, amount)
	}
	return p.said(c, amount) + " (" + text.Escape(p.currency.spell(amount)) + ")"
}

// drawn is for a picture. A label that the font lacks gives way to the amount, and such a unit is left out.
func (p prizes) drawn(c sector, amount int) string {
	number := draw.Number(amount, len("1,000,000"))
	return draw.Name(p.labels[prize{c, amount}], attach(draw.Name(p.currency.unit(amount), ""), number))
}

// Money implements [games.Paying].
func (g *game) Money(amount int) string { return g.prizes.currency.spell(amount) }

// Labels implements [games.Paying].
func (g *game) Labels(amount int) (labels []string) {
	for c := range sector(sectors) {
		if label, ok := g.prizes.labels[prize{c, amount}]; ok {
			labels = append(labels, label)
		}
	}
	return labels
}
