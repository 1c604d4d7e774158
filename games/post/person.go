package post

import (
	"slices"

	"turnkeeper/games"
)

// A cast is the people whom a text may name.
type cast struct {
	holders []Holder
	names   [][]string // the tokens of each holder's name, or nil to know them by mention alone
}

// casts returns the ways to know the people at a table. In the first, a name
// that could be read as something else, such as "Red" or "Will", is read as
// that. If the text has such a name, it is a name in the second.
func casts(holders []Holder, vocabulary games.Vocabulary, tokens []token) []cast {
	if !slices.ContainsFunc(vocabulary.Forms, func(form games.Form) bool { return form.NamesSeat }) {
		return []cast{{}}
	}
	plain := cast{holders, make([][]string, len(holders))}
	literal := cast{holders, make([][]string, len(holders))}
	clash := false
	for i, holder := range holders {
		name, _ := tokenize(page{text: holder.Name})
		if len(name) == 0 || !slices.ContainsFunc(tokens, func(t token) bool { return t.text == name[0].text }) {
			continue
		}
		literal.names[i] = texts(holder.Name)
		if slices.ContainsFunc(lex(name, vocabulary, cast{}), func(w word) bool { return w.role == prose }) {
			plain.names[i] = literal.names[i]
		} else {
			clash = true
		}
	}
	if clash {
		return []cast{plain, literal}
	}
	return []cast{plain}
}

// personAt reads the mention or the longest name that some tokens start with,
// and returns how many of them it takes.
func (c cast) personAt(tokens []token) (w word, size int) {
	w = word{token: tokens[0], role: person | everyday}
	if w.user != "" && c.holders != nil {
		size = 1
	}
	for i, holder := range c.holders {
		name := c.names[i]
		switch {
		case w.user != "":
			if holder.User == w.user {
				w.holders = append(w.holders, holder)
			}
		case len(name) == 0, len(name) < size, !startsWith(tokens, name):
		case len(name) > size:
			w.holders, size = []Holder{holder}, len(name)
		default:
			w.holders = append(w.holders, holder)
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
