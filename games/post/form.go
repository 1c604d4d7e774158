package post

import (
	"path"
	"slices"
	"strings"

	"turnkeeper/games"
)

// A draft is a form with some of its blanks filled.
type draft struct {
	form   games.Form
	values []string // by blank; "" is unfilled
	verbed bool     // the verb was written
	people []word
}

// draftOf reads words as one form. It reports false if any of them has no place in it.
func draftOf(form games.Form, words []word) (d draft, ok bool) {
	d.form = form
	seated := false
	for _, w := range words {
		seated = seated || form.NamesSeat && w.role.has(value|person) && !w.emoji
		switch {
		case isVerbOf(form, w) && seated && !d.verbed && !w.role.has(filler):
			return d, false // in "green steals", green is no victim
		case isVerbOf(form, w):
			d.verbed = true
		case w.role.has(filler):
		case w.role.has(person) && form.NamesSeat:
			d.people = append(d.people, w)
		case !w.role.has(value | label):
			return d, false
		}
	}
	d.values, ok = fill(form, words)
	return d, ok
}

// fill puts values into a form's blanks: where their labels say, and the rest
// from the left.
func fill(form games.Form, words []word) ([]string, bool) {
	items, ok := bindLabels(form, words)
	if !ok {
		return nil, false
	}
	values := make([]string, len(form.Blanks))
	fillers := make([]item, len(form.Blanks))
	slices.SortStableFunc(items, func(a, b item) int { return a.rank() - b.rank() })
	for _, item := range items {
		placed := false
		for i, blank := range form.Blanks {
			if !placed && values[i] == "" && (item.blank == unlabelled || item.blank == i) {
				values[i], fillers[i] = valueFor(blank, item.word), item
				placed = values[i] != ""
			}
		}
		article := item.text == "a" && item.role.has(everyday) && !hasBlankFor(form, item.word)
		if !placed && !article && !item.emoji {
			return nil, false
		}
	}

	// A list is written in one way throughout, and has no prepositions. So
	// "B4" is not B and D, nor "2 of 5" B and E.
	for i := 1; i < len(values); i++ {
		a, b := fillers[i-1], fillers[i]
		list := values[i-1] != "" && values[i] != "" && valueFor(form.Blanks[i], a.word) != ""
		if list && (b.tied || (a.style == named) != (b.style == named) || (a.style == ordinal) != (b.style == ordinal)) {
			return nil, false
		}
	}
	return values, true
}

func hasBlankFor(form games.Form, w word) bool {
	return slices.ContainsFunc(form.Blanks, func(blank games.Blank) bool { return valueFor(blank, w) != "" })
}

// text returns the draft's canonical text, with unknown for each empty blank.
// With an unknown of "" it reports false if a blank that must be filled is not.
func (d draft) text(unknown string) (string, bool) {
	var text strings.Builder
	rest := d.form.Pattern
	for i, value := range d.values {
		var lead string
		lead, rest, _ = strings.Cut(rest, "_")
		if value == "" && unknown == "" {
			return text.String(), d.form.Blanks[i].Optional
		}
		if value == "" {
			value = unknown
		}
		text.WriteString(lead + value)
	}
	return text.String() + rest, true
}

// spelt returns the moves that the draft spells in full: one, or one for each
// seat of the person whom it names.
func (d draft) spelt() []games.Move {
	if !d.verbed && !d.form.VerbOptional {
		return nil
	}
	if len(d.people) == 0 {
		if text, whole := d.text(""); whole {
			return []games.Move{games.Move(text)}
		}
		return nil
	}
	var seats []games.Move
	for _, holder := range d.people[0].holders {
		// A holder of some other kind of seat, such as the contender, cannot be named.
		seat := tokensOf(holder.Seat)
		words := lex(seat, games.Vocabulary{Forms: []games.Form{d.form}}, cast{})
		if _, ok := draftOf(d.form, words); ok {
			seats = append(seats, d.seatMove(holder))
		}
	}
	return d.fitting(seats)
}

// whole reports whether the draft spells a move, legal or not.
func (d draft) whole() bool { return len(d.spelt()) > 0 || d.verbed && d.form.BlanksOptional }

func (d draft) seatMove(h Holder) games.Move { return games.Move(verbOf(d.form) + " " + h.Seat) }

// fitting returns the moves that agree with all that the draft has.
func (d draft) fitting(moves []games.Move) []games.Move {
	glob, _ := d.text("*")
	exact, whole := d.text("")
	if whole && !slices.Contains(d.values, "") {
		glob = ""
	}
	var fit []games.Move
	for _, move := range moves {
		matches, _ := path.Match(glob, string(move))
		if (matches || whole && string(move) == exact) && d.names(move) {
			fit = append(fit, move)
		}
	}
	return fit
}

// names reports whether each person in the draft holds the seat in a move.
func (d draft) names(move games.Move) bool {
	return !slices.ContainsFunc(d.people, func(w word) bool {
		return !slices.ContainsFunc(w.holders, func(h Holder) bool { return d.seatMove(h) == move })
	})
}

// vague reports whether the draft rests on a name that two people share.
func (d draft) vague() bool {
	_, whole := d.text("")
	return !whole && slices.ContainsFunc(d.people, word.shared)
}
