package slash

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"turnkeeper/bot/internal/standin"
)

// A field is the part of a line that gives one option its value.
type field struct {
	standin.Option
	text  string
	start int // of the text, in the line
}

type fields []field

func (f fields) has(o standin.Option) bool {
	return slices.ContainsFunc(f, func(given field) bool { return given.Name == o.Name })
}

type word struct {
	text  string
	start int
}

var wordPattern = regexp.MustCompile(`[^\s\pZ]+`)

func words(line string, from int) (all []word) {
	for _, at := range wordPattern.FindAllStringIndex(line[from:], -1) {
		all = append(all, word{line[from+at[0] : from+at[1]], from + at[0]})
	}
	return all
}

// split shares out the line from an offset on among the command's options. What
// follows "name:" is that option's, and bare words before the first go in order.
func (c Command) split(line string, from int) (fields, error) {
	var named fields
	end := len(line)
	for _, w := range slices.Backward(words(line, from)) {
		label, _, labelled := strings.Cut(w.text, ":")
		if o, ok := c.option(label); ok && labelled {
			if named.has(o) {
				return nil, fmt.Errorf("option %q is given twice", o.Name)
			}
			start := w.start + len(label) + len(":")
			named = slices.Insert(named, 0, field{o, strings.TrimSpace(line[start:end]), start})
			end = w.start
		}
	}
	bare, err := c.shareOut(line[:end], words(line[:end], from), named)
	return append(bare, named...), err
}

var mislabelled = regexp.MustCompile(`^([\pL_]+):[^/]`)

// shareOut gives bare words to the options that are not named.
func (c Command) shareOut(line string, rest []word, named fields) (bare fields, err error) {
	for len(rest) > 0 {
		if m := mislabelled.FindStringSubmatch(rest[0].text); m != nil {
			return bare, fmt.Errorf("there is no option %q", m[1])
		}
		given := slices.Concat(bare, named)
		o, ok := c.option(rest[0].text)
		switch {
		case !ok || given.has(o) || o.Autocomplete: // a suggestion may begin with its option's name
			if o, ok = c.next(given); !ok {
				return bare, fmt.Errorf("no option is left for %q", rest[0].text)
			}
		case o.Type == standin.BooleanOption && (len(rest) == 1 || c.isSwitch(rest[1])):
			bare, rest = append(bare, field{o, o.Name, rest[0].start}), rest[1:]
			continue
		case len(rest) > 1: // the option's name, without its colon
			rest = rest[1:]
		default:
			return bare, fmt.Errorf("option %q needs a value", o.Name)
		}
		n := c.takes(o, rest)
		last := rest[n-1]
		bare = append(bare, field{o, line[rest[0].start : last.start+len(last.text)], rest[0].start})
		rest = rest[n:]
	}
	return bare, nil
}

// next returns the option that a bare word would go to.
func (c Command) next(given fields) (standin.Option, bool) {
	return first(c.options, func(o standin.Option) bool { return o.Type != standin.BooleanOption && !given.has(o) })
}

// takes returns how many of the words are an option's value: at least one.
func (c Command) takes(o standin.Option, rest []word) int {
	n := len(rest)
	switch {
	case len(o.Choices) > 0:
		n = max(1, chosenWords(o, rest))
	case o.Type != standin.StringOption:
		n = 1
	case o.Autocomplete && n > 1 && c.isSwitch(rest[n-1]):
		n-- // "spin repeat". Free text keeps its last word, as in "that is all"
	}
	// What is required comes first, so a suggested value may have other options after it: "rigged 2 days".
	if n > 1 && o.Autocomplete && o.Required && len(c.options) > 1 {
		o.Choices = c.ask(c.Name, o.Name, rest[0].text)
		n = cmp.Or(chosenWords(o, rest), n)
	}
	return n
}

// chosenWords returns the length of the longest phrase that begins the words and
// names one of an option's choices, or 0.
func chosenWords(o standin.Option, rest []word) (n int) {
	const longestName = 8
	var phrase []string
	for _, w := range rest[:min(len(rest), longestName)] {
		phrase = append(phrase, w.text)
		if _, ok := choose(o, strings.Join(phrase, " ")); ok {
			n = len(phrase)
		}
	}
	return n
}

func (c Command) isSwitch(w word) bool {
	o, _ := c.option(w.text)
	return o.Type == standin.BooleanOption
}
