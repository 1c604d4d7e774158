package post

// A passage is a text's words, each knowing what bears on it from its
// neighbours, so that judging any one takes no further search.
type passage struct {
	words   []word
	clauses []clause
}

func newPassage(words []word, end gap) passage {
	p := passage{words: words}
	p.settle()
	p.cut(end)
	p.linkForward()
	p.linkBackward()
	return p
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
		case w.text == "but" && sweeping:
			w.role = negation | prose // "any sphere but A"
		case w.role.has(greeting) && moved:
			w.role = filler | w.role&apology // "R3, thanks" is a move, and "thanks R3" is not
		case w.text == "go" && previous.moves(), (w.text == "im" || w.text == "i am") && next.role.has(value):
			w.role = elsewhere | prose // "go R3 go", "I am R3"
		case w.text == "a" && !w.role.has(person):
			w.role = articleOrLetter(previous, *w, next)
		case w.text == "1" && w.style == spelled && previous.role.has(value) && p.previous(i-1).text == "the":
			w.role = filler // "the red one"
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
