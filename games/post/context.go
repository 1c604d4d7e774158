package post

import "slices"

func (p passage) in(s stretch) []word { return p.words[s.from:s.to] }

// trim cuts a stretch down to its first and last words of a move.
func (p passage) trim(s stretch) stretch {
	for s.from < s.to && !p.words[s.from].moves() {
		s.from++
	}
	for s.from < s.to && !p.words[s.to-1].moves() {
		s.to--
	}
	return s
}

// doubted says why its surroundings keep a stretch from being played, or returns "".
func (p passage) doubted(s stretch) string {
	s = p.trim(s)
	around := p.words[s.from].before & (doubts&^retraction | question)
	for _, w := range p.in(s) {
		if w.murky {
			return whyMurky
		}
		if w.moves() {
			around |= w.after
		}
	}
	if why := doubt(around); why != "" {
		return why
	}
	if p.discussed(s) || p.anothers(s.from) {
		return whyTalk
	}
	return ""
}

// discussed reports whether a stretch is what a remark is about, as in "nice
// spin" and "R1 looks shifty". "A is my pick" is no such remark.
func (p passage) discussed(s stretch) bool {
	if p.previous(s.from).role.has(pointer) && p.words[s.from].role.has(verb) {
		return true
	}
	after := p.words[s.to-1].after
	return p.next(s.to-1).role.has(copula|judging) && after.has(prose) && !after.has(mine)
}

// anothers reports whether the move at word i is said to be some named
// player's: "Ann picks", "Green will".
func (p passage) anothers(i int) bool {
	acts := p.words[i].role.has(verb)
	for range longestMove {
		w := p.previous(i)
		if !w.role.has(filler) || w.role.has(speaker|joiner|conjunction) {
			return acts && (w.role.has(person) || w.firm() && w.role.has(value) && len(w.text) > 1)
		}
		acts = acts || w.role.has(cue)
		i--
	}
	return false
}

// cued reports whether a choice is announced just before word i: "I'll take the".
func (p passage) cued(i int) bool {
	wanted := cue | verb | label
	if p.words[i].role.has(verb) {
		wanted |= speaker
	} else if p.at(i - 1).role.has(topic) {
		return true
	}
	for range longestMove {
		w := p.at(i - 1)
		if p.at(i).gap > colon || !w.role.has(filler|wanted) {
			return false
		}
		if w.role.has(wanted) {
			return true
		}
		i--
	}
	return false
}

// inPassing reports whether a bold stretch has only everyday words for a move,
// and stands in a sentence where they may have their everyday meaning.
func (p passage) inPassing(s stretch) bool {
	if slices.ContainsFunc(p.in(s), word.firm) {
		return false
	}
	s = p.trim(s)
	first, last, next := p.words[s.from], p.words[s.to-1], p.next(s.to-1)
	lone := count(p.in(s), word.moves) == 1 || first.whole != "" && first.whole == last.whole
	// A capital marks "A" or "B4" as a coordinate more surely than it does "BE".
	coordinate := first.capital && first.style == named && (first.whole == "a" || last.style == digits)
	wordy := !coordinate && last.style != digits && !first.role.has(person)

	switch runsOn := last.after.has(prose); {
	case runsOn && (wordy || !p.cued(s.from) || next.role.has(prose) || next.text == "of"):
		return true // "**pass** the salt", "I want **2** coffees"
	case !lone, coordinate, p.cued(s.from):
		return false
	case first.role.has(person) && first.before.has(greeting):
		return true
	case first.gap == colon:
		return first.style != named && p.at(s.from-1).role.has(prose) // "Score: **2**"
	}
	if wordy && first.role.has(everyday) {
		previous := p.previous(s.from)
		if previous.role != 0 && !previous.role.has(joiner|conjunction) && previous.text != "the" {
			return true // "let it **be**"
		}
	}
	return first.before.has(prose) // "I came in **first**"
}

// offers returns the runs of filler and move words that may each be a move by
// themselves, since they are all of a clause or are announced, and are not in doubt.
func (p passage) offers() []stretch {
	var offers []stretch
	for _, c := range p.clauses {
		for from := c.from; from < c.to; from++ {
			to := from
			for to < c.to && !p.words[to].role.has(prose) {
				to++
			}
			run := stretch{from, to}
			if core := p.trim(run); core.from < core.to && (run == c.stretch || p.cued(core.from)) &&
				!p.words[core.from].before.has(negation|elsewhere) {
				offers = append(offers, run)
			}
			from = to
		}
	}
	return offers
}
