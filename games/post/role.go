package post

import (
	"iter"
	"strings"
)

// A role is a set of the parts that a word can play.
type role uint64

// The parts of a move.
const (
	verb   role = 1 << iota
	value       // may fill a blank
	label       // points a value at a blank: "backup"
	person      // a mention, or the name of someone at the table

	everyday  // has other meanings: "a", "two", "death", any name
	ambiguous // has other meanings within a sentence: "pass"

	// Words that leave a move as it is. All of them are also filler.

	filler
	topic       // the game's own filler: "sphere"
	cue         // announces a choice: "I'll take"
	speaker     // "I", "let's"
	mine        // "my"
	joiner      // "and", "then"
	conjunction // starts a clause: "so", "because"
	preposition // "of", "to"
	copula      // "is"

	// Words that put a move in doubt.

	negation    // "not", "instead of"
	no          // a negation that may also be a whole remark: "No, B."
	hedge       // "maybe", "or"
	condition   // "if"
	elsewhere   // another time or another player: "yesterday", "she"
	retraction  // takes back whatever came before: "scratch that"
	amendment   // does so when alone, or with another move: "wait", "actually"
	wavering    // reopens whatever came before: "let me think"
	deferral    // puts off what it follows: "after dinner"
	pointer     // makes a noun of a verb: "nice spin"
	judging     // says something of what it follows: "R1 looks shifty"
	apology     // "sorry"
	greeting    // "thanks", "good luck"
	interrogant // "what", "who"
	universal   // makes a negation of a later "but": "anything"
	unit        // takes a number away from the game: "2 hours"

	prose // anything that is neither filler nor part of a move
)

const gist = verb | value | label | person

// has reports whether the two sets share a role.
func (r role) has(other role) bool { return r&other != 0 }

// roleNames are in the order of the constants.
const roleNames = "verb value label person everyday ambiguous filler topic cue speaker mine joiner conjunction preposition copula " +
	"negation no hedge condition elsewhere retraction amendment wavering deferral pointer judging apology greeting interrogant universal unit prose"

func (r role) names() iter.Seq[string] {
	return func(yield func(string) bool) {
		r := r
		for name := range strings.FieldsSeq(roleNames) {
			if r == 0 || r&1 != 0 && !yield(name) {
				return
			}
			r >>= 1
		}
	}
}
