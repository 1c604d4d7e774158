package post

import (
	"slices"
	"strings"

	"turnkeeper/games"
)

// readPlain reads a post without a bold move, which is played only if it is
// nothing but a move and filler.
func (r reader) readPlain() Reading {
	all := stretch{0, len(r.words)}
	core := r.trim(all)
	wonder := Reading{Verdict: Wonder, Why: whyNotBold}
	roles := rolesOf(r.words)
	isTalk := func(w word) bool { return w.role.has(prose) && !w.role.has(hedge|amendment|retraction) }

	switch {
	case r.nearMiss():
		return Reading{Verdict: Wonder, Why: whyNoMove}
	case core.from == core.to:
		return Reading{}
	case slices.ContainsFunc(r.words, isTalk):
		if slices.ContainsFunc(r.offers(), r.convincing) {
			return wonder
		}
		return Reading{}
	case roles.has(prose), r.doubted(all) != "":
		if r.spells(r.words) || slices.ContainsFunc(r.words, word.firm) {
			return Reading{Verdict: Wonder, Why: whyHedged}
		}
		return Reading{}
	case r.slight(core):
		if r.spells(r.words) && (core == all || !roles.has(speaker|topic|mine) || r.cued(core.from)) {
			return wonder
		}
		return Reading{}
	case r.spells(r.words):
		return r.interpret(r.words)
	case slices.ContainsFunc(r.words, word.firm) && (core == all || roles.has(verb|cue)):
		return Reading{Verdict: Wonder, Why: whyNoMove}
	}
	return Reading{}
}

// slight reports whether a stretch is a lone letter, number, name or everyday
// word that is not announced as a choice. "Take five" announces nothing.
func (p passage) slight(s stretch) bool {
	first, moves := p.words[s.from], only(p.in(s), word.moves)
	lone := len(moves) == 1 && (len(first.text) == 1 || first.role.has(everyday))
	wordy := slices.ContainsFunc(moves, func(w word) bool { return w.style == named && w.whole != "a" })
	switch {
	case !lone && (!wordy || slices.ContainsFunc(moves, func(w word) bool { return !w.role.has(everyday) })):
		return false
	case first.style >= spelled:
		return !p.previous(s.from).role.has(topic)
	}
	return !p.cued(s.from)
}

// convincing reports whether an offer in a longer post is worth asking about.
func (r reader) convincing(offer stretch) bool {
	core := r.trim(offer)
	if r.doubted(core) == whyTalk || !r.spells(r.in(offer)) {
		return false
	}
	lastWord := r.words[core.to-1].after&(prose|question) == 0 && r.at(offer.to).gap >= newline
	if first := r.words[core.from]; r.slight(core) {
		return first.firm() && lastWord
	}
	return !r.inPassing(core)
}

// nearMiss reports whether a bold word that is no part of a move may still be a
// try at one: a verb with its letters stretched or jumbled, a run of values
// ("ABC"), or the game's own filler ("sabotage").
func (r reader) nearMiss() bool {
	for i, w := range r.words {
		if w.span == 0 || !r.standsAlone(stretch{i, i + 1}) {
			continue
		}
		if w.role.has(topic) && !w.role.has(cue) {
			return true
		}
		if w.role == prose && len(w.text) > 2 && slices.ContainsFunc(r.forms, func(form games.Form) bool {
			inNoBlank := func(c rune) bool { return !hasBlankFor(form, word{token: token{text: string(c)}}) }
			return letterSet(w.text) == letterSet(verbOf(form)) || !strings.ContainsFunc(w.text, inNoBlank)
		}) {
			return true
		}
	}
	return false
}

func letterSet(text string) string {
	letters := []rune(text)
	slices.Sort(letters)
	return string(slices.Compact(letters))
}
