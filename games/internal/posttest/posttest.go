// Package posttest checks a game's vocabulary against the post reader.
package posttest

import (
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

// Spellings checks that each text, in bold, plays the move that it is listed under.
func Spellings(t *testing.T, game games.Game, spellings map[games.Move][]string) {
	t.Helper()
	for move, texts := range spellings {
		for _, text := range texts {
			if got := post.Read("**"+text+"**", turn(game, move)); got.Verdict != post.Play || got.Move != move {
				t.Errorf("%q: got %+v, want %q", text, got, move)
			}
		}
	}
}

// NeedBold checks that each everyday word is not played at once, unless it is bold.
func NeedBold(t *testing.T, game games.Game, words map[string]games.Move) {
	t.Helper()
	for text, move := range words {
		if got := post.Read(text, turn(game, move)); got.Verdict == post.Play {
			t.Errorf("%q: was played without bold", text)
		}
		Spellings(t, game, map[games.Move][]string{move: {text}})
	}
}

func turn(game games.Game, legal games.Move) post.Turn {
	return post.Turn{Vocabulary: game.Vocabulary(), Legal: []games.Move{legal}}
}
