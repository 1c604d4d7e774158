package post

import (
	"slices"

	"turnkeeper/games"
)

// A move is offered unless the likeliest is this many times as likely.
const outclassed = 500

// candidates returns the legal moves that may have been meant: those that were
// spelt, or else those that fit what was.
func candidates(guesses []guess) []games.Move {
	var spelt, near shortlist
	all := only(ranked(guesses), func(g guess) bool { return len(g.Candidates) > 0 })
	for _, g := range all {
		switch {
		case g.chance*outclassed < all[0].chance:
		case g.Verdict == Play:
			spelt.add(g.Move)
		case len(spelt) == 0:
			near.add(g.Candidates...)
		}
	}
	near.add(spelt...)
	return near
}

// A shortlist is moves in the order in which they were first thought of.
type shortlist []games.Move

func (s *shortlist) add(moves ...games.Move) {
	for _, move := range moves {
		if !slices.Contains(*s, move) {
			*s = append(*s, move)
		}
	}
}
