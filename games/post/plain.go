package post

import (
	"slices"

	"turnkeeper/games"
)

// bare reports whether a post is one bold move and nothing else, which needs no weighing.
func (r reader) bare() bool {
	moves := only(r.words, word.moves)
	if len(r.sentences) != 1 || r.asks(r.sentences[0]) || len(moves) == 0 || !slices.ContainsFunc(r.drafts(r.words), draft.whole) {
		return false
	}
	span, allowed := moves[0].span, gist|topic|joiner
	if r.bearsFiller(moves) {
		allowed |= filler
	}
	return span != 0 && !slices.ContainsFunc(r.words, func(w word) bool {
		return !w.role.has(allowed) || w.murky || w.quoted || w.moves() && w.span != span
	})
}

// bearsFiller reports whether a bold move can only be one, whatever filler is
// around it. "I pick **R3**" and "**the fourth sphere**" can; "I want the **4**"
// and "**open the one with the 4**" cannot.
func (p passage) bearsFiller(moves []word) bool {
	if len(moves) > 1 && slices.ContainsFunc(moves, func(w word) bool { return w.style >= spelled }) {
		return false
	}
	span := moves[0].span
	inBold := rolesOf(only(p.words, func(w word) bool { return w.span == span }))
	firm := slices.ContainsFunc(moves, word.firm)
	if rolesOf(p.words).has(cue) {
		return firm || inBold.has(verb|topic|person)
	}
	return inBold.has(verb|topic) && (firm || p.words[0].span == span)
}

// More words than this after a move's sentence may well explain it away.
const longestSequel = 8

// plain reports whether a post gives positive evidence for a move, and nothing
// in it competes with that move or takes it back.
func (r reader) plain(g guess) bool {
	main, last := g.parts[0], g.parts[len(g.parts)-1]
	sentences := r.sentencesOf(g.extent())
	switch {
	case r.doubted(g.extent()), r.rivalled(g, sentences):
		return false
	case main != last && r.words[main.from].style != r.words[last.from].style:
		return false // "D (number 2)" may be one thing said twice
	case r.styleOf(main) != "bold" || r.styleOf(last) != "bold":
		return !rolesOf(r.words).has(prose) && !r.slight()
	case sentences.from > 0 && r.gapAfter(sentences.from-1) == questionMark && !slices.ContainsFunc(r.in(main), word.firm):
		return r.announced(main) // or it may answer the question
	}
	return r.standsAlone(main) || r.announced(main)
}

// doubted reports whether anything around a move leaves room to doubt it.
func (p passage) doubted(s stretch) bool {
	sentences := p.sentencesOf(s)
	return slices.ContainsFunc(p.in(s), func(w word) bool { return w.murky || w.quoted }) ||
		p.asks(sentences) || len(p.words)-sentences.to > longestSequel ||
		rolesOf(p.words).has(retraction|wavering) ||
		rolesOf(p.words[sentences.from:s.to]).has(hedge|elsewhere) ||
		rolesOf(p.words[s.to:sentences.to]).has(condition) ||
		rolesOf(p.words[s.to:]).has(negation|no|hedge|amendment|elsewhere)
}

// standsAlone reports whether a mention has a sentence to itself, or the clause
// that opens or closes one, or is in bold that is a whole sentence.
func (p passage) standsAlone(s stretch) bool {
	sentence, clause, span := p.sentenceOf(s.from), p.clauseOf(s), p.spanOf(s)
	clean := func(from, to int) bool { return from >= to || !rolesOf(p.words[from:to]).has(prose) }
	return clean(sentence.from, clause.to) || clean(clause.from, sentence.to) ||
		clean(sentence.from, span.from) && clean(span.to, sentence.to) && !rolesOf(p.in(clause)).has(negation|elsewhere)
}

// announced reports whether a mention's clause says that it is a choice: it has
// "I" or "let's" a few words before, or is nothing but "going with" and the like.
func (p passage) announced(s stretch) bool {
	clause := p.clauseOf(s)
	roles := rolesOf(p.words[clause.from:s.to])
	if roles.has(negation | condition) {
		return false
	}
	return rolesOf(p.words[max(clause.from, s.from-widestGap-1):s.from]).has(speaker) ||
		roles.has(cue|verb) && !roles.has(prose) && !p.next(s.to-1).role.has(prose|copula)
}

// slight reports whether all that a post has of a move is a lone letter, a number,
// a name or an everyday word, and nothing announces it as a choice.
func (p passage) slight() bool {
	moves := only(p.words, word.moves)
	lone := len(moves) == 1 && len(moves[0].text) == 1
	return (lone || !slices.ContainsFunc(moves, word.firm)) && !rolesOf(p.words).has(cue|topic)
}

// rivalled reports whether a post has a word of some other move: in bold, in a
// guess's sentences, or firmly after them. So has one that uses a label twice.
func (r reader) rivalled(g guess, sentences stretch) bool {
	var own []string
	for _, part := range g.parts {
		for _, w := range r.in(part) {
			own = append(own, w.text)
		}
	}
	fits := func(w word) bool {
		return slices.ContainsFunc(r.forms, func(form games.Form) bool {
			return (r.anyForm || r.open(draft{form: form})) && (isVerbOf(form, w) || hasBlankFor(form, w) || form.NamesSeat && w.role.has(person))
		})
	}
	for i, w := range r.words {
		near := sentences.overlaps(stretch{i, i + 1})
		if w.moves() && !w.role.has(label) && !w.emoji && !slices.Contains(own, w.text) && (w.span != 0 && (near || fits(w)) || fits(w) && (near && w.whole != "a" || i >= sentences.to && w.firm())) {
			return true
		}
	}
	return count(r.in(sentences), func(w word) bool { return w.role.has(label) && w.labels == 0 }) > 1
}
