package post

import (
	"slices"
	"strconv"

	"turnkeeper/games"
)

// An item is a value or a label among the words of a move.
type item struct {
	word
	isLabel bool
	blank   int  // that it names or is labelled for
	parted  bool // a comma or a joiner stands before it
	as      bool // so does "as"
	tied    bool // only a word such as "of" or "to" lies between it and the value before
}

const unlabelled = -1

// rank is the order in which values take blanks. An emoji may be only decoration, so it comes last.
func (it item) rank() int {
	switch {
	case it.blank != unlabelled:
		return 0
	case it.emoji:
		return 2
	}
	return 1
}

// bindLabels returns the values among some words, each with the blank that its
// label names. A label may stand on either side: "main B, with E as backup".
// It reports false if a label is left without a value.
func bindLabels(form games.Form, words []word) ([]item, bool) {
	items := itemsOf(form, words)
	free := func(i int) bool {
		return 0 <= i && i < len(items) && !items[i].isLabel && items[i].blank == unlabelled
	}
	values := 0 // before the label
	for i, it := range items {
		if !it.isLabel {
			values++
			continue
		}
		leftward := free(i - 1)
		if leftward && free(i+1) {
			if it.parted != items[i+1].parted {
				leftward = !it.parted
			} else {
				leftward = it.as || it.blank == values-1 // "B main E" and "B backup E" are both in order
			}
		}
		switch {
		case leftward:
			items[i-1].blank = it.blank
		case free(i + 1):
			items[i+1].blank = it.blank
		default:
			return nil, false
		}
	}
	return slices.DeleteFunc(items, func(it item) bool { return it.isLabel }), true
}

func itemsOf(form games.Form, words []word) []item {
	// Beside "B" or "3", "first" says which pick that is, and is not one itself.
	ordinalsLabel := slices.ContainsFunc(words, func(w word) bool { return w.role.has(value) && w.style != ordinal })

	var items []item
	var next item
	for i, w := range words {
		next.tied = i > 1 && words[i-2].role.has(value) && words[i-1].role.has(preposition)
		next.parted = next.parted || w.gap > colon || w.role.has(joiner)
		next.as = next.as || w.text == "as"
		next.word, next.blank = w, unlabelled
		if w.role.has(label) && (ordinalsLabel || !w.role.has(value)) {
			next.blank = slices.IndexFunc(form.Blanks, func(blank games.Blank) bool { return labels(blank, w) })
			next.isLabel = next.blank != unlabelled
		}
		if next.isLabel || w.role.has(value) {
			items, next = append(items, next), item{}
		}
	}
	return items
}

// labels reports whether a word is one of a blank's labels. An ordinal's text is its digits.
func labels(blank games.Blank, w word) bool {
	return slices.ContainsFunc(blank.Labels, func(spelling string) bool {
		n, how := numberWord(spelling)
		return spelling == w.text || how == ordinal && w.style == ordinal && strconv.Itoa(n) == w.text
	})
}
