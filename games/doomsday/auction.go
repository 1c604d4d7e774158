package doomsday

import "turnkeeper/games"

// An auction is the bidding for the tile in play. All of it is public.
type auction struct {
	Asked   suit   `json:"asked"`
	Passed  suits  `json:"passed,omitempty"`
	Offered pieces `json:"offered,omitempty"` // every coin that has been bid

	// These two mean nothing until a coin has been offered.
	Bidder   suit  `json:"bidder,omitempty"`
	Standing piece `json:"standing,omitempty"`
}

func (a auction) hasBid() bool { return a.Offered != 0 }

// openingBids returns the coins with which a player may put a tile up for
// auction: those with its suit or its rank, but not both.
func openingBids(tile piece) pieces { return ofSuit(tile.suit()) ^ ofRank(tile.rank()) }

// nextBids returns the coins that may be bid now. Only a True Neutral's auction
// is ever without a standing bid, and it starts at the tile's face value.
func (a auction) nextBids(tile piece) pieces {
	bids := ofRankAtLeast(tile.rank())
	if a.hasBid() {
		bids = ofSuit(a.Standing.suit()) | ofRankAtLeast(a.Standing.rank()+1)
	}
	return bids &^ a.Offered &^ only(tile)
}

// waiting returns those of the players who may still answer.
func (a auction) waiting(players suits) suits {
	if a.hasBid() {
		players &^= only(a.Bidder)
	}
	return players &^ a.Passed
}

// bid opens the auction or outbids, and reports whether the auction goes on.
func (s *state) bid(coin piece, story *games.Story) bool {
	s.tellBid(story, coin)
	s.Tally.Bids++
	bidder := s.decider()
	s.Step = stepAuction
	s.Auction.Offered |= only(coin)
	s.Auction.Bidder, s.Auction.Standing = bidder, coin
	return s.askAfter(bidder, story)
}

// dropOut is a pass, which is final. It reports whether the auction goes on.
func (s *state) dropOut(story *games.Story) bool {
	s.Auction.Passed |= only(s.Auction.Asked)
	return s.askAfter(s.Auction.Asked, story)
}

func (s *state) snatch(story *games.Story) {
	s.tellSnatch(story)
	s.Tally.Snatches++
	s.takeTile(s.Auction.Asked, s.tileInPlay())
}

// askAfter turns to the next player who may answer. With nobody left it closes
// the auction, and reports false.
func (s *state) askAfter(last suit, story *games.Story) bool {
	if waiting := s.Auction.waiting(s.Players); waiting != 0 {
		s.Auction.Asked = last.after(waiting)
		return true
	}
	s.tellHammer(story)
	if s.Auction.hasBid() {
		s.takeTile(s.Auction.Bidder, s.Auction.Standing)
	}
	return false
}
