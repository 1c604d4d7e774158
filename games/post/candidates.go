package post

import (
	"slices"

	"turnkeeper/games"
)

// A shortlist is moves in the order in which they were first thought of.
type shortlist []games.Move

func (s *shortlist) add(moves ...games.Move) {
	for _, move := range moves {
		if !slices.Contains(*s, move) {
			*s = append(*s, move)
		}
	}
}

// candidates returns the legal moves that some of the words spell, the longest
// spellings first, or else those that they come nearest to. Bold words, if
// there are any, count for most, and the likely ones lead the list.
func (r reader) candidates(likely shortlist) []games.Move {
	words := only(r.words, func(w word) bool { return w.role.has(gist) })
	if bold := only(words, func(w word) bool { return w.span > 0 && w.moves() }); len(bold) > 0 {
		words = only(words, func(w word) bool { return w.span > 0 || w.firm() || w.role.has(label) })
	}
	words = words[max(0, len(words)-longestMove):] // the last word on a matter is the best guess

	var whole, ruledOut, partial shortlist
	for size := min(len(words), 6); size > 0; size-- {
		nearest := len(partial) == 0
		for from := range len(words) - size + 1 {
			window := words[from : from+size]
			if !window[0].moves() && !window[size-1].moves() || straddles(window) {
				continue
			}
			for _, d := range r.drafts(window) {
				fitting := d.fitting(r.legal)
				spelt := slices.DeleteFunc(d.spelt(), func(m games.Move) bool { return !slices.Contains(fitting, m) })
				if window[0].before.has(negation) {
					ruledOut.add(spelt...)
				} else {
					whole.add(spelt...)
				}
				if nearest {
					partial.add(fitting...)
				}
			}
		}
	}
	likely.add(whole...)
	likely.add(ruledOut...)
	if len(whole)+len(ruledOut) == 0 {
		likely.add(partial...)
	}
	return likely
}

// straddles reports whether some words lie on both sides of a doubt, so that
// "A or B" does not suggest A and B.
func straddles(words []word) bool {
	return slices.ContainsFunc(words, func(w word) bool { return w.thought != words[0].thought })
}
