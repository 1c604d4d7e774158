package doomsday

import (
	"crypto/sha256"
	"encoding/binary"

	"turnkeeper/games"
)

// known returns as much of the state as the view shows. That leaves out the
// rivals' coins, but for a standing bid, and the layout of every tile that is
// not face-up on the board. It is enough to list the viewer's moves.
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

// seed digests what the viewer sees. It has nothing to do with the game's seed.
func (v view) seed() games.Seed {
	facts := []int{int(v.viewer), int(v.hand), int(v.well), int(v.turn), v.roll, int(v.auction.Offered)}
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
	return sha256.Sum256(text)
}

// A guesser makes up games that could lie behind a view.
type guesser struct {
	view   view
	known  state
	gaps   squares
	chance generator
	dice   *games.Dice // for the rules to roll in playouts
}

func newGuesser(v view) *guesser {
	seed := v.seed()
	return &guesser{
		view:   v,
		known:  v.known(),
		gaps:   v.showing(gap),
		chance: generator(binary.BigEndian.Uint64(seed[:])),
		dice:   games.NewDice(seed, 0),
	}
}

// rollsPerGuess is how far the dice move on between guesses, so that each has other rolls.
const rollsPerGuess = 8

// next deals what the view hides, and picks a style for every pawn.
func (g *guesser) next() guess {
	for range rollsPerGuess {
		g.dice.Roll(dieSides)
	}
	next := guess{state: g.known, dice: *g.dice, tiles: g.chance.split(), choices: g.chance.split()}
	g.dealCoins(&next.state)
	taken := next.state.allSafe() // a Flush needs the gap that each one left, which no view shows
	for at := range g.gaps.all() {
		next.state.Layout[at] = drawFrom(&g.chance, &taken)
	}
	rivals, own := keen, careful
	if g.rivalsIdle() {
		rivals, own = idle, keen // nobody will snatch, so every bid wins
	}
	for who := range allSuits.all() {
		next.styles[who] = rivals
	}
	next.styles[g.view.decider] = own
	return next
}

// dealCoins fills the rivals' hands from the coins that are not in sight.
func (g *guesser) dealCoins(s *state) {
	coins := allPieces &^ s.Well
	for _, hand := range s.Hands {
		coins &^= hand
	}
	if g.view.step == stepAuction && coins.has(g.view.tile) {
		if holder, ok := g.snatcher(); ok {
			s.Hands[holder] |= only(g.view.tile)
			coins &^= only(g.view.tile)
		}
	}
	for player := range s.Players.all() {
		for s.Hands[player].count() < g.view.sides[player].coins {
			s.Hands[player] |= only(drawFrom(&g.chance, &coins))
		}
	}
}

// snatcher guesses who holds the exact coin in an auction, from among the rivals
// who are still to be asked. The others would most likely have used it.
func (g *guesser) snatcher() (holder suit, ok bool) {
	v, coins := &g.view, 0
	for rival := range (v.auction.waiting(v.players) &^ only(v.turn) &^ only(v.decider)).all() {
		held := v.sides[rival].coins
		if coins += held; g.chance.below(coins) < held {
			holder = rival
		}
	}
	return holder, coins > 0
}

// rivalsIdle guesses whether the rivals play as the magic dice do, who never
// bid, and spend more coins on tributes than on tiles.
func (g *guesser) rivalsIdle() bool {
	v, eighths := &g.view, 1
	for rival := range (v.players &^ only(v.decider)).all() {
		tiles := g.known.Safe[rival]
		wonByBid := tiles&^v.well != 0 // or the tile's exact coin would be in the Well
		if wonByBid || v.auction.hasBid() && v.auction.Bidder == rival {
			return false
		}
		tributes := pieceCount/v.players.count() - v.sides[rival].coins - tiles.count()
		eighths += 3*tributes - 2*tiles.count()
	}
	return g.chance.below(8) < eighths
}
