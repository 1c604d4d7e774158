package doomsday

import (
	"fmt"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

func rulef(format string, args ...any) games.Rule { return games.Rule(fmt.Sprintf(format, args...)) }

// refusal names the rule that an illegal move breaks. A public reason goes
// before one that speaks of the hand.
func (s *state) refusal(move games.Move) games.Rule {
	a := actions[move] // for text that is no move, an action with no verb
	switch s.Step {
	case stepMove:
		return s.moveRefusal(a)
	case stepTile:
		return s.tileRefusal(a)
	case stepAuction:
		return s.auctionRefusal(a)
	default:
		return "Doomsday has come, and the game is over."
	}
}

func (s *state) moveRefusal(a action) games.Rule {
	switch a.verb {
	case verbMove:
		return s.stopRefusal(a.square)
	case verbFlush, verbStraight, verbWild, verbTravel:
		return s.attackRefusal(a)
	}
	switch {
	case s.stops() == 0:
		return "No tile is in reach, so you may only attack or pass."
	case a.verb == verbPass:
		return "You must move when a tile is in reach."
	default:
		return rulef("The die is rolled, so your pawn moves next: name a square in reach, such as %s.", s.stops().first())
	}
}

func (s *state) stopRefusal(to square) games.Rule {
	switch {
	case to == wellSquare:
		return "No pawn may enter the Well."
	case !(s.FaceDown | s.FaceUp).has(to):
		return "A path may cross a gap, but it must end on a tile."
	case pathEnds[s.Pawns[s.Turn]][s.Roll].has(to):
		return "A True Neutral stops on a face-down tile whenever one is in reach."
	default:
		return rulef("You must walk exactly %s from %s, with no diagonals, never entering the Well or a square twice.",
			text.Count(s.Roll, "step"), s.Pawns[s.Turn])
	}
}

func (s *state) attackRefusal(a action) games.Rule {
	switch group := s.armed(); {
	case s.Attacked:
		return "You may attack only once in a turn."
	case group.count() < minGroup:
		return "An attack needs at least three ready tiles: ones that you own and have not used."
	case a.verb == verbTravel:
		return "Travel needs three ready tiles of rank 5."
	case a.verb == verbFlush && !isFlush(group):
		return "A Flush needs all your ready tiles to be of one suit."
	case a.verb == verbFlush:
		return "A Flush can only send back a tile that someone owns."
	case a.verb == verbWild && !isWild(group):
		return "Wild needs at least three suits among your ready tiles."
	case a.verb == verbWild:
		return "Wild can only make ready a tile of yours that is already used."
	case !isStraight(group):
		return "A Straight needs all your ready tiles to run in sequence, with no rank twice."
	case !s.Well.has(a.wanted):
		return "A Straight can only take a coin that is in the Well."
	default:
		return "A Straight can only give a coin that is in your hand."
	}
}

func (s *state) tileRefusal(a action) games.Rule {
	switch tile := s.tileInPlay(); {
	case a.verb == verbBuy:
		return rulef("To buy this tile you need its exact coin, %s.", tile.title())
	case a.verb == verbTribute:
		return "A tribute must be one of the lowest-ranked coins in your hand."
	case a.verb != verbBid:
		return rulef("You have stopped on %s, so you must buy it, bid for it or pay tribute.", tile.title())
	case a.piece == tile:
		return "A tile's exact coin cannot be bid: it can only buy the tile."
	case !openingBids(tile).has(a.piece):
		return rulef("An opening bid must share the suit or the rank of %s.", tile.title())
	default:
		return notInHand
	}
}

const notInHand games.Rule = "You can only bid a coin that is in your hand."

func (s *state) auctionRefusal(a action) games.Rule {
	switch tile := s.tileInPlay(); {
	case a.verb == verbSnatch:
		return rulef("To snatch this tile you need its exact coin, %s.", tile.title())
	case a.verb != verbBid:
		return rulef("%s is up for auction, so you must bid, snatch or pass.", tile.title())
	case a.piece == tile:
		return "A tile's exact coin cannot be bid: it can only snatch the tile."
	case s.Auction.Offered.has(a.piece):
		return "A coin can be bid only once in an auction."
	case s.Auction.nextBids(tile).has(a.piece):
		return notInHand
	case s.Auction.hasBid():
		return rulef("A bid must share the suit of the standing bid, %s, or have a higher rank.", s.Auction.Standing.title())
	default:
		return rulef("The first bid must have at least the tile's rank, %d.", tile.rank())
	}
}
