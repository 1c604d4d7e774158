package doomsday

import "math"

// A style is a quick way to choose in a playout. None looks at a rival's coins
// or a face-down tile, and none attacks.
type style func(s *state, chance *generator) action

// idle plays as the magic dice do.
func idle(s *state, chance *generator) action {
	switch {
	case s.Step == stepMove && s.stops() != 0:
		return action{verb: verbMove, square: anyOf(chance, s.stops())}
	case s.Step != stepTile:
		return action{verb: verbPass}
	case s.holdsExactCoin():
		return action{verb: verbBuy}
	default:
		return action{verb: verbTribute, piece: anyOf(chance, lowest(s.Hands[s.Turn]))}
	}
}

// keen goes for every tile, and is otherwise idle.
func keen(s *state, chance *generator) action {
	if a, ok := s.grab(); ok {
		return a
	}
	return idle(s, chance)
}

// grab takes the tile in play with its exact coin, or else bids the lowest coin that it may.
func (s *state) grab() (a action, ok bool) {
	if s.Step == stepMove {
		return action{}, false
	}
	if s.holdsExactCoin() {
		return s.payExactCoin(), true
	}
	if coins := s.biddable(); coins != 0 {
		return action{verb: verbBid, piece: lowest(coins).first()}, true
	}
	return action{}, false
}

// careful is how the house expects itself to play later in the game.
func careful(s *state, chance *generator) action {
	switch {
	case s.Step == stepMove:
		return carefulWalk(s, chance)
	case s.holdsExactCoin() && s.worthACoin():
		return s.payExactCoin()
	case !s.holdsExactCoin() && s.biddable() != 0 && s.worthACoin():
		return action{verb: verbBid, piece: s.cheapest(s.biddable())}
	case s.Step == stepTile:
		return action{verb: verbTribute, piece: s.cheapest(lowest(s.Hands[s.Turn]))}
	default:
		return action{verb: verbPass}
	}
}

// carefulWalk goes to the best tile that it can buy, or else to a face-down one.
func carefulWalk(s *state, chance *generator) action {
	best, most := square(0), 0
	for at := range (s.stops() & s.FaceUp).all() {
		if tile := s.Layout[at]; s.Hands[s.Turn].has(tile) && s.value(tile) > most {
			best, most = at, s.value(tile)
		}
	}
	if most > 0 {
		return action{verb: verbMove, square: best}
	}
	if blind := s.stops() & s.FaceDown; blind != 0 {
		return action{verb: verbMove, square: anyOf(chance, blind)}
	}
	return idle(s, chance)
}

// The thresholds of the careful style, found by trial against keen players.
const (
	fewCoins    = 2 // so few are spent in an auction only to get ahead
	bidValue    = 3 // the least value for which to outbid
	openingRisk = 6 // the most that a tile's rank and the coins in hand may add up to, to risk a snatch
)

// worthACoin reports whether the decider should go for the tile in play.
func (s *state) worthACoin() bool {
	tile, coins := s.tileInPlay(), s.Hands[s.decider()].count()
	unsnatchable := s.holdsExactCoin() || s.Well.has(tile)
	switch {
	case coins == 1 && (unsnatchable || s.Step == stepAuction): // paying ends the game
		return s.winsWith(only(tile))
	case s.Step == stepAuction && !s.Auction.hasBid() && s.fatalIfLeft(): // a pass may end the game
		return s.verdict().winners != only(s.decider())
	case s.Step == stepAuction && s.holdsExactCoin():
		return s.value(tile) > 0 && (coins > fewCoins || s.winsWith(only(tile)))
	case s.Step == stepAuction:
		return unsnatchable && s.value(tile) >= bidValue
	case coins == 1 || s.fatalIfLeft(): // a tribute ends the game
		return !s.winsWith(0)
	default: // a tribute costs a coin too, but an auction may hand a rival the tile
		return unsnatchable || tile.rank()+coins <= openingRisk && !s.winsWith(0)
	}
}

// fatalIfLeft reports whether the tile in play brings Doomsday unless someone takes it.
func (s *state) fatalIfLeft() bool {
	return (s.tilesOn(s.FaceUp) & ofSuit(s.tileInPlay().suit())).count() >= fatalSuitCount
}

// winsWith reports whether the decider would win if they took some tiles and Doomsday came.
func (s *state) winsWith(tiles pieces) bool {
	then := *s
	then.Safe[s.decider()] |= tiles
	return then.verdict().winners.has(s.decider())
}

// value is roughly what a tile does for the decider. One of a rival's suit
// keeps them from scoring it, and counts towards a Fool's Victory.
func (s *state) value(tile piece) int {
	switch {
	case tile.suit() == s.decider():
		return 2 * tile.rank()
	case s.Players.has(tile.suit()):
		return tile.rank()
	default:
		return 0
	}
}

// cheapest returns the coin that the decider would miss least, going by its
// rank and by the tile that it can still buy.
func (s *state) cheapest(coins pieces) piece {
	best, least := noPiece, math.MaxInt
	for coin := range coins.all() {
		cost := coin.rank()
		if !s.allSafe().has(coin) {
			cost += s.value(coin)
		}
		if cost < least {
			best, least = coin, cost
		}
	}
	return best
}

func (s *state) holdsExactCoin() bool { return s.Hands[s.decider()].has(s.tileInPlay()) }

func (s *state) payExactCoin() action {
	if s.Step == stepAuction {
		return action{verb: verbSnatch}
	}
	return action{verb: verbBuy}
}

// biddable returns the coins that the decider may bid for the tile in play.
func (s *state) biddable() pieces {
	if s.Step == stepAuction {
		return s.Hands[s.decider()] & s.Auction.nextBids(s.tileInPlay())
	}
	return s.Hands[s.decider()] & openingBids(s.tileInPlay())
}
