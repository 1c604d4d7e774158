// Package post finds the move in what a player wrote.
//
// The text goes through these steps, each in time linear in its length:
//
//  1. Markdown is resolved (markdown.go), and the rest is cut into tokens (token.go).
//  2. Tokens become words, with a role in the game's vocabulary or in English (word.go).
//  3. Each run of words that could be a move is a mention (mention.go).
//  4. Each guess at what the text means has evidence for and against it (evidence.go),
//     and weights that were fitted to labelled posts turn that into a probability (weigh.go).
//  5. A likely move is pencilled in. It is played at once only if it is also plain (judge.go, plain.go).
package post

import "turnkeeper/games"

// A Turn is the decision that a text may answer.
type Turn struct {
	Vocabulary games.Vocabulary
	Legal      []games.Move

	// Holders are the people at the table, so that a seat or a victim can be
	// given by @mention or display name when that fits exactly one.
	Holders []Holder

	// JustMoved says that the author moved a moment ago, so that "oops" or
	// "I meant" is a correction of that move, and is never played as the next one.
	JustMoved bool

	// Secret says that replies are public and the legal moves are not. The text
	// alone then decides whether a post gets [Ignore], [Wonder], [Pencil] or one of
	// the other verdicts. Without it, that holds of Ignore and Wonder for any
	// vocabulary that has forms, and none that names a seat.
	Secret bool
}

// Random asks the dice to choose. It is read like a move of every game, and is
// legal where the caller lists it.
const Random games.Move = "random"

// A Holder is a person in a seat, which is named as in [games.Info.Seats]. One
// person may hold several.
type Holder struct{ Seat, User, Name string }

// A Verdict is what to do about a text.
type Verdict int

const (
	// Ignore is for table talk, which gets no reply.
	Ignore Verdict = iota
	// Play is for one legal move, when nothing else could be meant.
	Play
	// Ask is for an attempt at a move that is unclear.
	Ask
	// Wonder is for what may or may not be an attempt. The caller asks about
	// it at most once per decision.
	Wonder
	// Illegal is for a well-formed move that is not legal now. The caller gets
	// the rule from [games.State.Play].
	Illegal
	// Pencil is for one move that is likely. The caller plays it unless its author
	// objects, or else treats it as Ask. At a secret turn it may be illegal or empty.
	Pencil
)

// A Reading is what a text was found to say.
type Reading struct {
	Verdict Verdict
	Move    games.Move // for Play, Illegal and Pencil, in canonical text

	// Why is, for Ask, Wonder and Pencil, one sentence on what was unclear. It
	// never contains the author's text.
	Why string

	// Candidates are the legal moves that may have been meant, best first.
	// There may be none. Where the legal moves are secret, so are these and Why.
	Candidates []games.Move

	Withdraws bool // it takes back what its author has said: "no wait"
	Corrects  bool // it is an Ask, because it tries to change the move that was just made
}
