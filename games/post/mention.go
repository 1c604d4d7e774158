package post

import (
	"cmp"
	"slices"

	"turnkeeper/games"
)

// A mention is a run of words that could be a move, or a try at one.
type mention struct {
	stretch
	Reading        // if it is meant as the move
	words   []word // its verb and values, without what stands between them
	drafts  []draft
	whole   bool // it spells a move, legal or not
	open    bool // of a kind that can be made now
}

// The limits that keep reading linear.
const (
	widestGap    = 4  // words between two parts of one mention
	mostParts    = 6  // a verb, four values and a name
	mostMentions = 24 // in one post; the bold ones come first, and then the latest
	mostStarts   = 8 * mostMentions
)

// mentions returns a post's mentions. They may overlap: "red 3" has "red 3" and "3".
func (r reader) mentions() []mention {
	var starts []int
	for i, w := range slices.Backward(r.words) {
		if w.moves() && w.gap != glued {
			starts = append(starts, i)
		}
	}
	slices.SortStableFunc(starts, func(a, b int) int { return min(r.words[b].span, 1) - min(r.words[a].span, 1) })

	var all []mention
	for _, start := range starts[:min(len(starts), mostStarts)] {
		all = append(all, r.mentionsFrom(start)...)
	}
	kept := only(all, func(m mention) bool {
		complete := slices.ContainsFunc(m.drafts, func(d draft) bool { return len(d.spelt()) > 0 })
		return complete || !slices.ContainsFunc(all, func(o mention) bool { return o.surrounds(m.stretch) })
	})
	kept = kept[:min(len(kept), mostMentions)]
	slices.SortStableFunc(kept, func(a, b mention) int { return cmp.Compare(a.from, b.from) })
	return kept
}

// mentionsFrom returns those that start at a word. The shortest is kept even if
// it fits no form, as "R6" does not.
func (r reader) mentionsFrom(start int) (found []mention) {
	words := r.verbBefore(start)
	for i, last := start, start; i < len(r.words) && i-last <= widestGap+1 && len(words) < mostParts; i++ {
		if i > start && r.words[i].gap >= fullStop && r.words[start].span == 0 {
			break
		}
		if !r.words[i].moves() {
			continue
		}
		words, last = append(words, r.words[i]), i
		if r.at(i+1).gap == glued && r.at(i+1).moves() {
			continue
		}
		if m := r.mention(stretch{start, i + 1}, slices.Clone(words)); len(m.drafts) > 0 || len(found) == 0 {
			found = append(found, m)
		}
	}
	return found
}

// verbBefore returns the verb that leads up to a word, if it is one such as
// "pick" that is too common to start a mention.
func (p passage) verbBefore(i int) []word {
	for n := 0; n < widestGap && p.at(i).gap <= colon && p.at(i-1).role.has(filler); n, i = n+1, i-1 {
		if p.at(i - 1).role.has(verb) {
			return []word{p.at(i - 1)}
		}
	}
	return nil
}

func (r reader) mention(s stretch, words []word) mention {
	for i := range words {
		words[i].role &^= label // "first" is here as a value
	}
	// A form's optional last blank is left to a second mention.
	drafts := only(r.drafts(words), func(d draft) bool { return !takesSecond(d.form) || d.values[len(d.values)-1] == "" })
	if !r.anyForm {
		drafts = slices.Concat(only(drafts, r.open), only(drafts, func(d draft) bool { return !r.open(d) }))
	}
	m := mention{stretch: s, words: words, drafts: drafts, Reading: r.choose(drafts)}
	m.open = len(drafts) > 0 && (r.anyForm || r.open(drafts[0]))
	m.whole = slices.ContainsFunc(drafts, func(d draft) bool { return d.whole() && (!m.open || r.anyForm || r.open(d)) })
	return m
}

// takesSecond reports whether a form may end with one more value, which people
// name anywhere in a post: "**B**, and if that is the 4, I suppose **D**".
func takesSecond(form games.Form) bool {
	return len(form.Blanks) > 1 && form.Blanks[len(form.Blanks)-1].Optional
}

// withSecond returns the drafts of a mention whose last blank another mention fills.
func (r reader) withSecond(m, second mention) (drafts []draft) {
	if second.to-second.from > 1 || second.overlaps(m.stretch) || !m.whole || !m.open {
		return nil
	}
	for _, d := range m.drafts {
		if !takesSecond(d.form) || !r.anyForm && !r.open(d) {
			continue
		}
		last := len(d.values) - 1
		if value := valueFor(d.form.Blanks[last], r.words[second.from]); value != "" {
			d.values = append(d.values[:last:last], value)
			drafts = append(drafts, d)
		}
	}
	return drafts
}
