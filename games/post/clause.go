package post

import "slices"

// A clause is a run of words between marks or conjunctions.
type clause struct {
	stretch
	roles role
	ends  gap // the mark after it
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
		if p.asks(c) {
			seen = question
		}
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
			carried |= dangling | seen&(negation|hedge|condition|greeting)
		default:
			carried |= dangling | seen&(condition|greeting)
		}
	}
}

// asks reports whether a clause starts as a question does, with or without its mark.
func (p passage) asks(c clause) bool {
	opener := p.words[c.from]
	return opener.role.has(interrogant) || opener.text == "is" && (c.from == 0 || opener.gap >= newline)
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
		post |= c.roles & (retraction | wavering)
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
