package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

const examples = "Write dice like `d20`, `2d6+3`, `4d6kh3`, `2d20kl1`, `d%`, `4dF` or `dP`."

// Parse reads a sum in any letter case, spacing or look-alike characters.
// Its error is a [games.Rule], which never repeats what was typed.
func Parse(typed string) (Sum, error) {
	in := &scanner{rest: strings.Map(plain, strings.Trim(text.Fold(typed), "` "))}
	var sum Sum
	for !in.done() {
		negative := in.take("-")
		signed := negative || in.take("+")
		if !signed && len(sum.terms) > 0 {
			return Sum{}, refuse("After `%s` I can only read `+` or `-` and more to add up. Say what the roll is for in `for`. %s", sum, examples)
		}
		negative = negative || in.take("-") // a sheet's modifier is often pasted after a plus
		t, err := in.term()
		if err != nil {
			return Sum{}, err
		}
		t.negative = negative
		sum.terms = append(sum.terms, t)
		switch {
		case len(sum.terms) > maxTerms:
			return Sum{}, refuse("One roll can add up at most %d terms.", maxTerms)
		case sum.dice() > maxDice:
			return Sum{}, refuse("One roll can have at most %d dice.", maxDice)
		}
	}
	if sum.dice() == 0 {
		return Sum{}, refuse("That has no dice in it. %s", examples)
	}
	return sum, nil
}

// plain gives letters one case, and makes a minus of whatever a keyboard put for one.
func plain(r rune) rune {
	if unicode.Is(unicode.Dash, r) {
		return '-'
	}
	return unicode.ToLower(r)
}

func refuse(format string, args ...any) error { return games.Rule(fmt.Sprintf(format, args...)) }

// A scanner takes signs, letters and numbers from the front of a text. Spaces
// may stand between them but never join two numbers, so "2d6 3" is not 2d63.
type scanner struct{ rest string }

func (in *scanner) done() bool { return strings.TrimSpace(in.rest) == "" }

func (in *scanner) take(mark string) (found bool) {
	in.rest, found = strings.CutPrefix(strings.TrimSpace(in.rest), mark)
	return found
}

// number takes a number, or returns the fallback if none comes next.
func (in *scanner) number(fallback int) (n int, found bool) {
	from := strings.TrimSpace(in.rest)
	in.rest = strings.TrimLeft(from, "0123456789")
	if in.rest == from {
		return fallback, false
	}
	// One that overflows comes back as the largest there is, which every limit refuses.
	wide, _ := strconv.ParseInt(strings.TrimSuffix(from, in.rest), 10, 30)
	return int(wide), true
}

func (in *scanner) term() (t term, err error) {
	n, numbered := in.number(1)
	rolled := in.take("d")
	switch {
	case !rolled && !numbered:
		return t, refuse("I cannot read that: each part of a roll is some dice or a whole number. %s", examples)
	case !rolled && n > maxConstant:
		return t, refuse("A number to add or take away can be at most %d.", maxConstant)
	case !rolled:
		return term{constant: n}, nil
	case n == 0:
		return t, refuse("The number before a `d` says how many dice to roll, so it must be at least 1.")
	}
	t = term{count: n, keep: n}
	t.die, err = in.die()
	if err != nil || !in.take("k") {
		return t, err
	}
	t.lowest = !in.take("h") && in.take("l")
	t.keep, _ = in.number(1)
	if t.keep < 1 || t.keep > t.count {
		return t, refuse("`kh` and `kl` keep at least 1 die, and at most as many as are rolled, as in `4d6kh3`.")
	}
	return t, nil
}

func (in *scanner) die() (die, error) {
	for _, named := range []die{{percentile, 100, 1}, {fudge, 3, -1}, {piecepack, 6, 0}} {
		if in.take(strings.ToLower(named.name)) {
			return named, nil
		}
	}
	sides, found := in.number(0)
	switch {
	case !found:
		return die{}, refuse("After a `d` comes the number of sides, or `%%`, `F` or `P`. %s", examples)
	case sides < minSides || sides > maxSides:
		return die{}, refuse("A die can have from %d to %d sides.", minSides, maxSides)
	}
	return die{strconv.Itoa(sides), sides, 1}, nil
}
