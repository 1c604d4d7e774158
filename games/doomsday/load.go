package doomsday

import (
	"encoding/json"
	"errors"
	"fmt"

	"turnkeeper/games"
)

func (g game) Load(saved json.RawMessage) (games.State, error) {
	s := &state{game: g}
	// Each check relies on those before it.
	read := func() error { return json.Unmarshal(saved, s) }
	for _, check := range []func() error{read, s.checkSeats, s.checkPieces, s.checkTurn} {
		if err := check(); err != nil {
			return nil, fmt.Errorf("reading a saved game of Doomsday: %w", err)
		}
	}
	return s, nil
}

func (s *state) checkSeats() error {
	if s.Players&^allSuits != 0 || s.Players.count() < 2 {
		return errors.New("it must have two to four players")
	}
	for who := range allSuits.all() {
		if !tileSquares.has(s.Pawns[who]) {
			return errors.New("a pawn is off the board or in the Well")
		}
		if s.isNeutral(who) && s.Hands[who]|s.Safe[who] != 0 {
			return errors.New("a suit with no player holds coins or tiles")
		}
	}
	return nil
}

func (s *state) checkPieces() error {
	var laid pieces
	for at := range tileSquares.all() {
		if allPieces.has(s.Layout[at]) {
			laid |= only(s.Layout[at])
		}
	}
	switch {
	case laid != allPieces || s.Layout[wellSquare] != noPiece:
		return errors.New("the layout is not the 24 tiles around the Well")
	case (s.FaceDown|s.FaceUp)&^tileSquares != 0:
		return errors.New("a tile is off the board or in the Well")
	case !wholePack(s.Safe, s.tilesOn(s.FaceDown), s.tilesOn(s.FaceUp)):
		return errors.New("a tile is missing, or in two places")
	case s.Spent&^s.allSafe() != 0:
		return errors.New("a tile that has attacked is not safe")
	case !wholePack(s.Hands, s.Well):
		return errors.New("a coin is missing, or in two places")
	}
	return nil
}

// wholePack reports whether every piece is in exactly one of the piles.
func wholePack(held [suitCount]pieces, others ...pieces) bool {
	var seen pieces
	for _, pile := range append(held[:], others...) {
		if seen&pile != 0 {
			return false
		}
		seen |= pile
	}
	return seen == allPieces
}

func (s *state) checkTurn() error {
	switch t := s.Tally; {
	case !s.pawnsInPlay().has(s.Turn):
		return errors.New("the turn belongs to a suit that is not in play")
	case t.Turns < 1 || min(t.Tributes, t.Bids, t.Snatches, t.Attacks) < 0:
		return errors.New("the tally is impossible")
	case s.Step != stepAuction && s.Auction != auction{}:
		return errors.New("there is bidding outside an auction")
	case s.Step == stepOver && !s.omens().doomsday():
		return errors.New("it is over, but Doomsday has not come")
	case s.Step == stepOver:
		return nil
	case s.omens().noCoins():
		return errors.New("it goes on, but a player has no coins")
	case s.Roll < 1 || s.Roll > maxSteps:
		return errors.New("the roll is impossible")
	case !s.stepIsOpen():
		return errors.New("the position does not fit the decision that is open")
	}
	return nil
}

func (s *state) stepIsOpen() bool {
	onTile := s.FaceUp.has(s.Pawns[s.Turn])
	switch s.Step {
	case stepMove:
		return s.stops() != 0 || s.attacks().any()
	case stepTile:
		return onTile && !s.isNeutral(s.Turn)
	case stepAuction:
		return onTile && s.auctionIsOpen()
	default:
		return false
	}
}

func (s *state) auctionIsOpen() bool {
	a := s.Auction
	if a.hasBid() {
		stands := (s.Players &^ a.Passed).has(a.Bidder) && (a.Offered & s.Hands[a.Bidder]).has(a.Standing)
		if !stands {
			return false
		}
	}
	return (a.hasBid() || s.isNeutral(s.Turn)) && a.waiting(s.Players).has(a.Asked)
}
