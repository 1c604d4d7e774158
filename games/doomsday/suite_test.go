package doomsday

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/gametest"
)

func TestSuite(t *testing.T) {
	gametest.Run(t, gametest.Suite{
		Game:      New(),
		Variants:  map[string]string{"no neutrals": `{"neutrals": false}`},
		Conserved: conserved,
		Reshuffle: reshuffle,
	})
}

func TestPlaythrough(t *testing.T) { gametest.Playthrough(t, New(), 2, 75) }

// conserved sees that every tile and coin is in one place, and that each coin
// in the Well was paid as a tribute or for a tile.
func conserved(from games.State, move games.Move, to games.State) error {
	before, after := from.(*state), to.(*state)
	due := after.allSafe().count() - before.allSafe().count()
	if v := verb(move.Verb()); v == verbTribute || v == verbFlush { // a Flush refunds nothing
		due++
	}
	if paid := after.Well.count() - before.Well.count(); paid != due {
		return fmt.Errorf("the Well gains %d coins, want %d", paid, due)
	}
	if after.Layout != before.Layout || after.FaceDown&^before.FaceDown != 0 {
		return errors.New("a tile has changed its square, or been hidden again")
	}
	return errors.Join(after.checkSeats(), after.checkPieces())
}

// reshuffle lays the face-down tiles anew, and deals the other players' coins
// again, except those that the open auction has shown.
func reshuffle(current games.State, viewer games.Seat, dice *games.Dice) {
	s := current.(*state)
	tiles := slices.Collect(s.tilesOn(s.FaceDown).all())
	games.Shuffle(dice, tiles)
	for at := range s.FaceDown.all() {
		s.Layout[at], tiles = tiles[0], tiles[1:]
	}

	var coins []piece
	var holders []suit
	for player := range s.Players.all() {
		if player.seat() == viewer {
			continue
		}
		for coin := range (s.Hands[player] &^ s.Auction.Offered).all() {
			coins, holders = append(coins, coin), append(holders, player)
		}
		s.Hands[player] &= s.Auction.Offered
	}
	games.Shuffle(dice, coins)
	for i, holder := range holders {
		s.Hands[holder] |= only(coins[i])
	}
}
