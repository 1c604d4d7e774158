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
	want := "```" + `
    A    B    C    D    E
1 >###<  .  [Su2] ###   .
2   .    .   ###   .   ###
3 [###] ### Well  ###  ###
4  ###  ###  ###  ###  ###
5  ###  ###  Ar3  Ar4  ###
` + "```" + `
**Suns** @ann on A1 · 3 coins · score 5 · safe Suns 1 4
**Moons** on E1 · 1 coin · score 2 · safe Moons 0 2 · face-down Suns 5
Neutral: Crowns on E5, Arms on A5
**Well:** Suns 0 1 2 3 4 5, Moons 0 2 4 5, Crowns 0 1 3 4 5, Arms 1 2 3 4 5
**Doomsday watch:** 16 tiles face-down · face-up Suns 1/3, Arms 2/3
**Suns rolled 2:** in reach [C1 A3]`
	mentions := func(seat games.Seat) string { return map[games.Seat]string{0: "@ann"}[seat] }
	for viewer, secret := range map[games.Seat]string{games.Public: "", 0: "\n**Your hand:** Moons 1 3, Arms 0", 2: ""} {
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
	longName := func(games.Seat) string { return strings.Repeat("x", 23) }
	for viewer, limit := range map[games.Seat]int{games.Public: games.MaxPublicText, 0: games.MaxSeatText} {
		v.viewer = viewer
		if n := utf8.RuneCountInString(v.Text(longName)); n > limit {
			t.Errorf("seat %d's text has %d characters, over %d", viewer, n, limit)
		}
	}
}

func TestPrompts(t *testing.T) {
	wantAsk := func(tr *trial, words ...string) {
		t.Helper()
		prompt := tr.View(games.Public).Prompt()
		for _, want := range words {
			if !strings.Contains(prompt.Ask, want) {
				t.Errorf("%q lacks %q", prompt.Ask, want)
			}
		}
		if n := len(prompt.Ask + prompt.Late); n > 260 {
			t.Errorf("%+v has %d characters", prompt, n)
		}
	}
	armedWith := func(safe, spent string) *trial {
		return position{hands: plainHands, safe: [suitCount]string{suns: safe}, spent: spent}.build(t)
	}
	wantAsk(armedWith("crowns 3 4 5", ""), "**move B1**", "**flush crowns 3**", "**straight**")
	wantAsk(armedWith("moons 5 crowns 0 5 arms 5", "crowns 0"), "**wild crowns 0**", "**travel**")
	wantAsk(armedWith("suns 1 3 5", ""), "**pass**", "**flush suns 1**")

	tr := atMoons3(t, [suitCount]string{"moons 1 arms 0", "moons 2 5"})
	wantAsk(tr, "**buy** Moons 3", "**bid moons 1**", "**tribute**")
	tr.play("bid moons 1")
	wantAsk(tr, "**snatch** Moons 3", "another Moons coin or any rank above 1", "**pass**")
	tr.play("bid moons 5")
	wantAsk(tr, "another Moons coin (as in")
}
