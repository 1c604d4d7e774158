package doomsday

import (
	"fmt"

	"turnkeeper/games"
)

// An order is a standing order for auctions: snatch if possible, else bid within
// a limit, else pass.
type order struct {
	limit   int  // the highest rank of coin to bid, or noBids
	anySuit bool // or else only for tiles of the player's own
}

const noBids = -1

var orderKinds = []games.OrderKind{{
	Name:  "auctions",
	Label: "Answer all my auctions…",
	Help: "It answers every auction for you, with no ping. It snatches if you hold the tile's coin. " +
		"An order with a limit then bids your lowest coin that may be bid within it, even your last coin. Otherwise it passes.",
	Orders: everyOrder(),
	Read:   readOrder,
}}

func (game) OrderKinds() []games.OrderKind { return orderKinds }

func everyOrder() (all []games.Order) {
	add := func(o order) {
		all = append(all, games.Order{Text: o.String(), Control: o.control(), Answer: o.answer})
	}
	for _, anySuit := range []bool{false, true} {
		for limit := range rankCount {
			add(order{limit, anySuit})
		}
	}
	add(order{limit: noBids})
	return all
}

func (o order) String() string {
	if o.limit == noBids {
		return "snatch, else pass"
	}
	return fmt.Sprintf("snatch, bid up to %d for %s, else pass", o.limit, o.tiles())
}

func (o order) tiles() string {
	if o.anySuit {
		return "any suit"
	}
	return "my suit"
}

func (o order) control() games.Control {
	if o.limit == noBids {
		return games.Control{Label: "Snatch, but never bid", Group: "No bids"}
	}
	return games.Control{Label: fmt.Sprintf("Bid up to %d for %s", o.limit, o.tiles()), Group: "Snatch, or bid for tiles of " + o.tiles(), Menu: true}
}

func (o order) answer(seen games.View) games.Move {
	v := seen.(view)
	if v.step != stepAuction {
		return ""
	}
	coins := lowest(v.hand & v.auction.nextBids(v.tile) &^ ofRankAtLeast(o.limit+1))
	if others := coins &^ ofSuit(v.decider); others != 0 {
		coins = others // a coin of their own suit can still buy a tile that scores
	}
	switch {
	case v.hand.has(v.tile):
		return games.Move(verbSnatch)
	case coins != 0 && (o.anySuit || v.tile.suit() == v.decider):
		return spelling.bid[coins.first()]
	default:
		return games.Move(verbPass)
	}
}
