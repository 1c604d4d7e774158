package bot

import (
	"slices"
	"testing"
)

func TestSplit(t *testing.T) {
	for text, want := range map[string][]string{
		"just twelve!":           {"just twelve!"},
		"one\ntwo a\nthree four": {"one\ntwo a", "three four"},
		"just twelve!\n":         {"just twelve!"},
		"one two three four":     {"one two", "three four"},
		"ab\n```\nc\nd\n```":     {"ab", "```\nc\nd\n```"},
		"🎲🎲🎲🎲🎲🎲🎲":                {"🎲🎲🎲🎲🎲", "🎲🎲"},
	} {
		if got := split(text, 12); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
