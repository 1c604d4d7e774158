package doomsday

import "turnkeeper/games"

const (
	// playoutMoves cuts off a playout, which is then judged as it stands.
	playoutMoves = 200

	// wholeWin can be shared evenly among any number of winners.
	wholeWin = 12
)

// A guess is a game that could lie behind a view, with all its luck to come.
// Every playout of it has the same rolls and turns up the same tiles in the
// same order, so that two playouts differ by their first moves and not by chance.
type guess struct {
	state   state // its face-down tiles are drawn as they are turned up
	styles  [suitCount]style
	dice    games.Dice
	tiles   generator
	choices generator
}

// playOut makes a move and plays the game to its end, using the guess up. It returns the
// mover's share of a wholeWin, and the number of moves that it took.
func (g *guess) playOut(a action) (share, moves int) {
	s := &g.state
	mover := s.decider()
	unseen := allPieces &^ s.allSafe() &^ s.tilesOn(s.FaceUp)
	choices := g.choices
	for moves = 1; ; moves++ {
		if s.walksBlind(a) {
			s.Layout[a.square] = drawFrom(&g.tiles, &unseen)
		}
		if !s.apply(a, &g.dice, nil) {
			s.endTurn(&g.dice, nil)
		}
		if s.Step == stepOver || moves == playoutMoves {
			break
		}
		g.choices = choices + generator(s.Tally.Turns) // a turn's luck is the same whatever came before it
		a = g.styles[s.decider()](s, &g.choices)
	}
	if winners := s.verdict().winners; winners.has(mover) {
		share = wholeWin / winners.count()
	}
	return share, moves
}
