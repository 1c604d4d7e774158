// Package post finds the move in what a player wrote.
//
// A move cannot be taken back, so whatever is in doubt is asked about. The text
// goes through four steps, each in time linear in its length: markdown is
// resolved, the rest is cut into tokens, tokens become words with a role in the
// game's vocabulary or in English, and the words that spell a move are weighed
// against the clauses around them.
//
// Replies are public and legal moves may be secret. So, given a vocabulary
// with forms and none that names a seat, the text alone decides whether a post
// gets [Ignore], [Wonder] or one of the other verdicts.
package post

import "turnkeeper/games"

// A Turn is the decision that a text may answer.
type Turn struct {
	Vocabulary games.Vocabulary
	Legal      []games.Move

	// Holders are the people at the table, so that a seat or a victim can be
	// given by @mention or display name when that fits exactly one.
	Holders []Holder

	// JustMoved says that the author made the previous move, so that "oops" or
	// "I meant" is a correction of it, and is never played as the next one.
	JustMoved bool
}

// A Holder is a person in a seat, which is named as in [games.Info.Seats]. One
// person may hold several.
type Holder struct{ Seat, User, Name string }

// A Verdict is what to do about a text.
type Verdict int

const (
	// Ignore is for table talk, which gets no reply.
	Ignore Verdict = iota
	// Play is for exactly one legal move.
	Play
	// Ask is for an attempt at a move that is unclear.
	Ask
	// Wonder is for what may or may not be an attempt. The caller asks about
	// it at most once per decision.
	Wonder
	// Illegal is for a well-formed move that is not legal now. The caller gets
	// the rule from [games.State.Play].
	Illegal
)

// A Reading is what a text was found to say.
type Reading struct {
	Verdict Verdict
	Move    games.Move // for Play and Illegal, in canonical text

	// Why is, for Ask and Wonder, one sentence on what was unclear. It never
	// contains the author's text.
	Why string

	// Candidates are the legal moves that may have been meant, best first.
	// There may be none. Where the legal moves are secret, so are these and Why.
	Candidates []games.Move
}
