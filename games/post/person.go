package post

import (
	"regexp"
	"slices"
	"strings"

	"turnkeeper/games"
)

// A cast is the people whom a text may name.
type cast struct {
	holders []Holder // nil if no move names anyone
	names   []name
}

// A name is one way to write a holder, as tokens.
type name struct {
	Holder
	texts []string
}

// casts returns the ways to know the people at a table. In the first, a name
// that could be read as something else, such as "Red" or "Will", is read as
// that. If the text has such a name, it is a name in the second.
func casts(holders []Holder, vocabulary games.Vocabulary, tokens []token) []cast {
	if !namesSeats(vocabulary) {
		return []cast{{}}
	}
	plain, literal := cast{holders: holders}, cast{holders: holders}
	for _, holder := range holders {
		for i, spelling := range spellingsOf(holder.Name) {
			parts := tokensOf(spelling)
			if len(parts) == 0 || !slices.ContainsFunc(tokens, func(t token) bool { return t.text == parts[0].text }) {
				continue
			}
			n := name{holder, texts(spelling)}
			unknown := slices.ContainsFunc(lex(parts, vocabulary, cast{}), func(w word) bool { return w.role == prose })
			if unknown {
				plain.names = append(plain.names, n)
			}
			if unknown || i < 2 {
				literal.names = append(literal.names, n)
			}
		}
	}
	if len(literal.names) > len(plain.names) {
		return []cast{plain, literal}
	}
	return []cast{plain}
}

// spellingsOf returns a display name, then the same without its pronouns or tags,
// and then each longer word of that: "Dr. Zoë Li (she/her)", "Dr. Zoë Li", "Zoë".
func spellingsOf(displayName string) []string {
	short := nameTag.ReplaceAllString(displayName, "")
	return append([]string{displayName, short}, only(strings.Fields(short), func(part string) bool {
		return len(strings.Join(texts(part), "")) > 2
	})...)
}

var nameTag = regexp.MustCompile(`[(\[{].*?[)\]}]|\s[|•·/–—-].*|\w+/\w+`)

// personAt reads the mention or the longest name that some tokens start with,
// and returns how many of them it takes.
func (c cast) personAt(tokens []token) (w word, size int) {
	w = word{token: tokens[0], role: person | everyday}
	if w.user != "" && c.holders != nil {
		w.holders = only(c.holders, func(h Holder) bool { return h.User == w.user })
		return w, 1
	}
	for _, n := range c.names {
		switch {
		case len(n.texts) < size, !startsWith(tokens, n.texts):
		case len(n.texts) > size:
			w.holders, size = []Holder{n.Holder}, len(n.texts)
		case !slices.Contains(w.holders, n.Holder):
			w.holders = append(w.holders, n.Holder)
		}
	}
	return w, size
}

func startsWith(tokens []token, name []string) bool {
	same := func(t token, text string) bool { return t.text == text }
	return len(name) <= len(tokens) && slices.EqualFunc(tokens[:len(name)], name, same) &&
		(len(name) == len(tokens) || tokens[len(name)].gap != glued)
}

// shared reports whether a word is the name of more than one person.
func (w word) shared() bool {
	return slices.ContainsFunc(w.holders, func(h Holder) bool { return h.User != w.holders[0].User })
}
