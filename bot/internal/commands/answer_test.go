package commands

import (
	"slices"
	"testing"
)

func TestSplit(t *testing.T) {
	for words, want := range map[string][]string{
		"just twelve!":           {"just twelve!"},
		"one\ntwo a\nthree four": {"one\ntwo a", "three four"},
		"just twelve!\n":         {"just twelve!"},
		"one two three four":     {"one two", "three four"},
		"ab\n```\nc\nd\n```":     {"ab", "```\nc\nd\n```"},
		"🎲🎲🎲🎲🎲🎲🎲":                {"🎲🎲🎲🎲🎲", "🎲🎲"},
	} {
		if got := split(words, 12); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", words, got, want)
		}
	}
}

func TestClipNeverSplitsACharacter(t *testing.T) {
	for words, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "ab🎲🎲": "ab…", "a🎲🎲": "a🎲…"} {
		if got := clip(words, 4); got != want {
			t.Errorf("clip(%q) = %q, want %q", words, got, want)
		}
	}
}
