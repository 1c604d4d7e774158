package post

import (
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
)

// A word is one token, or several that mean one thing: "deal with death".
// A number's text is its digits.
type word struct {
	token
	role    role
	style   style
	holders []Holder // whom a person may be
	labels  int      // which blank a label points at

	sentence int
	misspelt bool // a verb with its letters stretched or jumbled
}

// moves reports whether the word is of the substance of a move. A verb such as
// "pick" is too common for that.
func (w word) moves() bool {
	return w.role.has(value|person) || w.role.has(verb) && !w.role.has(filler)
}

// firm reports whether the word can hardly be about anything but a move.
func (w word) firm() bool { return w.moves() && !w.role.has(everyday|ambiguous) }

// A lexer turns tokens into words.
type lexer struct {
	vocabulary games.Vocabulary
	tokens     []token
	line       string // the tokens, with spaces where a phrase may go on and | elsewhere
	starts     []int  // of each token in line, and one more
}

func lex(tokens []token, vocabulary games.Vocabulary, cast cast) []word {
	l := lexer{vocabulary: vocabulary, tokens: tokens, starts: make([]int, 1, len(tokens)+1)}
	var line strings.Builder
	for i, t := range tokens {
		line.WriteString(t.text)
		if i+1 < len(tokens) && tokens[i+1].gap <= space {
			line.WriteByte(' ')
		} else {
			line.WriteByte('|')
		}
		l.starts = append(l.starts, line.Len())
	}
	l.line = line.String()

	words := make([]word, 0, len(tokens))
	for at := 0; at < len(tokens); {
		w, size := l.wordAt(at)
		if someone, n := cast.personAt(tokens[at:]); n >= size && w.gap != glued {
			w, size = someone, n
		}
		for _, t := range tokens[at : at+size] {
			w.span = max(w.span, t.span)
		}
		w.labels = labelled(vocabulary, w)
		at += size
		if first, second, ok := l.twoLetters(w); ok {
			words, w = append(words, first), second
		}
		if !w.emoji || w.role.has(value) {
			words = append(words, w)
		}
	}
	return words
}

// wordAt returns the longest word that starts at a token, and its size in tokens.
func (l lexer) wordAt(at int) (word, int) {
	w := word{token: l.tokens[at]}
	common, commonSize := l.englishAt(at)
	own, size := l.vocabularyAt(at)
	n, how, numberSize := number(l.tokens[at:])

	if verb, size := l.spacedVerb(at); size > 0 {
		w.text = verb
		return l.unknown(w), size
	}
	switch {
	case numberSize > 0 && numberSize >= max(size, commonSize):
		if takes(l.vocabulary, numbers) {
			w.role = value | everyday | own&label
			w.text, w.style = strconv.Itoa(n), how
			return w, numberSize
		}
		w.role = prose
		return w, numberSize
	case commonSize > size:
		w.role, size = common, commonSize
	case commonSize == size && common.has(filler):
		w.role = own | common
	case size > 0:
		w.role = own
	case len(w.text) == 1 && takes(l.vocabulary, letters):
		w.role, size = value, 1 // a near miss: "F"
	default:
		return l.unknown(w), 1
	}
	w.text = l.phrase(at, size)
	if slices.Contains(l.vocabulary.Everyday, w.text) || size == 1 && slices.Contains(l.vocabulary.Everyday, w.whole) {
		w.role |= everyday
	}
	if slices.Contains(l.vocabulary.Ambiguous, w.text) {
		w.role |= ambiguous
	}
	return w, size
}

// unknown returns a word that is in no list: prose, unless it is bold or alone and has
// just the letters of a verb, as "spiiin" and "sipn" do.
func (l lexer) unknown(w word) word {
	w.role = prose
	for _, form := range l.vocabulary.Forms {
		name := verbOf(form)
		if (w.span != 0 || len(l.tokens) == 1) && len(w.text) >= len(name) && w.text[0] == name[0] && letterSet(w.text) == letterSet(name) {
			w.text, w.misspelt = name, true
			w.role = verb | english(name)&^prose
			if slices.Contains(l.vocabulary.Filler, name) {
				w.role |= filler | topic
			}
		}
	}
	return w
}

// spacedVerb reads a bold verb that is written "S P I N".
func (l lexer) spacedVerb(at int) (verb string, size int) {
	for _, form := range l.vocabulary.Forms {
		verb = verbOf(form)
		if size = len(verb); size > 2 && at+size <= len(l.tokens) && l.tokens[at].span != 0 && len(l.tokens[at].text) == 1 &&
			strings.ReplaceAll(l.phrase(at, size), " ", "") == verb {
			return verb, size
		}
	}
	return "", 0
}

func letterSet(text string) string {
	letters := []rune(text)
	slices.Sort(letters)
	return string(slices.Compact(letters))
}

func (l lexer) phrase(at, size int) string { return l.line[l.starts[at] : l.starts[at+size]-1] }

func (l lexer) englishAt(at int) (r role, size int) {
	for n := 1; n <= longestPhrase && at+n <= len(l.tokens); n++ {
		// Filler must not swallow what was bolded on purpose: "will **be**".
		found := english(l.phrase(at, n))
		if found.has(prose) || found != 0 && l.tokens[at+n-1].span == l.tokens[at].span {
			r, size = found, n
		}
	}
	return r, size
}

func (l lexer) vocabularyAt(at int) (r role, size int) {
	rest := l.line[l.starts[at]:]
	for spelling, part := range spellings(l.vocabulary) {
		n := len(spelling)
		if n >= len(rest) || rest[n] != ' ' && rest[n] != '|' || !strings.EqualFold(rest[:n], spelling) {
			continue
		}
		switch tokens := strings.Count(spelling, " ") + 1; {
		case tokens > size:
			r, size = part, tokens
		case tokens == size:
			r |= part
		}
	}
	return r, size
}

// twoLetters parts "BD", when one form has blanks for both letters.
func (l lexer) twoLetters(w word) (first, second word, ok bool) {
	if len(w.text) != 2 || w.role&^everyday != prose {
		return w, w, false
	}
	first, second = w, w
	first.text, second.text, second.gap = w.text[:1], w.text[1:], space
	first.role = w.role&everyday | value
	second.role = first.role
	return first, second, slices.ContainsFunc(l.vocabulary.Forms, func(form games.Form) bool {
		_, fits := fill(form, []word{first, second})
		return fits
	})
}
