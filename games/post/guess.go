package post

import (
	"cmp"
	"slices"
)

// A guess is one thing that a post may mean: table talk, an attempt that is
// unclear, or the move that one or two of its mentions make.
type guess struct {
	Reading
	parts    []stretch // of its mentions
	whole    bool      // it is a move of a kind that can be made now
	name     string    // alike for guesses at the same move, whatever is legal
	evidence [][]string
	chance   float64
}

// guesses returns all that a post may mean. The first is table talk.
func (r reader) guesses() []guess {
	mentions := r.mentions()
	guesses := []guess{{evidence: [][]string{r.evidenceOfTalk()}}, {Reading: ask(whyNoMove), evidence: [][]string{r.evidenceOfDoubt(mentions)}}}
	asSecond := make([][]string, len(mentions))
	for _, m := range mentions {
		asMove := r.evidenceOf("move", m, mentions)
		guesses = append(guesses, guess{
			Reading: m.Reading, parts: []stretch{m.stretch}, whole: m.whole && m.open, name: nameOf(m.drafts, m.Reading),
			evidence: [][]string{asMove, r.evidenceOfRest(mentions, m.stretch)},
		})
		for i, second := range mentions {
			drafts := r.withSecond(m, second)
			if len(drafts) == 0 {
				continue
			}
			if asSecond[i] == nil {
				asSecond[i] = r.evidenceOf("second", second, mentions)
			}
			reading := r.choose(drafts)
			guesses = append(guesses, guess{
				Reading: reading, parts: []stretch{m.stretch, second.stretch}, whole: true, name: nameOf(drafts, reading),
				evidence: [][]string{asMove, asSecond[i], r.evidenceOfPair(m, second), r.evidenceOfRest(mentions, m.stretch, second.stretch)},
			})
		}
	}
	return guesses
}

func nameOf(drafts []draft, reading Reading) string {
	switch {
	case len(drafts) == 0:
		return ""
	case len(drafts[0].people) > 0:
		return string(reading.Move)
	}
	name, _ := drafts[0].text("_")
	return name
}

func chanceOfTalk(guesses []guess) float64 { return guesses[0].chance }

// ranked returns the guesses that are not table talk, the likeliest first. Those
// at the same move become the best of them, with their chances added up.
func ranked(guesses []guess) (merged []guess) {
	byChance := func(a, b guess) int { return cmp.Compare(b.chance, a.chance) }
	for _, g := range slices.SortedStableFunc(slices.Values(guesses[1:]), byChance) {
		if i := slices.IndexFunc(merged, func(m guess) bool { return m.name == g.name }); i >= 0 && g.name != "" {
			merged[i].chance += g.chance
		} else {
			merged = append(merged, g)
		}
	}
	slices.SortStableFunc(merged, byChance)
	return merged
}

func likeliest(guesses []guess) (guess, float64) {
	best := ranked(guesses)[0]
	return best, best.chance
}

// extent returns the stretch from a guess's first word to its last.
func (g guess) extent() stretch {
	first, last := g.parts[0], g.parts[len(g.parts)-1]
	return stretch{min(first.from, last.from), max(first.to, last.to)}
}

// bold reports whether any of a guess is bold.
func (g guess) bold(words []word) bool {
	return slices.ContainsFunc(g.parts, func(s stretch) bool {
		return slices.ContainsFunc(words[s.from:s.to], func(w word) bool { return w.span != 0 })
	})
}
