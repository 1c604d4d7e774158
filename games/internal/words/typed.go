package words

import (
	"regexp"
	"strings"

	"turnkeeper/games/text"
)

var typedWord = regexp.MustCompile(`\B-\d+|[\pL\pN]+|\p{Sm}+`)

// Typed returns the words, numbers and signs such as ">" that someone has typed, in
// lower case and without punctuation. An apostrophe does not part a word: "It's" gives "its".
func Typed(typed string) []string {
	return typedWord.FindAllString(strings.ReplaceAll(strings.ToLower(text.Fold(typed)), "'", ""), -1)
}

// Among reports whether a word is in a list that is written with spaces.
func Among(word, list string) bool { return strings.Contains(" "+list+" ", " "+word+" ") }
