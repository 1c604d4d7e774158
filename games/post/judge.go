package post

import "slices"

// The probabilities at which the verdict changes. They were chosen by
// cross-validation, which docs/posts.md describes.
const (
	playAbove   = 0.98 // for one move, if it is also plain
	aloneAbove  = 0.95 // the same, if there is no prose in its sentence
	pencilAbove = 0.35 // for one move
	askBelow    = 0.5  // for table talk
	wonderBelow = 0.93 // for table talk
)

// judge gives a post its verdict.
func (r reader) judge(secret bool) Reading {
	if !r.anyBold && !slices.ContainsFunc(r.words, word.moves) {
		return Reading{}
	}
	guesses := weigh(r.guesses())
	best, likelihood := likeliest(guesses)
	reading := best.Reading
	switch talk := chanceOfTalk(guesses); {
	case r.bare():
		reading = r.interpret(r.words)
	case best.whole && r.plain(best) && (likelihood >= playAbove || likelihood >= aloneAbove && !rolesOf(r.in(r.sentencesOf(best.extent()))).has(prose)):
	case best.whole && likelihood >= pencilAbove && (secret || reading.Verdict == Play):
		reading.Verdict, reading.Why = Pencil, whyTalk
	case best.whole && likelihood >= pencilAbove:
	case talk < askBelow && r.anyBold:
		reading = ask(r.whyUnclear(guesses))
	case talk < askBelow, talk < wonderBelow && slices.ContainsFunc(guesses, func(g guess) bool { return g.whole }):
		reading = Reading{Verdict: Wonder, Why: r.whyUnclear(guesses)}
	default:
		return Reading{}
	}
	reading.Candidates = candidates(guesses)
	return reading
}

// whyUnclear names the likeliest cause of the doubt about a post.
func (r reader) whyUnclear(guesses []guess) string {
	tries := only(ranked(guesses), func(g guess) bool { return len(g.parts) > 0 })
	if len(tries) == 0 {
		return whyNoMove
	}
	if whole := only(tries, func(g guess) bool { return g.whole && g.bold(r.words) }); len(whole) > 0 {
		tries = whole
	}
	best := tries[0]
	if best.Verdict != Play && best.Verdict != Illegal {
		return best.Why
	}
	bold := best.bold(r.words)
	switch why := doubt(rolesOf(r.in(r.sentenceOf(best.parts[0].from)))); {
	case r.words[best.parts[0].from].murky:
		return whyMurky
	case bold && r.rivalled(best, r.sentencesOf(best.extent())):
		return whySeveral
	case why != "":
		return why
	case bold:
		return whyTalk
	}
	return whyNotBold
}
