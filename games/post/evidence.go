package post

import (
	"slices"
	"strconv"
	"strings"
)

// evidence is a list of short statements about a guess, such as "move left1 my".
// weights.txt says what each is worth. A move's own words are named by their
// kind, so that what was learnt from one game holds for another.
type evidence struct {
	subject string
	list    []string
}

func (e *evidence) add(parts ...string) {
	e.list = append(e.list, e.subject+" "+strings.Join(parts, " "))
}

// addWords notes which words, and which roles, are in a place.
func (e *evidence) addWords(place string, words []word) {
	for _, w := range words {
		e.add(place, w.kind())
	}
	e.addRoles(place, rolesOf(words))
	if slices.ContainsFunc(words, func(w word) bool { return len(w.text) > 4 && strings.HasSuffix(w.text, "ed") }) {
		e.add(place, "#past")
	}
}

func (e *evidence) addRoles(place string, roles role) {
	for name := range roles.names() {
		e.add(place, "#"+name)
	}
}

func (e *evidence) done() []string {
	slices.Sort(e.list)
	return slices.Compact(e.list)
}

// How many words on either side of a mention are evidence.
const horizon = 30

// evidenceOf returns what bears on a mention's being the move, or its second value.
func (r reader) evidenceOf(subject string, m mention, all []mention) []string {
	e := evidence{subject: subject}
	style := r.styleOf(m.stretch)
	r.describeItself(&e, style, m, all)
	r.describeNeighbours(&e, style, m.stretch)
	r.describePlace(&e, style, m.stretch)
	return e.done()
}

func (p passage) styleOf(s stretch) string {
	switch moves := only(p.in(s), word.moves); count(moves, func(w word) bool { return w.span != 0 }) {
	case 0:
		if p.anyBold {
			return "beside-bold"
		}
		return "plain"
	case len(moves):
		return "bold"
	}
	return "half-bold"
}

func (m mention) kind() string {
	switch {
	case len(m.drafts) == 0:
		return "misfit"
	case !m.open:
		return "closed"
	case m.whole:
		return "whole"
	}
	return "part"
}

// describeItself says what a mention holds, and what else its bold holds.
func (r reader) describeItself(e *evidence, style string, m mention, all []mention) {
	var shape []string
	for _, w := range r.in(m.stretch) {
		shape = append(shape, w.shape())
	}
	first := r.words[m.from]
	e.add(style)
	e.add(m.kind())
	e.add(m.kind(), style)
	e.add(m.kind(), "shape", strings.Join(shape, " "))
	e.add(m.kind(), style, "shape", strings.Join(shape, " "))
	e.add(m.kind(), "spread", few(m.to-m.from-count(r.in(m.stretch), word.moves)))
	if m.to-m.from == 1 || first.whole == r.words[m.to-1].whole {
		e.add(m.kind(), "is", first.whole, first.text)
	}
	for _, other := range all {
		if other.surrounds(m.stretch) {
			e.add("within", other.kind(), r.styleOf(other.stretch))
		} else if other.whole && !other.overlaps(m.stretch) && nameOf(other.drafts, other.Reading) == nameOf(m.drafts, m.Reading) {
			e.add("repeated", style, r.styleOf(other.stretch), strconv.FormatBool(other.from > m.from))
		}
	}
	if span := r.spanOf(m.stretch); span.to > span.from {
		rest := slices.Concat(r.words[span.from:m.from], r.words[m.to:span.to])
		e.addWords("with", rest)
		e.add("with verb", strconv.FormatBool(rolesOf(r.in(span)).has(verb|cue)), strconv.FormatBool(rolesOf(rest).has(prose)))
		e.add("with prose", few(count(rest, func(w word) bool { return w.role.has(prose) })))
		e.add("bold between", r.at(span.from).gap.String(), r.gapAfter(span.to-1).String())
		e.add("bold after", r.side(span.from-1, -1, 1))
		e.add("bold before", r.side(span.to, 1, 1))
	}
}

// describeNeighbours says which words stand next to a stretch.
func (r reader) describeNeighbours(e *evidence, style string, s stretch) {
	left, right := r.side(s.from-1, -1, 1), r.side(s.to, 1, 1)
	for n := 1; n <= 3; n++ {
		e.add("left", r.side(s.from-1, -1, n))
		e.add("right", r.side(s.to, 1, n))
	}
	e.add(style, "left", left)
	e.add(style, "right", right)
	e.add("between", left, "_", right)
	e.add(style, "marks", r.at(s.from).gap.String(), r.gapAfter(s.to-1).String())
	e.addRoles("left", r.previous(s.from).role)
	e.addRoles("right", r.next(s.to-1).role)

	// What governs it, and what it governs, past any filler.
	clause := r.clauseOf(s)
	before, after := r.words[max(clause.from, s.from-horizon):s.from], r.words[s.to:min(clause.to, s.to+horizon)]
	telling := func(w word) bool { return !w.role.has(filler) || w.role.has(cue|verb) }
	if words := only(before, telling); len(words) > 0 {
		e.addWords("under", words[len(words)-1:])
	}
	if words := only(after, telling); len(words) > 0 {
		e.addWords("over", words[:1])
	}
	e.addWords("clause before", before)
	e.addWords("clause after", after)
	e.add(style, "clause prose", proseIn(before), proseIn(after))
}

