package post

import "slices"

// A passage is a text's words, in their sentences. A line is a sentence too.
type passage struct {
	words     []word
	sentences []stretch
	end       gap // the mark after the last word
	anyBold   bool
}

// A stretch is the part of something from one index up to another.
type stretch struct{ from, to int }

func (s stretch) overlaps(o stretch) bool { return s.from < o.to && o.from < s.to }

func (s stretch) surrounds(o stretch) bool { return s != o && s.from <= o.from && o.to <= s.to }

func newPassage(words []word, end gap) passage {
	p := passage{words: words, end: end}
	for i, w := range words {
		if i == 0 || w.gap >= newline {
			p.sentences = append(p.sentences, stretch{from: i})
		}
		last := len(p.sentences) - 1
		p.sentences[last].to, words[i].sentence = i+1, last
		p.anyBold = p.anyBold || w.span != 0
	}
	p.settle()
	return p
}

func (p passage) in(s stretch) []word { return p.words[s.from:s.to] }

func (p passage) sentenceOf(i int) stretch { return p.sentences[p.words[i].sentence] }

// sentencesOf extends a stretch to whole sentences.
func (p passage) sentencesOf(s stretch) stretch {
	return stretch{p.sentenceOf(s.from).from, p.sentenceOf(s.to - 1).to}
}

// clauseOf extends a stretch to the nearest marks or conjunctions.
func (p passage) clauseOf(s stretch) stretch {
	return p.extend(s, func(i int) bool { return p.at(i).gap <= space && !p.at(i).role.has(conjunction) })
}

// spanOf extends a stretch over the rest of its bold. It is empty if neither end is bold.
func (p passage) spanOf(s stretch) stretch {
	if p.words[s.from].span == 0 && p.words[s.to-1].span == 0 {
		return stretch{}
	}
	return p.extend(s, func(i int) bool { return p.at(i).span != 0 && p.at(i).span == p.at(i-1).span })
}

// extend widens a stretch, as far as the horizon, while word i is joined to the one before.
func (p passage) extend(s stretch, joined func(i int) bool) stretch {
	for n := 0; n < horizon && s.from > 0 && joined(s.from); n++ {
		s.from--
	}
	for n := 0; n < horizon && joined(s.to); n++ {
		s.to++
	}
	return s
}

func (p passage) gapAfter(i int) gap {
	if i+1 == len(p.words) {
		return max(p.end, newline)
	}
	return p.words[i+1].gap
}

// asks reports whether a sentence is a question, with or without its mark.
func (p passage) asks(sentence stretch) bool {
	opener := p.words[sentence.from]
	return p.gapAfter(sentence.to-1) == questionMark || opener.role.has(interrogant) || opener.text == "is"
}

// at returns a word, and beyond either end one that stands apart and has no role.
func (p passage) at(i int) word {
	if i < 0 || i >= len(p.words) {
		return word{token: token{gap: fullStop}}
	}
	return p.words[i]
}

// next returns the word after word i, if no mark comes between.
func (p passage) next(i int) word {
	if w := p.at(i + 1); w.gap <= space {
		return w
	}
	return word{}
}

// previous returns the word before word i, if no mark comes between.
func (p passage) previous(i int) word {
	if p.at(i).gap <= space {
		return p.at(i - 1)
	}
	return word{}
}

// settle decides the words whose role depends on their neighbours.
func (p passage) settle() {
	var moved, sweeping bool
	for i := range p.words {
		w, previous, next := &p.words[i], p.previous(i), p.next(i)
		sweeping = w.role.has(universal) || sweeping && w.gap <= space
		switch {
		case i == 0 && len(w.text) == 1 && w.span == 0 && p.at(1).gap == colon && slices.ContainsFunc(p.words[1:], word.moves):
			w.role = prose // a proxy bot's tag: "c: I'll take E"
		case w.text == "but" && sweeping:
			w.role = negation | prose // "any sphere but A"
		case w.role.has(greeting) && moved:
			w.role = filler | w.role&apology // "R3, thanks" is a move, and "thanks R3" is not
		case w.text == "go" && previous.moves(), (w.text == "im" || w.text == "i am") && next.role.has(value):
			w.role = elsewhere | prose // "go R3 go", "I am R3"
		case w.span == 0 && next.whole == "second" && (w.whole == "a" || w.whole == "one"):
			w.role, p.words[i+1].role = prose, prose // "give me a second"
		case w.text == "a" && !w.role.has(person):
			w.role = articleOrLetter(previous, *w, next)
		case w.text == "1" && w.style == spelled && previous.role.has(value) && p.previous(i-1).text == "the":
			w.role = filler // "the red one"
		case w.role == prose && digitAt(w.text, 0) && next.role.has(topic):
			w.role = filler // a price: "switch (30 coins)"
		case w.style != named && next.role.has(unit), w.style == digits && previous.role.has(unit),
			w.gap == glued && previous.role.has(prose), next.gap == glued && next.role.has(prose):
			w.role = prose // "2 hours", "round 2", "gr8", "5ever"
		}
		moved = moved || w.moves()
	}
}

// articleOrLetter returns the role of an "a". Where it could well be either
// that is prose, which keeps the move around it from being played.
func articleOrLetter(previous, a, next word) role {
	switch {
	case !a.role.has(value):
		return filler
	case previous.role.has(verb) && next.role.has(value) && next.style == named && len(next.text) == 1:
		return a.role // "open a b"
	case a.whole != "a", next.role == 0, next.role.has(joiner | conjunction | copula):
		return a.role
	case next.span != a.span && a.span == 0 && !a.capital:
		return filler // "give me a **C**"
	case next.span != a.span:
		return a.role | everyday // "what **a** day"
	case a.capital && next.role.has(topic):
		return prose // "OPEN A SPHERE"
	case a.capital && !next.role.has(prose):
		return a.role
	case !a.capital && (next.role.has(prose|topic) || next.text == "lucky"):
		return filler
	case !a.capital && previous.role.has(cue|joiner) && !previous.role.has(verb) &&
		(next.role.has(label) || next.role.has(value) && len(next.text) == 1 && next.style == named):
		return prose // "give me a B"
	}
	return a.role | everyday
}
