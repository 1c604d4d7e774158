package post

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var (
	// Mentions, custom emoji, timestamps, and links to channels and commands.
	discordEntity = regexp.MustCompile(`^<(?:@!?(\w{1,32})|(a?:\w{1,32}:\d{1,20})|[@#t/][^<>\n\x00]{1,99})>`)
	link          = regexp.MustCompile(`^(?i)https?://[^\s\x00)>]+`)
	listMarker    = regexp.MustCompile(`^ {0,8}\d{1,2}[.)] `)

	// An emoticon with its eyes first, or an emoji's :name:.
	face = regexp.MustCompile(`^(?::\w{2,32}:|(?:[:;=]['’^-]?(?:[()]+|(?:(?i)d+|[bcopx3])\b)|</?3+\b|[xX][dD]+\b))`)

	// With its eyes last an emoticon is only known when alone: "(A and B)".
	loneFace = regexp.MustCompile(`^\s*(?:[DcC]['-]?:|[B8]-?[()])\s*$`)
)

const (
	keycap    = '\u20e3'
	invisible = 0
)

// entity recognises, at an index of the text, what looks like letters and
// digits and is not to be read as them. It returns its size, the token that
// stands for it, if any, and whom it mentions.
func entity(text string, at int) (size int, stands, user string) {
	const opaque = "<>" // in no vocabulary, and so prose

	rest := text[at:]
	char, size := utf8.DecodeRuneInString(rest)
	switch char {
	case '<':
		switch match := discordEntity.FindStringSubmatch(rest); {
		case match == nil:
		case match[2] != "":
			return len(match[0]), "", ""
		default:
			return len(match[0]), opaque, match[1]
		}
		fallthrough
	case ':', ';', '=', 'x', 'X':
		if !alphanumericBefore(text, at) {
			return len(face.FindString(rest)), "", ""
		}
	case 'h', 'H':
		return len(link.FindString(rest)), opaque, ""
	case 'e', 'E':
		if size = len("e.g."); len(rest) >= size && strings.EqualFold(rest[:size], "e.g.") {
			return size, "eg", ""
		}
		return 0, "", ""
	case '❌', '🚫', '⛔':
		return size, "not", ""
	case '🔟':
		return size, "10", ""
	}
	// Two regional letters that touch are a flag.
	if next, more := utf8.DecodeRuneInString(rest[size:]); isRegional(char) && isRegional(next) {
		return size + more, "", ""
	}
	return 0, "", ""
}

// plainChar returns the first character of a text, with a full-width, circled,
// mathematical or emoji letter or digit made plain, and its size in the text.
func plainChar(text string) (rune, int) {
	char, size := utf8.DecodeRuneInString(text)
	switch {
	case char < utf8.RuneSelf:
	case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
		char = invisible
	case isRegional(char):
		char += 'A' - '🇦'
	case '🅰' <= char && char <= '🆉':
		char += 'A' - '🅰'
	case char == 'ℹ', unicode.Is(unicode.No, char) && (char < '①' || char > '⓿'):
		char = ' ' // a letter or a digit by the tables, but an emoji or a power
	default:
		plain := norm.NFKC.String(text[:size])
		if first, n := utf8.DecodeRuneInString(plain); n == len(plain) {
			char = first
		}
	}
	return char, size
}

func isRegional(char rune) bool { return '🇦' <= char && char <= '🇿' }

// alphanumericBefore looks back from an index, past any bold marks.
func alphanumericBefore(text string, at int) bool {
	return alphanumericAt(text, len(strings.TrimRight(text[:at], "\x00"))-1)
}
