package post

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// vocabulary returns the game's, or else one that knows the legal moves by their
// text. It adds the ways to ask for [Random].
func (t Turn) vocabulary() games.Vocabulary {
	v := t.Vocabulary
	if len(v.Forms) == 0 {
		for _, move := range t.Legal {
			v.Forms = append(v.Forms, games.Form{Pattern: string(move), Verbs: []string{strings.Join(texts(string(move)), " ")}})
		}
	}
	v.Forms = append(slices.Clip(v.Forms), games.Form{Pattern: string(Random), Verbs: []string{
		"randomly", "at random", "roll the dice", "roll for me", "dice pick", "dice choose", "dice decide",
		"let the dice pick", "let the dice choose", "let the dice decide", "let the dice play",
		"let the magic dice pick", "let the magic dice choose", "let the magic dice decide", "let the magic dice play",
	}})
	v.Everyday = append(slices.Clip(v.Everyday), string(Random), "randomly")
	return v
}

func namesSeats(v games.Vocabulary) bool {
	return slices.ContainsFunc(v.Forms, func(form games.Form) bool { return form.NamesSeat })
}

// labelled returns which blank of its form a label points at.
func labelled(v games.Vocabulary, w word) int {
	for _, form := range v.Forms {
		if i := slices.IndexFunc(form.Blanks, func(blank games.Blank) bool { return w.role.has(label) && labels(blank, w) }); i >= 0 {
			return i
		}
	}
	return unlabelled
}

// tokensOf returns the tokens of a move or a name, which have no markup.
func tokensOf(plain string) []token {
	tokens, _ := tokenize(page{text: text.Fold(plain), murky: math.MaxInt})
	return tokens
}

// texts returns the text of each token in a move or a name.
func texts(plain string) []string {
	tokens := tokensOf(plain)
	all := make([]string, len(tokens))
	for i, t := range tokens {
		all[i] = t.text
	}
	return all
}

// spellings yields all that a vocabulary spells, with the role of each.
func spellings(v games.Vocabulary) iter.Seq2[string, role] {
	return func(yield func(string, role) bool) {
		each := func(list []string, r role) bool {
			return !slices.ContainsFunc(list, func(spelling string) bool { return !yield(spelling, r) })
		}
		for _, form := range v.Forms {
			if !yield(verbOf(form), verb) || !each(form.Verbs, verb) {
				return
			}
			for _, blank := range form.Blanks {
				if !each(blank.Labels, label) {
					return
				}
				for _, list := range blank.Values {
					if !each(list, value) {
						return
					}
				}
			}
		}
		each(v.Filler, filler|topic)
	}
}

// verbOf returns a form's canonical verb. All of a form without blanks is its verb.
func verbOf(form games.Form) string {
	if len(form.Blanks) == 0 {
		return form.Pattern
	}
	return games.Move(form.Pattern).Verb()
}

func isVerbOf(form games.Form, w word) bool {
	return w.role.has(verb) && (strings.EqualFold(w.text, verbOf(form)) || slices.Contains(form.Verbs, w.text))
}

// A kind is what the values of a game may be, besides words.
type kind int

const (
	numbers kind = iota
	letters
)

// takes reports whether any blank takes values of a kind. Where none does,
// a stray "5" or "F" is no near miss.
func takes(v games.Vocabulary, k kind) bool {
	ofKind := func(spelling string) bool {
		if k == numbers {
			return digitAt(spelling, 0)
		}
		return len(spelling) == 1 && !digitAt(spelling, 0)
	}
	for _, form := range v.Forms {
		for _, blank := range form.Blanks {
			if k == numbers && blank.Max > 0 ||
				slices.ContainsFunc(blank.Values, func(list []string) bool { return slices.ContainsFunc(list, ofKind) }) {
				return true
			}
		}
	}
	return false
}

// valueFor returns the canonical text of a word in a blank, or "" if it does not fit.
func valueFor(blank games.Blank, w word) string {
	for _, list := range blank.Values {
		if slices.ContainsFunc(list, func(spelling string) bool { return strings.EqualFold(spelling, w.text) }) {
			return list[0]
		}
	}
	if w.style != named && blank.Max > 0 {
		if n, _ := strconv.Atoi(w.text); blank.Min <= n && n <= blank.Max {
			return w.text
		}
	}
	return ""
}
