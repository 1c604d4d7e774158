package post

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A gap is the strongest punctuation between two tokens.
type gap int

const (
	glued gap = iota // none at all, as within "R3"
	space
	colon
	comma // also a dash, a bracket or an ellipsis
	newline
	fullStop
	questionMark
)

func (g gap) String() string { return [...]string{"+", "_", ":", ",", "/", ".", "?"}[g] }

// A token is a run of letters, a run of digits, or one of Discord's entities.
type token struct {
	text    string // in lower case, without apostrophes
	whole   string // all that it is glued to: "b4" for both "b" and "4"
	user    string // whom a mention is of
	gap     gap    // before it
	span    int    // which bold span holds all of it, counted from 1
	capital bool   // it starts with one
	measure bool   // digits with a sign or a fraction, which name nothing
	murky   bool   // see page.murky
	emoji   bool   // a colour, which may be only decoration

	enclosure
}

// An enclosure is what is open at some point of a line.
type enclosure struct {
	quoted, bracketed bool
}

// pass notes a mark that opens or closes one.
func (e *enclosure) pass(char rune) {
	switch char {
	case '"', '“', '”', '„', '«', '»':
		e.quoted = !e.quoted
	case '(', ')':
		e.bracketed = char == '('
	case '\n':
		*e = enclosure{}
	}
}

// A tokenizer cuts a page into tokens.
type tokenizer struct {
	page
	tokens []token
	gap    gap
	spans  int // how many of the bold spans are behind it
	enclosure
}

// tokenize returns a page's tokens, and the punctuation after the last.
func tokenize(p page) ([]token, gap) {
	t := tokenizer{page: p, gap: space}
	manyLines := strings.Contains(strings.TrimSpace(p.text), "\n")
	for at := 0; at < len(p.text); {
		if manyLines && (at == 0 || p.text[at-1] == '\n') {
			at += len(listMarker.FindString(p.text[at:]))
		}
		at += t.step(at)
	}
	return t.tokens, t.gap
}

// step reads whatever starts at an index, and returns its length.
func (t *tokenizer) step(at int) int {
	if size, text, user := entity(t.text, at); size > 0 {
		if text != "" {
			t.add(token{text: text, user: user}, stretch{at, at + size})
		}
		return size
	}
	char, size := plainChar(t.text[at:])
	t.pass(char)
	switch {
	case unicode.IsLetter(char), unicode.IsDigit(char):
		return t.word(at)
	case char >= utf8.RuneSelf && colourOf(char) != "":
		t.add(token{text: colourOf(char), emoji: true}, stretch{at, at + size})
	case isApostrophe(char) && alphanumericBefore(t.text, at) && possessive(nil, t.text[at+size:]):
		size++
		t.add(token{text: "'s"}, stretch{at, at + size})
	case char == '&', char == '+' && !t.signAt(at):
		t.add(token{text: "and"}, stretch{at, at + size})
	case strings.HasPrefix(t.text[at:], ".."):
		t.gap = max(t.gap, comma)
		size = max(size, len(t.text[at:])-len(strings.TrimLeft(t.text[at:], ".")))
	case char == '-' && strings.HasPrefix(t.text[at+size:], " "):
		t.gap = max(t.gap, comma)
	default:
		t.gap = max(t.gap, punctuation(char))
	}
	return size
}

func punctuation(char rune) gap {
	switch char {
	case '?', '‽', '❓', '❔':
		return questionMark
	case '.', '!', '。':
		return fullStop
	case '\n':
		return newline
	case ',', ';', '(', ')', '—', '–', '、':
		return comma
	case ':', '=':
		return colon
	}
	return space
}

// word reads letters and digits up to the next space or mark.
func (t *tokenizer) word(start int) int {
	var text []rune
	var last rune
	end, measure := start, t.signAt(start-1)
	for at := start; at < len(t.text); {
		char, size := plainChar(t.text[at:])
		at += size
		if len(text) > 0 && unicode.IsDigit(last) && char >= utf8.RuneSelf {
			break // as in a language without spaces, or before a keycap
		}
		if unicode.IsLetter(char) || unicode.IsDigit(char) || unicode.Is(unicode.Mc, char) {
			text, last, end = append(text, char), char, at
			continue
		}
		if isApostrophe(char) && possessive(text, t.text[at:]) {
			break
		}
		fraction := (char == '.' || char == ':') && unicode.IsDigit(last) && digitAt(t.text, at)
		measure = measure || fraction
		if !fraction && char != invisible && !isApostrophe(char) {
			break
		}
	}

	whole := strings.ToLower(string(text))
	part := token{whole: whole, measure: measure, capital: unicode.IsUpper(text[0])}
	head, tail := splitGlued(whole)
	part.text = head
	t.add(part, stretch{start, end})
	if tail != "" {
		part.text, t.gap = tail, glued
		t.add(part, stretch{start, end})
	}
	return end - start
}

// possessive reports whether the text after an apostrophe is an s that is no
// part of the word before it: "Bob's" and "R3's", but not "let's".
func possessive(word []rune, after string) bool {
	lone := after != "" && (after[0] == 's' || after[0] == 'S') && !alphanumericAt(after, 1)
	return lone && english(strings.ToLower(string(word))+"s") == 0
}

// splitGlued parts "uv2" and "3moons", but leaves "2nd" and "r2d2" whole.
func splitGlued(word string) (head, tail string) {
	if _, isOrdinal := ordinalValue(word); isOrdinal {
		return word, ""
	}
	numeric := digitAt(word, 0)
	turn := strings.IndexFunc(word, func(r rune) bool { return isDigit(r) != numeric })
	if turn < 0 || strings.ContainsFunc(word[turn:], func(r rune) bool { return isDigit(r) == numeric }) {
		return word, ""
	}
	return word[:turn], word[turn:]
}

// signAt reports whether the byte at an index is the sign of "-5" or "$5", and
// not the hyphen of "R-5".
func (t *tokenizer) signAt(at int) bool {
	return at >= 0 && strings.IndexByte("-+$", t.text[at]) >= 0 &&
		digitAt(t.text, at+1) && !alphanumericBefore(t.text, at)
}

func (t *tokenizer) add(tok token, place stretch) {
	for t.spans < len(t.bold) && t.bold[t.spans].to <= place.from {
		t.spans++
	}
	if t.spans < len(t.bold) && t.bold[t.spans].from <= place.from && place.to <= t.bold[t.spans].to {
		tok.span = t.spans + 1
	}
	tok.gap, tok.murky, tok.enclosure = t.gap, place.from >= t.murky, t.enclosure
	t.tokens = append(t.tokens, tok)
	t.gap = space
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func digitAt(text string, at int) bool { return at < len(text) && isDigit(rune(text[at])) }

func isApostrophe(r rune) bool { return r == '\'' || r == '`' }
