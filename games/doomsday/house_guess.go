package doomsday

import (
	"crypto/sha256"
	"encoding/binary"

	"turnkeeper/games"
)

// known returns as much of the state as the view shows. That leaves out the
// rivals' coins, but for a standing bid, and every tile that is not face-up on
// the board. It is enough to list the viewer's moves.
func (v view) known() state {
	s := state{
		game:     game{neutrals: v.pawns != v.players},
		Players:  v.players,
		FaceDown: v.showing(faceDownTile),
		FaceUp:   v.showing(faceUpTile),
		Well:     v.well,
		Turn:     v.turn,
		Step:     v.step,
		Roll:     v.roll,
		Attacked: !v.attacks.any(),
		Auction:  v.auction,
	}
	for at, seen := range v.grid {
		s.Layout[at] = seen.tile
	}
	for who, side := range v.sides {
		s.Pawns[who], s.Safe[who] = side.pawn, side.armed|side.spent
		s.Spent |= side.spent
	}
	s.Hands[v.viewer] = v.hand
	if v.auction.hasBid() {
		s.Hands[v.auction.Bidder] |= only(v.auction.Standing)
	}
	return s
}

// guess returns a whole state that could lie behind the view, dealing at random what it does not show.
func (v view) guess(dice *games.Dice) state {
	s := v.known()

	unseen := allPieces &^ s.allSafe() &^ s.tilesOn(s.FaceUp)
	for at := range s.FaceDown.all() {
		s.Layout[at] = drawFrom(dice, &unseen)
	}
	taken := s.allSafe() // the board does not show which gap each one left
	for at := range v.showing(gap).all() {
		s.Layout[at] = drawFrom(dice, &taken)
	}

	coins := allPieces &^ s.Well
	for _, hand := range s.Hands {
		coins &^= hand
	}
	for player := range s.Players.all() {
		for s.Hands[player].count() < v.sides[player].coins {
			s.Hands[player] |= only(drawFrom(dice, &coins))
		}
	}
	return s
}

// drawFrom takes a random piece out of a pile.
func drawFrom(dice *games.Dice, pile *pieces) piece {
	drawn := chooseFrom(dice, *pile)
	*pile &^= only(drawn)
	return drawn
}

// ownDice returns dice that follow from what the viewer sees, and have nothing
// to do with the game's. Each purpose gives a separate stream.
func (v view) ownDice(purpose int) *games.Dice {
	facts := []int{purpose, int(v.viewer), int(v.hand), int(v.well), int(v.turn), v.roll, int(v.auction.Offered)}
	for _, side := range v.sides {
		facts = append(facts, int(side.pawn))
	}
	for _, seen := range v.grid {
		facts = append(facts, int(seen.tile))
	}
	var text []byte
	for _, fact := range facts {
		text = binary.BigEndian.AppendUint32(text, uint32(fact))
	}
	return games.NewDice(sha256.Sum256(text), 0)
}
