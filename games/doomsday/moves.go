package doomsday

import (
	"fmt"

	"turnkeeper/games"
)

// A verb is the first word of a move.
type verb string

const (
	verbMove     verb = "move"
	verbBuy      verb = "buy"
	verbBid      verb = "bid"
	verbTribute  verb = "tribute"
	verbSnatch   verb = "snatch"
	verbPass     verb = "pass"
	verbFlush    verb = "flush"
	verbStraight verb = "straight"
	verbWild     verb = "wild"
	verbTravel   verb = "travel"
)

// An action is a move taken apart.
type action struct {
	verb   verb
	square square // where to move
	piece  piece  // the coin that is offered, or the tile that is attacked
	wanted piece  // the coin that a Straight takes from the Well
}

// spellings holds the canonical text of every move that names something.
type spellings struct {
	move                      [squareCount]games.Move
	bid, tribute, flush, wild [pieceCount]games.Move
	straight                  [pieceCount][pieceCount]games.Move // by the coin wanted, then the coin given
}

// Every well-formed move is spelt once, so that play neither formats nor parses text.
var spelling, actions = spellEveryMove()

func spellEveryMove() (*spellings, map[games.Move]action) {
	var text spellings
	meanings := map[games.Move]action{}
	spell := func(a action, format string, args ...any) games.Move {
		move := games.Move(string(a.verb) + fmt.Sprintf(format, args...))
		meanings[move] = a
		return move
	}
	for _, v := range []verb{verbBuy, verbSnatch, verbPass, verbTravel} {
		meanings[games.Move(v)] = action{verb: v}
	}
	for to := range square(squareCount) {
		text.move[to] = spell(action{verb: verbMove, square: to}, " %s", to)
	}
	for p := range piece(pieceCount) {
		text.bid[p] = spell(action{verb: verbBid, piece: p}, " %s", p)
		text.tribute[p] = spell(action{verb: verbTribute, piece: p}, " %s", p)
		text.flush[p] = spell(action{verb: verbFlush, piece: p}, " %s", p)
		text.wild[p] = spell(action{verb: verbWild, piece: p}, " %s", p)
		for wanted := range piece(pieceCount) {
			text.straight[wanted][p] = spell(action{verb: verbStraight, piece: p, wanted: wanted}, " %s for %s", p, wanted)
		}
	}
	return &text, meanings
}

// Moves is small enough to inline, so a list that is only searched stays off the heap.
func (s *state) Moves() []games.Move {
	const roomForMost = 8
	return s.appendMoves(make([]games.Move, 0, roomForMost))
}

func (s *state) appendMoves(moves []games.Move) []games.Move {
	switch hand := s.Hands[s.decider()]; s.Step {
	case stepMove:
		moves = appendEach(moves, s.stops(), spelling.move[:])
		moves = appendIf(moves, s.stops() == 0, verbPass)
		moves = s.appendAttacks(moves)
	case stepTile:
		moves = appendIf(moves, hand.has(s.tileInPlay()), verbBuy)
		moves = appendEach(moves, hand&openingBids(s.tileInPlay()), spelling.bid[:])
		moves = appendEach(moves, lowest(hand), spelling.tribute[:])
	case stepAuction:
		moves = appendIf(moves, hand.has(s.tileInPlay()), verbSnatch)
		moves = append(moves, games.Move(verbPass))
		moves = appendEach(moves, hand&s.Auction.nextBids(s.tileInPlay()), spelling.bid[:])
	}
	return moves
}

// appendAttacks puts the Straights last, and in each suit the best coins first: where
// room for controls runs out, the least useful moves are the ones left off.
func (s *state) appendAttacks(moves []games.Move) []games.Move {
	open := s.attacks()
	moves = appendIf(moves, open.travel, verbTravel)
	moves = appendEach(moves, open.flushes, spelling.flush[:])
	moves = appendEach(moves, open.wilds, spelling.wild[:])
	if !open.straight {
		return moves
	}
	for in := range allSuits.all() {
		for rank := rankCount - 1; rank >= 0; rank-- {
			if wanted := pieceOf(in, rank); s.Well.has(wanted) {
				moves = appendEach(moves, s.Hands[s.Turn], spelling.straight[wanted][:])
			}
		}
	}
	return moves
}

func appendEach[T ~int](moves []games.Move, members set[T], text []games.Move) []games.Move {
	for member := range members.all() {
		moves = append(moves, text[member])
	}
	return moves
}

func appendIf(moves []games.Move, legal bool, v verb) []games.Move {
	if legal {
		return append(moves, games.Move(v))
	}
	return moves
}
