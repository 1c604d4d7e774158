package post

import (
	"slices"

	"turnkeeper/games"
)

// What was unclear. None is built from the author's text.
const (
	whyNoMove     = "I couldn't make out one whole move in that."
	whyIncomplete = "That's only part of a move."
	whyNotNow     = "That doesn't fit any move that's open just now."
	whySeveral    = "I can see more than one move in that."
	whyExtraWords = "There's more in that than just a move, and I'd hate to guess."
	whyName       = "That name could mean more than one thing."
	whyNegated    = "I can't tell whether you want that move or are ruling it out."
	whyHedged     = "That doesn't sound like your final answer yet."
	whyRetracted  = "It sounds as if you changed your mind along the way."
	whyTalk       = "I can't tell whether that's your move or just table talk."
	whyMurky      = "A spoiler, a strike or some code was left open, so I can't tell what counts."
	whySpoiler    = "I never play what is in a spoiler."
	whyCorrection = "Your last move stands, and I can't tell whether this is your next one."
	whyNotBold    = "Was that your move? Put it in **bold** and I'll be sure."
)

// longestMove is the most words, filler aside, that are tried as one move.
const longestMove = 24

// drafts returns the forms that some words fit, wholly or in part.
func (r reader) drafts(words []word) []draft {
	if count(words, func(w word) bool { return !w.role.has(filler) }) > longestMove {
		return nil
	}
	var drafts []draft
	for _, form := range r.forms {
		if d, ok := draftOf(form, words); ok {
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// open reports whether a draft is of a kind of move that can be made now.
func (r reader) open(d draft) bool {
	verb := games.Move(d.form.Pattern).Verb()
	return verb == string(Random) || slices.ContainsFunc(r.legal, func(move games.Move) bool { return move.Verb() == verb })
}

// literally reads a text that is all meant as a move.
func (r reader) literally() Reading {
	switch {
	case !slices.ContainsFunc(r.words, word.moves):
		return ask(whyNoMove)
	case slices.ContainsFunc(r.words, func(w word) bool { return w.murky }):
		return ask(whyMurky)
	case slices.ContainsFunc(r.sentences, r.asks):
		return ask(whyHedged)
	}
	return r.interpret(r.words)
}

// interpret says what some words are if all of them are meant as one move:
// Play, Illegal or Ask.
func (r reader) interpret(words []word) Reading {
	if why := doubt(rolesOf(words)); why != "" {
		return ask(why)
	}
	if rolesOf(words).has(prose) && slices.ContainsFunc(words, word.firm) {
		return ask(whyExtraWords)
	}
	return r.choose(r.drafts(words))
}

// choose says which move some drafts of the same words are, and which they come near.
func (r reader) choose(drafts []draft) Reading {
	var legal, near shortlist
	reading := ask(whyNoMove)
	for _, d := range drafts {
		spelt, fitting := d.spelt(), d.fitting(r.legal)
		near.add(fitting...)
		if d.vague() {
			return Reading{Verdict: Ask, Why: whyName, Candidates: near}
		}
		if len(spelt) == 0 && d.verbed && d.form.BlanksOptional && len(fitting) == 1 {
			spelt = fitting
		}
		legal.add(only(spelt, func(move games.Move) bool { return slices.Contains(fitting, move) })...)
		// "7" is a move in a Finale, but at any other turn only a near miss.
		switch open := r.open(d); {
		case len(spelt) > 0 && (open || d.verbed && reading.Verdict != Illegal):
			reading = Reading{Verdict: Illegal, Move: spelt[0]}
		case reading.Verdict == Illegal:
		case len(spelt) == 0 && len(fitting) > 0:
			reading.Why = whyIncomplete
		case reading.Why != whyIncomplete:
			reading.Why = whyNotNow
		}
	}
	switch {
	case len(legal) == 1:
		return Reading{Verdict: Play, Move: legal[0], Candidates: legal}
	case len(legal) > 1:
		return Reading{Verdict: Ask, Why: whySeveral, Candidates: legal}
	}
	reading.Candidates = near
	return reading
}

// doubt says why roles in or around a move keep it from being played, or returns "".
func doubt(roles role) string {
	switch {
	case roles.has(retraction):
		return whyRetracted
	case roles.has(hedge | wavering | condition):
		return whyHedged
	case roles.has(negation | no):
		return whyNegated
	case roles.has(elsewhere | deferral):
		return whyTalk
	}
	return ""
}

func ask(why string) Reading { return Reading{Verdict: Ask, Why: why} }

func rolesOf(words []word) (roles role) {
	for _, w := range words {
		roles |= w.role
	}
	return roles
}

func count(words []word, counts func(word) bool) (n int) {
	for _, w := range words {
		if counts(w) {
			n++
		}
	}
	return n
}

// only returns the items that pass a test.
func only[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
