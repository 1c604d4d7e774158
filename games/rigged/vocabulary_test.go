package rigged_test

import (
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/post"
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
	turn := post.Turn{Vocabulary: rigged.New().Vocabulary()}
	for move, texts := range spellings {
		turn.Legal = []games.Move{move}
		for _, text := range texts {
			if got := post.Read("**"+text+"**", turn); got.Verdict != post.Play || got.Move != move {
				t.Errorf("%q: got %+v, want %q", text, got, move)
			}
		}
	}
}

func TestEverydayWordsNeedBold(t *testing.T) {
	for text, move := range map[string]games.Move{"death": "death"} {
		turn := post.Turn{Vocabulary: rigged.New().Vocabulary(), Legal: []games.Move{move}}
		if got := post.Read(text, turn); got.Verdict != post.Wonder {
			t.Errorf("%q: got %+v, want to wonder", text, got)
		}
		if got := post.Read("**"+text+"**", turn); got.Move != move {
			t.Errorf("%q in bold: got %+v, want %q", text, got, move)
		}
	}
}
