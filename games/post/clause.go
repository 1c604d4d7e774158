package post

import "slices"

// A passage is a text's words, each knowing what bears on it from its
// neighbours, so that judging any one takes no further search.
type passage struct {
	words   []word
	clauses []clause
}

// A clause is a run of words between marks or conjunctions.
type clause struct {
	stretch
	roles role
	ends  gap // the mark after it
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

func (p passage) opensClause(i int) bool {
	w := p.at(i)
	return i == 0 || w.gap > space || w.role.has(conjunction) || w.role.has(joiner) && p.next(i).role.has(speaker|condition)
}

func (p *passage) cut(end gap) {
	thought := 0
	for i, w := range p.words {
		if w.role.has(doubts|amendment) || w.gap >= fullStop {
			thought++
		}
		p.words[i].thought = thought
		if p.opensClause(i) {
			if i > 0 {
				p.clauses[len(p.clauses)-1].ends = w.gap
			}
			p.clauses = append(p.clauses, clause{stretch: stretch{from: i}, ends: max(end, fullStop)})
		}
		c := &p.clauses[len(p.clauses)-1]
		c.to, c.roles = i+1, c.roles|w.role
	}
}

// linkForward gives each word the roles before it in its clause, and those
// that reach it from earlier in its sentence: a condition, a greeting, whatever
// leads up to a colon, and a doubt that has not found its object. So "not"
// reaches the move in "I will not, on any account, spin" but not in "not A, B".
func (p passage) linkForward() {
	var carried role
	for _, c := range p.clauses {
		if p.words[c.from].role.has(conjunction) {
			carried &= condition
		}
		var seen, dangling role
		for i := c.from; i < c.to; i++ {
			w := &p.words[i]
			w.before = seen | carried
			seen |= w.role
			if !w.role.has(filler) {
				dangling = w.role & (negation | hedge | elsewhere)
			}
		}
		switch c.ends {
		case fullStop, questionMark:
			carried = 0
		case newline:
			carried = dangling
		case colon:
			carried |= seen & (doubts&^(no|retraction) | greeting)
		default:
			carried |= dangling | seen&(condition|greeting)
		}
	}
}

// linkBackward gives each word the roles after it, up to a joiner or the end of
// its clause, and those that reach back to it: a condition or a question mark
// in its sentence, an afterthought there or in the next, and any retraction.
func (p passage) linkBackward() {
	var sentence, thisAfterthought, nextAfterthought, post role
	for _, c := range slices.Backward(p.clauses) {
		if c.ends >= newline {
			sentence, thisAfterthought, nextAfterthought = 0, 0, thisAfterthought
		}
		if c.ends == questionMark {
			sentence = question
		}
		var seen role
		for i := c.to - 1; i >= c.from; i-- {
			w := &p.words[i]
			w.after = seen | sentence | thisAfterthought | nextAfterthought | post
			if seen |= w.role; w.role.has(joiner) {
				seen = 0
			}
		}

		opener := p.words[c.from]
		if opener.role.has(interrogant) && c.to-c.from > 2 && !c.roles.has(gist) {
			sentence &^= question // "spin, what could go wrong?"
		}
		if !opener.role.has(joiner) {
			sentence |= c.roles & condition
		}
		thisAfterthought |= p.afterthought(c)
		post |= c.roles & retraction
		if c.roles.has(amendment) && c.roles.has(gist) {
			post |= retraction
		}
	}
}

// afterthought returns the doubt that a clause casts on what went before: "no",
// "or B", "maybe not". One with a subject of its own casts none: "no regrets", "not B".
func (p passage) afterthought(c clause) role {
	const about = negation | no | hedge | amendment
	words := p.words[c.from:c.to]
	switch {
	case words[0].text == "or":
		return hedge
	case c.roles.has(negation) && c.roles.has(gist|apology),
		slices.ContainsFunc(words, func(w word) bool { return w.role.has(prose) && !w.role.has(about) }):
		return 0
	case c.roles.has(amendment):
		return retraction
	}
	return c.roles & about
}
