package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

const (
	diceLabel       = "Let the dice pick"
	errNeverTheDice = games.Rule("The dice never play for the contender: the choice is yours alone.")
)

// asksForDice reports whether a move is [post.Random], in a game that has no move of that name.
func (s *loaded) asksForDice(move games.Move) bool {
	return move == post.Random && !slices.Contains(s.state.Moves(), move) &&
		!slices.ContainsFunc(s.game.Vocabulary().Forms, func(form games.Form) bool { return form.Pattern == string(move) })
}

func (s *loaded) mayAskForDice() bool { return !s.Wait.Contender && s.asksForDice(post.Random) }

// legal lists what the awaited person may play: the game's moves, and then the dice.
func (s *loaded) legal() []games.Move {
	if s.mayAskForDice() {
		return append(slices.Clip(s.state.Moves()), post.Random)
	}
	return s.state.Moves()
}
