package post

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	// Mentions, custom emoji, timestamps, and links to channels and commands.
	discordEntity = regexp.MustCompile(`^<(?:@!?(\w{1,32})|(a?:\w{1,32}:\d{1,20})|[@#t/][^<>\n\x00]{1,99})>`)
	link          = regexp.MustCompile(`^(?i)https?://[^\s\x00)>]+`)
	proxyEdit     = regexp.MustCompile(`^(?i)(?:pk[;!] ?e(?:dit)?|tul!edit)\b`) // PluralKit's and Tupperbox's
	listMarker    = regexp.MustCompile(`^ {0,8}\d{1,2}[.)] `)

	// An emoticon with its eyes first, or an emoji's :name:.
	face = regexp.MustCompile(`^(?::\w{2,32}:|(?:[:;=]['’^-]?(?:[()]+|(?:(?i)d+|[bcopx3])\b)|</?3+\b|[xX][dD]+\b))`)

	// With its eyes last an emoticon is only known when alone: "(A and B)".
	loneFace = regexp.MustCompile(`^\s*(?:[DcC]['-]?:|[B8]-?[()])\s*$`)
)

// invisible stands where a mark of bold was.
const invisible = 0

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
	case 'p', 'P', 't', 'T':
		if alphanumericBefore(text, at) {
			return 0, "", ""
		}
		return len(proxyEdit.FindString(rest)), "ebwop", ""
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

// plainChar returns the first character of a text, with an emoji letter made
// plain, and its size in the text.
func plainChar(text string) (rune, int) {
	char, size := utf8.DecodeRuneInString(text)
	switch {
	case isRegional(char):
		char += 'A' - '🇦'
	case '🅰' <= char && char <= '🆉':
		char += 'A' - '🅰'
	}
	return char, size
}

// colourOf names the colour of a round or square emoji, as boards use them, or returns "".
func colourOf(char rune) string {
	return map[rune]string{
		'🔴': "red", '🟥': "red", '🟠': "orange", '🟧': "orange", '🟡': "yellow", '🟨': "yellow",
		'🟢': "green", '🟩': "green", '🔵': "blue", '🟦': "blue", '🟣': "purple", '🟪': "purple", '🌸': "pink", '🎱': "black",
	}[char]
}

func isRegional(char rune) bool { return '🇦' <= char && char <= '🇿' }

// alphanumericBefore looks back from an index, past any bold marks.
func alphanumericBefore(text string, at int) bool {
	return alphanumericAt(text, len(strings.TrimRight(text[:at], "\x00"))-1)
}
