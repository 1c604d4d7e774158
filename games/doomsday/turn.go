package doomsday

import "turnkeeper/games"

// beginTurn rolls for a pawn, and reports whether that leaves it a decision.
func (s *state) beginTurn(who suit, dice *games.Dice, story *games.Story) bool {
	s.Tally.Turns++
	s.Turn, s.Step, s.Roll = who, stepMove, dice.Roll(dieSides)
	canAct := s.Roll > 0 && (s.stops() != 0 || s.attacks().any())
	s.tellRoll(story, canAct)
	return canAct
}

// endTurn checks for Doomsday, and plays on through every turn that has no decision.
func (s *state) endTurn(dice *games.Dice, story *games.Story) {
	s.Roll, s.Attacked, s.Auction = 0, false, auction{}
	for !s.omens().doomsday() {
		if s.beginTurn(s.Turn.after(s.pawnsInPlay()), dice, story) {
			return
		}
	}
	s.Step, s.Roll = stepOver, 0
	s.tellDoomsday(story)
}

// stops returns the tiles on which the roll lets this turn's pawn stop. A True
// Neutral goes to a face-down tile whenever it can.
func (s *state) stops() squares {
	ends := pathEnds[s.Pawns[s.Turn]][s.Roll]
	if unseen := ends & s.FaceDown; unseen != 0 && s.isNeutral(s.Turn) {
		return unseen
	}
	return ends & (s.FaceDown | s.FaceUp)
}

// walk moves the pawn and turns its tile face-up. A player then decides what
// to do about the tile, while a True Neutral's goes straight to auction.
func (s *state) walk(to square, story *games.Story) {
	s.tellWalk(story, to)
	s.Pawns[s.Turn] = to
	s.FaceDown &^= only(to)
	s.FaceUp |= only(to)
	s.Step = stepTile
	if s.isNeutral(s.Turn) {
		s.Step, s.Auction = stepAuction, auction{Asked: s.Turn.after(s.Players)}
	}
}

func (s *state) buy(story *games.Story) {
	s.tellBuy(story)
	s.takeTile(s.Turn, s.tileInPlay())
}

func (s *state) tribute(coin piece, story *games.Story) {
	s.tellTribute(story, coin)
	s.Tally.Tributes++
	s.pay(s.Turn, coin)
}

// takeTile makes the tile in play safe, for the price of a coin.
func (s *state) takeTile(buyer suit, coin piece) {
	s.pay(buyer, coin)
	s.Safe[buyer] |= only(s.tileInPlay())
	s.FaceUp &^= only(s.Pawns[s.Turn])
}

func (s *state) pay(who suit, coin piece) {
	s.Hands[who] &^= only(coin)
	s.Well |= only(coin)
}
