package post

import "slices"

// A phrase is the bold text of one move. Spans that are joined as one, such as
// "**A** and **C**", share a stretch; a labelled one may stand further off.
type phrase []stretch

func (r reader) phrases() []phrase {
	var phrases []phrase
	var last stretch
	for from, to := 0, 0; from < len(r.words); from = to {
		for to < len(r.words) && r.words[to].span == r.words[from].span {
			to++
		}
		s := stretch{from, to}
		if r.words[from].span == 0 || r.emphasis(s) {
			continue
		}
		switch n := len(phrases) - 1; {
		case n < 0, r.repeats(last, s):
			phrases = append(phrases, phrase{s})
		case r.joined(last, s):
			phrases[n][len(phrases[n])-1].to = s.to
		case rolesOf(r.in(r.reach(s))).has(label) && len(phrases[n]) == 1:
			phrases[n] = append(phrases[n], s)
		default:
			phrases = append(phrases, phrase{s})
		}
		last = s
	}
	return phrases
}

// emphasis reports whether a span has nothing of a move in it, or only
// everyday words among others: "**the death of me**". One stray word beside
// them is rather a slip, if the span stands alone: "**yellow 2**".
func (r reader) emphasis(s stretch) bool {
	words := r.in(s)
	if !slices.ContainsFunc(words, word.moves) {
		return true
	}
	strays := count(words, func(w word) bool { return w.role.has(prose) && !w.role.has(doubts|amendment) })
	if strays == 0 || slices.ContainsFunc(words, word.firm) || r.cued(r.trim(s).from) {
		return false
	}
	return strays > 1 || !r.standsAlone(s) || len(words) > 3 && !rolesOf(words).has(value)
}

func (p passage) standsAlone(s stretch) bool {
	return !(p.words[s.from].before | p.words[s.to-1].after).has(prose)
}

// repeats reports whether two spans say the same, and more than one word of it.
func (p passage) repeats(a, b stretch) bool {
	first, second := only(p.in(a), word.moves), only(p.in(b), word.moves)
	return len(first) > 1 && slices.EqualFunc(first, second, func(v, w word) bool { return v.text == w.text })
}

// joined reports whether only filler lies between two spans, and it does not start afresh.
func (p passage) joined(a, b stretch) bool {
	between := p.in(stretch{a.to, b.from})
	if slices.ContainsFunc(between, func(w word) bool { return !w.role.has(filler | label) }) {
		return false
	}
	roles, widest := rolesOf(between), p.words[b.from].gap
	for _, w := range between {
		widest = max(widest, w.gap)
	}
	if widest >= fullStop {
		return roles.has(label) || roles.has(joiner) && !roles.has(verb)
	}
	return roles.has(joiner|label) || !roles.has(speaker|cue|conjunction)
}

// reach extends a span over the filler and labels beside it in its clause.
func (p passage) reach(s stretch) stretch {
	passable := func(w word) bool { return w.role.has(filler|label) && (w.span == 0 || !w.moves()) }
	for n := 0; n < longestMove && p.at(s.from).gap <= colon && passable(p.at(s.from-1)); n++ {
		s.from--
	}
	for n := 0; n < longestMove && passable(p.next(s.to-1)) && !p.at(s.to).role.has(joiner|conjunction); n++ {
		s.to++
	}
	return s
}

// boldWords returns a phrase's bold words, with the filler and labels about them.
func (p passage) boldWords(ph phrase) []word {
	var words []word
	for _, s := range ph {
		for _, w := range p.in(p.reach(s)) {
			if w.span == 0 {
				w.role &^= value | verb
			}
			words = append(words, w)
		}
	}
	return words
}

// widen extends a span to the unbolded parts of a move that only filler keeps
// from it: a verb before, a word such as "red" directly before, and values after.
func (p passage) widen(s stretch) stretch {
	wide := p.reach(s)
	if w := p.previous(s.from); w.span == 0 && w.firm() && p.words[s.from].style != named {
		wide.from = p.reach(stretch{s.from - 1, s.to}).from
	}
	if w := p.at(wide.from - 1); p.at(wide.from).gap <= colon && w.span == 0 && w.role.has(verb) {
		wide.from--
	}
	for i := s.to; i < s.to+longestMove && i < len(p.words) && !p.opensClause(i); i++ {
		w := p.words[i]
		if w.span != 0 || w.role.has(prose) {
			break
		}
		if w.moves() && (w.text != "a" || w.firm()) {
			wide.to = max(wide.to, i+1)
		}
	}
	return wide
}
