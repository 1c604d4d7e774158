package words

import (
	"strings"
	"unicode"

	"turnkeeper/games/text"
)

// Typed returns the words and numbers that someone has typed, in lower case and
// without punctuation. An apostrophe does not part a word: "It's" gives "its".
func Typed(typed string) []string {
	plain := strings.ReplaceAll(strings.ToLower(text.Fold(typed)), "'", "")
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Among reports whether a word is in a list that is written with spaces.
func Among(word, list string) bool { return strings.Contains(" "+list+" ", " "+word+" ") }
