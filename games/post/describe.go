package post

import (
	"slices"
	"strconv"
	"strings"
)

// The names that evidence gives to words. Letter case never shows in them.

// side names n words from word i, going one way, with the marks between them.
// It stops where the sentence does.
func (p passage) side(i, step, n int) string {
	var names []string
	for ; n > 0; n, i = n-1, i+step {
		mark := p.at(max(i, i-step)).gap
		if mark >= newline || i < 0 {
			names = append(names, "|")
			break
		}
		if mark > space {
			names = append(names, mark.String())
		}
		names = append(names, p.words[i].kind())
	}
	if step < 0 {
		slices.Reverse(names)
	}
	return strings.Join(names, " ")
}

func proseIn(words []word) string {
	return few((count(words, func(w word) bool { return w.role.has(prose) }) + 1) / 2)
}

// few names a count, up to "4 or more".
func few(n int) string { return strconv.Itoa(min(n, 4)) }

// kind names a word as a neighbour.
func (w word) kind() string {
	switch {
	case w.role.has(person):
		return "<name>"
	case w.role.has(label):
		return "<label" + strconv.Itoa(w.labels) + ">"
	case w.role.has(value) && w.style != named:
		return "<" + w.text + ">"
	case w.role.has(value):
		return "<value>"
	case w.moves():
		return "<verb>"
	case digitAt(w.text, 0):
		return "<number>"
	}
	return w.text
}

// shape names a word as a part of a mention.
func (w word) shape() string {
	var shape string
	switch {
	case w.role.has(person):
		return "name"
	case w.misspelt:
		return "misspelt"
	case !w.moves() && w.role.has(filler):
		return "filler"
	case !w.moves():
		return "prose"
	case w.role.has(verb):
		shape = "verb"
	case w.style != named:
		return [...]string{digits: "digits", spelled: "spelled", ordinal: "ordinal"}[w.style]
	case len(w.text) > 1:
		shape = "word"
	default:
		shape = "letter"
	}
	if !w.firm() {
		shape += "?"
	}
	return shape
}
