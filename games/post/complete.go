package post

import (
	"slices"
	"strings"

	"turnkeeper/games"
)

// Complete returns the legal moves that fit what has been typed so far, best
// first, and all of them for an empty text.
func Complete(typed string, turn Turn) []games.Move {
	tokens, _ := tokenize(readMarkdown(typed))
	if len(tokens) == 0 {
		return slices.Clone(turn.Legal)
	}
	if len(tokens) > longestMove {
		return nil
	}
	var list shortlist
	list.add(turn.fitting(tokens)...)

	// The last words may be unfinished: the "1" of "12", "ultr", "deal wi".
	for _, move := range turn.Legal {
		if parts := texts(string(move)); begins(tokens, parts) || len(parts) > 1 && begins(tokens, parts[1:]) {
			list.add(move)
		}
	}
	for _, ending := range turn.endings() {
		parts := texts(ending)
		for from := max(0, len(tokens)-len(parts)); from < len(tokens); from++ {
			if begins(tokens[from:], parts) {
				list.add(turn.fitting(slices.Concat(tokens[:from], tokensOf(ending)))...)
			}
		}
	}
	return list
}

// fitting returns the legal moves that agree with some tokens, any that they spell in full first.
func (t Turn) fitting(tokens []token) shortlist {
	var list shortlist
	for _, r := range t.readers(tokens, space) {
		if reading := r.interpret(r.words); reading.Verdict == Play {
			list.add(reading.Move)
		}
		for _, d := range r.drafts(r.words) {
			list.add(d.fitting(t.Legal)...)
		}
	}
	return list
}

// endings returns the words and names that narrow a choice. Filler fits every
// move, so it would make "s" fit them all for the sake of "sphere".
func (t Turn) endings() []string {
	var endings []string
	for spelling, r := range spellings(t.Vocabulary) {
		if r.has(verb|value) && !slices.Contains(endings, spelling) {
			endings = append(endings, spelling)
		}
	}
	for _, holder := range t.Holders {
		endings = append(endings, holder.Name)
	}
	return endings
}

// begins reports whether some tokens are the start of a text, the last of them perhaps unfinished.
func begins(tokens []token, parts []string) bool {
	last := len(tokens) - 1
	return len(parts) > last && strings.HasPrefix(parts[last], tokens[last].text) &&
		slices.EqualFunc(tokens[:last], parts[:last], func(t token, part string) bool { return t.text == part })
}
