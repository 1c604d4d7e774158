package text_test

import (
	"testing"

	"turnkeeper/games/text"
)

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"Zoë, Zoe\u0308":       "Zoe, Zoe",
		"１２ｈ ＩＩ":               "12h II",
		"𝐑𝟏 Ⓐ ③":               "R1 A 3",
		"В and С, Α":           "B and C, A",
		"donʼt don’t don´t":    "don't don't don't",
		"R\u200b3\u00a0\u202e": "R3 ",
		"plain m0 l1 `x` 🔴":    "plain m0 l1 `x` 🔴",
	} {
		if got := text.Fold(typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
