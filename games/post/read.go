package post

import (
	"strings"

	"turnkeeper/games"
)

// Read reads a post in the table's channel.
func Read(text string, turn Turn) Reading {
	if parts := strings.Split(text, "**"); len(parts) == 3 {
		return Command(parts[1], turn)
	}
	return Reading{}
}

// Command reads text that is all meant as a move. It never gives Ignore or Wonder.
func Command(text string, turn Turn) Reading {
	for _, move := range turn.Legal {
		if strings.EqualFold(strings.TrimSpace(text), string(move)) {
			return Reading{Verdict: Play, Move: move}
		}
	}
	return Reading{Verdict: Ask, Why: "I couldn't find a move in that.", Candidates: Complete(text, turn)}
}

// Complete returns the legal moves that fit what has been typed so far, best first.
func Complete(typed string, turn Turn) []games.Move {
	var moves []games.Move
	for _, move := range turn.Legal {
		if strings.Contains(strings.ToLower(string(move)), strings.ToLower(typed)) {
			moves = append(moves, move)
		}
	}
	return moves
}
