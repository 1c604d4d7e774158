package doomsday

import "turnkeeper/games"

// Keen returns the move of a player who wants every tile: the simulator's
// yardstick for the house. It returns "" where they play as the magic dice do.
func (v view) Keen() games.Move {
	if !v.choosing() {
		return ""
	}
	known := v.known()
	return known.keen()
}

// keen takes the tile in play with its exact coin, or else bids the lowest coin that it may.
func (s *state) keen() games.Move {
	switch {
	case s.Step == stepMove:
		return ""
	case s.Hands[s.decider()].has(s.tileInPlay()):
		return s.payExactCoin()
	case s.biddable() != 0:
		return spelling.bid[lowest(s.biddable()).first()]
	default:
		return ""
	}
}

// payExactCoin returns the move that takes the tile in play with its own coin.
func (s *state) payExactCoin() games.Move {
	if s.Step == stepAuction {
		return games.Move(verbSnatch)
	}
	return games.Move(verbBuy)
}

// biddable returns the coins that the decider may bid for the tile in play.
func (s *state) biddable() pieces {
	if s.Step == stepAuction {
		return s.Hands[s.decider()] & s.Auction.nextBids(s.tileInPlay())
	}
	return s.Hands[s.decider()] & openingBids(s.tileInPlay())
}
