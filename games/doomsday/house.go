package doomsday

import (
	"cmp"
	"math/bits"
	"slices"

	"turnkeeper/games"
)

const (
	// playouts is the most games that the house plays out for one decision.
	playouts = 480

	// playoutMoves cuts off a playout, which is then judged as it stands. Hardly any game is so long.
	playoutMoves = 150

	// wholeWin can be shared evenly among any number of winners.
	wholeWin = 12
)

func (view) StrategyVersion() int { return 1 }

// Choose plays each move out on guesses at the hidden pieces, drops the worse
// half of the moves, and repeats that until one is left.
func (v view) Choose() games.Move {
	if !v.choosing() {
		return ""
	}
	known := v.known()
	field := known.candidates()
	rounds := bits.Len(uint(len(field) - 1))
	guesses, rolls, whims := v.ownDice(0), v.ownDice(1), v.ownDice(2)
	for len(field) > 1 {
		for range playouts / rounds / len(field) {
			guess := v.guess(guesses)
			var r, w games.Dice
			for i := range field {
				r, w = *rolls, *whims
				field[i].wins += playOut(guess, field[i].move, &r, &w)
			}
			*rolls, *whims = r, w
		}
		slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.wins, a.wins) })
		field = field[:(len(field)+1)/2]
	}
	return field[0].move
}

// choosing reports whether the viewer is a player who faces the open decision.
func (v view) choosing() bool { return v.step != stepOver && v.seated() && v.deciding() }

type candidate struct {
	move games.Move
	wins int
}

func (s *state) candidates() []candidate {
	var field []candidate
	spare := lowest(s.Hands[s.decider()]).first()
	for _, move := range s.Moves() {
		if a := actions[move]; a.verb != verbStraight || a.piece == spare {
			field = append(field, candidate{move: move})
		}
	}
	return field
}

func playOut(s state, move games.Move, rolls, whims *games.Dice) int {
	house := s.decider()
	for range playoutMoves {
		if !s.apply(actions[move], rolls, nil) {
			s.endTurn(rolls, nil)
		}
		if s.Step == stepOver {
			break
		}
		if move = s.keen(); move == "" {
			move = s.Auto(whims)
		}
	}
	if winners := s.verdict().winners; winners.has(house) {
		return wholeWin / winners.count()
	}
	return 0
}
