package text

import (
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Fold makes characters that look alike the same, and keeps their case. Wide,
// styled and circled ones become plain, a Cyrillic В becomes B, any apostrophe
// becomes ', and accents and invisible characters go. It is for comparing what
// people type, never for showing it.
func Fold(typed string) string {
	unseen := runes.Predicate(func(r rune) bool { return unicode.In(r, unicode.Mn, unicode.Cf) })
	folded, _, _ := transform.String(transform.Chain(runes.Map(lookAlike), norm.NFKD, runes.Remove(unseen)), typed) // none of them can fail
	return folded
}

// lookAlike returns the ASCII letter or apostrophe that a character passes for.
// One that has a plain form is left to that: by looks alone, a wide 1 is an l.
func lookAlike(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	like := confusables.Skeleton(string(r))
	if like == "'" || len(like) == 1 && unicode.IsLetter(r) && unicode.IsLetter(rune(like[0])) && norm.NFKD.IsNormalString(string(r)) {
		return rune(like[0])
	}
	return r
}
