// Package text writes times, counts and people in Discord's markup, and keeps
// people's own words from acting as markup.
package text

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// When shows a time in each reader's own zone, and how far off it is.
func When(t time.Time) string { return fmt.Sprintf("<t:%[1]d:f> (<t:%[1]d:R>)", t.Unix()) }

// Count puts a number before a noun whose plural ends in s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Title makes the first letter a capital.
func Title(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Length measures text in UTF-16 units, the strictest way that Discord might.
func Length(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// Mention is the markup that can ping a user. Nobody, such as the house, has none.
func Mention(user string) string {
	if user == "" {
		return ""
	}
	return "<@" + user + ">"
}

// Name names a user who is not being pinged. A mention would often show as a
// number then, so it is used only if they have no known name.
func Name(user, name string) string {
	if name = OneLine(name); name != "" {
		return Escape(name)
	}
	return Mention(user)
}

// OneLine makes a person's text one line, free of control characters.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
}

// markup matches what is a style, a link or a mention anywhere, and what is a
// heading or a list at the start of a line.
var markup = regexp.MustCompile("[\\\\*_~`|<>\\[\\]:]|^[#-]|^\\d+\\.")

// Escape keeps one line of a person's text from acting as markdown, a mention or a link.
func Escape(text string) string {
	text = markup.ReplaceAllStringFunc(text, func(mark string) string {
		last := len(mark) - 1
		return mark[:last] + `\` + mark[last:]
	})
	return strings.ReplaceAll(text, "@", "@\u200b")
}
