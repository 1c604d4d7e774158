package doomsday

import (
	"slices"

	"turnkeeper/games"
)

// The work of one decision is counted in the moves of its playouts.
const (
	workPerPlayer = 22_000 // the bound, since each hand is more to guess at
	guessWork     = 12     // making a guess takes about as long as this many moves
)

func (view) StrategyVersion() int { return 1 }

// Choose plays every candidate out on guess after guess at what the view hides,
// until one is clearly the best or the work reaches its bound.
func (v view) Choose() games.Move {
	if !v.choosing() {
		return ""
	}
	guesses := newGuesser(v)
	field := newContest(guesses.known.candidates(&guesses.chance))
	bound := workPerPlayer * v.players.count()
	var trial guess // outside the loop, so that it is allocated once
	for work := 0; work < bound && !field.decided(); work += guessWork {
		next := guesses.next()
		field.round(func(a action) int {
			trial = next
			share, moves := trial.playOut(a)
			work += moves
			return share
		})
	}
	return field.leader().move
}

// Keen returns the move of a player who wants every tile, against whom the
// simulator measures the house. It returns "" where they play as the magic dice do.
func (v view) Keen() games.Move {
	if !v.choosing() {
		return ""
	}
	known := v.known()
	if wanted, ok := known.grab(); ok {
		moves := known.Moves()
		return moves[slices.IndexFunc(moves, func(move games.Move) bool { return actions[move] == wanted })]
	}
	return ""
}

// choosing reports whether the viewer is a player who faces the open decision.
func (v view) choosing() bool { return v.step != stepOver && v.seated() && v.deciding() }

// candidates returns the legal moves that are worth telling apart. The careful
// style's own comes first, as the favourite.
func (s *state) candidates(chance *generator) []games.Move {
	var blindStop square // one face-down tile is as good as another
	if blind := s.stops() & s.FaceDown; blind != 0 {
		blindStop = anyOf(chance, blind)
	}
	spareCoin := s.cheapest(s.Hands[s.decider()])
	usual := careful(s, chance)
	if s.walksBlind(usual) {
		usual.square = blindStop
	}

	var field []games.Move
	for _, move := range s.Moves() {
		switch a := actions[move]; {
		case s.walksBlind(a) && a.square != blindStop, a.verb == verbStraight && a.piece != spareCoin:
			continue
		case a == usual:
			field = slices.Insert(field, 0, move)
		default:
			field = append(field, move)
		}
	}
	return field
}

// walksBlind reports whether an action turns up a face-down tile.
func (s *state) walksBlind(a action) bool { return a.verb == verbMove && s.FaceDown.has(a.square) }
