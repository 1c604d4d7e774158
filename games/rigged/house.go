package rigged

import (
	"slices"

	"turnkeeper/games"
)

// spinsOnlyAfter is the number of moves in a race after which the house buys
// nothing. Deep purses could otherwise pass a sabotage round for thousands of
// turns. It also bounds the searches in one race.
const spinsOnlyAfter = 250

// StrategyVersion implements [games.Strategic].
func (view) StrategyVersion() int { return 1 }

// Choose implements [games.Strategic]. It plays for the best place that is
// still free, and expects its rivals to spin.
func (v view) Choose() games.Move {
	switch {
	case v.over:
		return ""
	case len(v.moves) == 1 || v.played >= spinsOnlyAfter:
		return spinMove
	}
	race := v.race()
	search := newSearch(race)
	move, _ := search.best(race, search.depth(race))
	return move
}

// race rebuilds the race from the view, so that the rules can be tried on it.
func (v view) race() *state {
	g := newGame(options{squares: len(v.board), wheel: v.fairWheel, thieveryWheel: v.thievery, prices: v.prices, outerWheel: v.outerWheel})
	g.board = v.board
	return &state{game: g, Racers: slices.Clone(v.racers), Turn: v.turn, Sabotage: v.sabotage}
}
