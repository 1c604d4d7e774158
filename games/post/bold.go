package post

import (
	"slices"
	"strings"

	"turnkeeper/games"
)

// mostPhrases is how many bold moves in one post are compared. More is asked about.
const mostPhrases = 16

// readBold reads the bold spans. It gives Ignore if all are emphasis.
func (r reader) readBold() Reading {
	phrases := r.phrases()
	if len(phrases) == 0 {
		return Reading{}
	}
	if !slices.ContainsFunc(phrases, func(ph phrase) bool { return !r.addresses(ph) }) {
		return Reading{Verdict: Wonder, Why: whyTalk}
	}
	if len(phrases) > mostPhrases {
		return ask(whySeveral)
	}
	if kept := slices.DeleteFunc(slices.Clone(phrases), r.aside); len(kept) > 0 {
		phrases = kept
	}

	first := r.readPhrase(phrases[0])
	for _, ph := range phrases[1:] {
		switch other := r.readPhrase(ph); {
		case first.Verdict == Ask:
		case other.Verdict == Ask:
			return other
		case other.Move != first.Move:
			return ask(whySeveral)
		}
	}
	if first.Verdict == Play && r.rivalled(first.Move, phrases) {
		return ask(whySeveral)
	}
	return first
}

// addresses reports whether a phrase only names someone in passing: "Thanks, **Ann**".
func (r reader) addresses(ph phrase) bool {
	return len(ph) == 1 && !rolesOf(r.in(ph[0])).has(verb|value) && r.inPassing(ph[0])
}

// aside reports whether a phrase names, without a verb, what no move of this
// turn is about: the square in "**B2** is mine! **buy**". A lone letter or
// number is more likely a slip.
func (r reader) aside(ph phrase) bool {
	words := r.boldWords(ph)
	drafts := r.drafts(words)
	if !rolesOf(words).has(value | person) {
		return !r.spells(words) && r.inPassing(ph[0]) // "this is **wild**"
	}
	instructs := func(w word) bool { return w.role.has(verb|label) && !w.role.has(filler) }
	if slices.ContainsFunc(words, instructs) || len(drafts) == 0 || slices.ContainsFunc(drafts, r.open) {
		return false
	}
	return count(words, word.moves) > 1 || rolesOf(words).has(person)
}

func (r reader) readPhrase(ph phrase) Reading {
	for _, s := range ph {
		if why := r.doubted(s); why != "" {
			return ask(why)
		}
	}
	narrow := r.interpret(r.boldWords(ph))
	if len(ph) > 1 {
		return narrow
	}

	// The unbolded words that touch a span may finish its move, as in "steal
	// from **Green**", but may not change one that is whole: "**A** and C".
	s, wide := ph[0], r.widen(ph[0])
	if bare := narrow.Move != "" && string(narrow.Move) == narrow.Move.Verb(); bare &&
		!rolesOf(r.in(stretch{s.to, wide.to})).has(joiner|verb) {
		wide.to = s.to // what follows only describes it: "**buy** Moons 3"
	}
	if count(r.in(wide), word.moves) > count(r.in(s), word.moves) {
		if why := r.doubted(wide); why != "" {
			return ask(why)
		}
		widened := r.interpret(r.in(wide))
		open := rolesOf(r.in(stretch{s.to, wide.to})).has(joiner) || r.next(wide.to-1).role.has(prose)
		if widened.Move != narrow.Move && (narrow.Verdict == Play || open && wide.to > s.to) {
			return ask(whySeveral)
		}
		s, narrow = wide, widened
	}
	if narrow.Verdict != Ask && r.inPassing(s) {
		return ask(whyTalk)
	}
	return narrow
}

// rivalled reports whether the unbolded text has another move, or more of this
// one, in the sentence of the first phrase or after it.
func (r reader) rivalled(move games.Move, phrases []phrase) bool {
	start := phrases[0][0].from
	for start > 0 && r.words[start].gap < newline {
		start--
	}
	var chosen []word
	for _, ph := range phrases {
		chosen = append(chosen, only(r.boldWords(ph), word.moves)...)
	}
	fresh := func(w word) bool {
		return w.span == 0 && w.moves() && !w.role.has(label) &&
			!slices.ContainsFunc(chosen, func(c word) bool { return c.text == w.text })
	}

	for _, offer := range r.offers() {
		words := r.in(offer)
		if core := r.trim(offer); offer.from < start || !slices.ContainsFunc(words, fresh) ||
			!r.cued(core.from) && !rolesOf(words).has(verb|value) {
			continue
		}
		if other := r.interpret(words); other.Verdict == Play && other.Move != move {
			return true
		}
	}

	// A move that could go on, such as one sphere, may do so anywhere: "**A**,
	// and should it be a 4, trusty C".
	if !slices.ContainsFunc(r.legal, func(m games.Move) bool { return strings.HasPrefix(string(m), string(move)+" ") }) {
		return false
	}
	drafts := r.drafts(r.boldWords(phrases[0]))
	return slices.ContainsFunc(r.words, func(w word) bool {
		fits := func(d draft) bool { return r.open(d) && hasBlankFor(d.form, w) }
		return fresh(w) && !w.before.has(negation) && (w.firm() || (w.before | w.after).has(label)) &&
			slices.ContainsFunc(drafts, fits)
	})
}