// describePlace says where in the post a stretch stands, and what is said around it.
func (r reader) describePlace(e *evidence, style string, s stretch) {
	from, to := max(0, s.from-horizon), min(len(r.words), s.to+horizon)
	whole := r.sentencesOf(s)
	sentence := stretch{max(from, whole.from), min(to, whole.to)}
	before, after := r.words[sentence.from:s.from], r.words[s.to:sentence.to]
	e.addWords("sentence before", before)
	e.addWords("sentence after", after)
	e.addWords("earlier", r.words[from:sentence.from])
	e.addWords("later", r.words[sentence.to:to])
	for i := max(from, s.from-6); i+1 < s.from; i++ {
		e.add("just before", r.words[i].kind(), r.words[i+1].kind())
	}
	for i := s.to; i+1 < min(to, s.to+5); i++ {
		e.add("just after", r.words[i].kind(), r.words[i+1].kind())
	}
	e.addWords("near before", r.words[max(sentence.from, s.from-3):s.from])
	e.addWords("near after", r.words[s.to:min(sentence.to, s.to+3)])

	position := strconv.FormatBool(whole.from == 0) + " " + strconv.FormatBool(whole.to == len(r.words))
	e.add("opens with", r.words[whole.from].kind())
	e.add(style, "sentence prose", proseIn(before), proseIn(after))
	e.add(style, "first last", position)
	e.add(style, "first last", position, proseIn(r.in(sentence)))
	e.add(style, "post prose", proseIn(r.words[from:to]), strconv.FormatBool(slices.ContainsFunc(r.in(s), word.firm)))
	e.add(style, "words after", few((len(r.words)-s.to+3)/4))
	e.add(style, "sentence ends", r.gapAfter(whole.to-1).String())
	first := r.words[s.from]
	for name, holds := range map[string]bool{
		"quoted": first.quoted, "bracketed": first.bracketed, "murky": first.murky, "question": r.asks(whole), "last question": r.end == questionMark,
	} {
		if holds {
			e.add(name)
		}
	}
}

// evidenceOfPair says how a move's second value stands to its first.
func (r reader) evidenceOfPair(m, second mention) []string {
	e := evidence{subject: "pair"}
	a, b, order := m.stretch, second.stretch, "in order"
	if b.from < a.from {
		a, b, order = b, a, "reversed"
	}
	first, last := r.words[a.to-1], r.words[b.from]
	between := r.words[a.to:min(b.from, a.to+horizon)]
	e.add(order)
	e.add(order, r.styleOf(m.stretch), r.styleOf(second.stretch), strconv.FormatBool(first.span == last.span))
	e.add(order, "apart", few((len(between)+1)/2), "sentences", few(last.sentence-first.sentence))
	e.add("shapes", r.words[m.to-1].shape(), r.words[second.from].shape())
	e.add("same", strconv.FormatBool(first.text == last.text))
	e.addWords(order, between)
	if len(between) <= 3 {
		e.add(order, "by", r.side(a.to, 1, len(between)), last.gap.String())
	}
	return e.done()
}

// evidenceOfRest says which mentions a guess leaves out.
func (r reader) evidenceOfRest(all []mention, parts ...stretch) []string {
	e := evidence{subject: "leaves"}
	own := r.words[parts[0].from]
	for _, other := range all {
		w := r.words[other.from]
		same := func(s stretch) bool { return s.overlaps(other.stretch) || r.words[s.from].whole == w.whole }
		if slices.ContainsFunc(parts, same) {
			continue
		}
		what, where := other.kind()+" "+r.styleOf(other.stretch), "earlier"
		if other.from > parts[0].from {
			where = "later"
		}
		switch {
		case w.span != 0 && w.span == own.span:
			where += " in its bold"
		case w.sentence == own.sentence:
			where += " in its sentence"
		}
		e.add(what, where)
		e.add(what, w.shape(), few(len(parts)))
		e.add(what, "after", r.side(other.from-1, -1, 1))
	}
	return e.done()
}

// evidenceOfDoubt returns what bears on a post's being an attempt that is unclear.
func (r reader) evidenceOfDoubt(all []mention) []string {
	e := evidence{subject: "unclear"}
	words := r.words[max(0, len(r.words)-2*horizon):]
	bold := only(words, func(w word) bool { return w.span != 0 })
	e.add("at all")
	e.add("ends", r.end.String())
	e.add("bold", few(len(bold)), "prose outside", few(count(words, func(w word) bool { return w.span == 0 && w.role.has(prose) })/2))
	e.addWords("has", words)
	e.addWords("bold", bold)
	boldMoves := 0
	for _, m := range all {
		what := m.kind() + " " + r.styleOf(m.stretch)
		e.add(what)
		e.add(what, "left", r.side(m.from-1, -1, 1))
		e.add(what, "right", r.side(m.to, 1, 1))
		if what == "whole bold" {
			boldMoves++
			e.addRoles(what+" with", rolesOf(words))
		}
	}
	e.add("bold moves", few(boldMoves))
	return e.done()
}

// evidenceOfTalk returns what bears on a post's being table talk.
func (r reader) evidenceOfTalk() []string {
	e := evidence{subject: "talk"}
	words := r.words[max(0, len(r.words)-2*horizon):]
	e.addWords("has", words)
	for i := 1; i < len(words); i++ {
		e.add("has", words[i-1].kind(), words[i].kind())
	}
	if len(r.sentences) > 0 {
		last := r.sentences[len(r.sentences)-1]
		e.addWords("ends with", r.words[max(last.from, last.to-8):])
	}
	e.add("ends", r.end.String())
	return e.done()
}
