// Package text writes times, counts and people in Discord's markup, and keeps
// people's own words from acting as markup.
package text

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Time shows a time in each reader's own zone.
func Time(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// Relative shows how far off a time is.
func Relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// When shows a time in both ways.
func When(t time.Time) string { return Time(t) + " (" + Relative(t) + ")" }

// Channel is the markup that links to a channel.
func Channel(id string) string { return "<#" + id + ">" }

// Plural chooses the words that go with a number.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Count puts a number before a noun whose plural ends in s.
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + Plural(n, noun, noun+"s") }

// List joins items with commas, and the last with a conjunction.
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Paragraphs joins the texts that are not empty.
func Paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }), "\n\n")
}

// Title makes the first letter a capital.
func Title(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// LinesWithin returns how many of the first lines fit a length, and one at least.
func LinesWithin(lines []string, most int) int {
	size := -1 // the first has no line break before it
	for n, line := range lines {
		size += 1 + Length(line)
		if size > most {
			return max(n, 1)
		}
	}
	return len(lines)
}

// Length measures text in UTF-16 units, the strictest way that Discord might.
func Length(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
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

// rendered matches what Discord renders and a text file cannot: an escaped
// character, a mention, a timestamp, or a mark of style.
var rendered = regexp.MustCompile("(?m)\\\\(.)|<@(\\w+)>|<#(\\d+)>|<t:(\\d+):f>| \\(<t:\\d+:R>\\)|\\*\\*|`|^-?#+ ")

// PlainTime writes a time for a text file, in UTC.
func PlainTime(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }

// Plain rewrites a line of markup for a text file, given the names of users and channels by id.
func Plain(line string, names map[string]string) string {
	return rendered.ReplaceAllStringFunc(line, func(mark string) string {
		parts := rendered.FindStringSubmatch(mark)
		escaped, user, channel, stamp := parts[1], parts[2], parts[3], parts[4]
		switch {
		case user != "":
			return cmp.Or(names[user], "user "+user)
		case channel != "":
			return cmp.Or(names[channel], "channel "+channel)
		case stamp != "":
			seconds, _ := strconv.ParseInt(stamp, 10, 64) // the pattern admits only digits
			return PlainTime(time.Unix(seconds, 0))
		}
		return escaped
	})
}
