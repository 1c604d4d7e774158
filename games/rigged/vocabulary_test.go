package rigged_test

import (
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/internal/posttest"
	"turnkeeper/games/rigged"
)

func TestVocabularyKnowsOtherSpellings(t *testing.T) {
	spellings := map[games.Move][]string{
		"spin":                     {"I spin the wheel", "spinning", "spin to win"},
		"thievery purple":          {"rob purple", "steal coins from purple", "buy thievery against purple"},
		"thievery black and white": {"steal from black", "rob white", "thievery b&w", "thievery B/W", "theft: black & white"},
		"switch":                   {"5 Switch Out", "switch-out", "buy the five switch out"},
		"death":                    {"Deal with Death", "sabotage the wheel with a death deal"},
	}
	posttest.Spellings(t, rigged.New(), spellings)
}

func TestEverydayWordsNeedBold(t *testing.T) {
	posttest.NeedBold(t, rigged.New(), map[string]games.Move{"death": "death"})
}
