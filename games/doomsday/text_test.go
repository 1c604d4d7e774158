package doomsday

import (
	"strings"
	"testing"
	"unicode/utf8"

	"turnkeeper/games"
)

func TestBoardText(t *testing.T) {
	tr := position{
		neutrals: true, roll: 2,
		hands:  [suitCount]string{"moons 1 3 arms 0", "crowns 2"},
		safe:   [suitCount]string{"suns 1 4", "suns 5 moons 0 2"},
		spent:  "suns 5",
		faceUp: "suns 2 arms 3 4",
	}.build(t)
	want := `**Board:** 16 tiles face-down · C1 Suns 2, C5 Arms 3, D5 Arms 4 · empty B1 E1 A2 B2 D2
**Suns** (@ann) on A1 · 3 coins · score 5 · ready tiles Suns 1 4
**Moons** (the house) on E1 · 1 coin · score 2 · ready tiles Moons 0 2 · used tiles Suns 5
Neutral: Crowns on E5, Arms on A5
**Well (spent coins):** Suns 0 1 2 3 4 5, Moons 0 2 4 5, Crowns 0 1 3 4 5, Arms 1 2 3 4 5
**Doomsday watch:** Arms 2/3 tiles face-up
**Suns rolled 2:** in reach C1 A3`
	mentions := func(seat games.Seat) string { return map[games.Seat]string{0: "@ann"}[seat] }
	for viewer, secret := range map[games.Seat]string{games.Public: "", 0: "\n**Your hand of coins:** Moons 1 3, Arms 0", 2: ""} {
		if got := tr.View(viewer).Text(mentions); got != want+secret {
			t.Errorf("seat %d sees:\n%s\nwant:\n%s", viewer, got, want+secret)
		}
	}
}

// No game can be as crowded as this view, in which every list is at its longest at once.
func TestTextFitsAtItsLongest(t *testing.T) {
	v := view{
		players: allSuits, pawns: allSuits, well: allPieces, hand: allPieces,
		omens: omens{faceDown: 10, faceUp: [suitCount]int{2, 2, 2, 2}},
		step:  stepAuction, tile: pieceOf(crowns, 0),
		auction: auction{Offered: allPieces, Bidder: crowns, Standing: pieceOf(crowns, 1), Passed: only(moons) | only(crowns)},
	}
	for who := range allSuits.all() {
		v.sides[who] = side{coins: 10, score: 10, armed: ofRank(0), spent: pile("moons 1 crowns 1")}
	}
	for at := range v.grid[:suitCount*fatalSuitCount] {
		v.grid[at] = cell{faceUpTile, pieceOf(crowns, 0)}
	}
	longName := func(games.Seat) string { return strings.Repeat("x", 23) }
	for viewer, limit := range map[games.Seat]int{games.Public: games.MaxPublicText, 0: games.MaxSeatText} {
		v.viewer = viewer
		if n := utf8.RuneCountInString(v.Text(longName)); n > limit {
			t.Errorf("seat %d's text has %d characters, over %d", viewer, n, limit)
		}
	}
}
