package doomsday

import (
	"slices"
	"testing"

	"turnkeeper/games"
)

func TestWhatEachAttackNeeds(t *testing.T) {
	for _, c := range []struct {
		safe, spent string
		want        []string
	}{
		{"arms 0 2", "", nil},
		{"arms 0 2 4", "arms 4", nil},
		{"arms 0 2 4", "", []string{"flush"}},
		{"arms 0 2 4 moons 5", "", nil},
		{"arms 0 2 4 moons 5", "moons 5", []string{"flush"}},
		{"arms 0 1 moons 2", "", []string{"straight"}},
		{"arms 0 1 2 moons 3 4 5", "", []string{"straight"}},
		{"arms 3 4 5", "", []string{"flush", "straight"}},
		{"arms 0 1 2 moons 2", "", nil},
		{"arms 0 1 2 moons 4", "", nil},
		{"arms 0 moons 2 crowns 4", "", nil},
		{"arms 0 1 moons 2 crowns 4", "arms 1", []string{"wild"}},
		{"arms 0 1 moons 4 crowns 4", "crowns 4", nil},
		{"arms 0 5 moons 5 crowns 5", "", []string{"travel"}},
		{"arms 0 5 moons 5 crowns 5", "arms 0", []string{"travel", "wild"}},
		{"arms 0 5 moons 5 crowns 5", "arms 5", []string{"wild"}},
	} {
		tr := position{hands: plainHands, safe: [suitCount]string{suns: c.safe}, spent: c.spent}.build(t)
		var got []string
		for _, move := range tr.Moves() {
			if move.Verb() != "move" {
				got = append(got, move.Verb())
			}
		}
		if got = slices.Compact(got); !slices.Equal(got, c.want) {
			t.Errorf("with %s, of which %q face-down: attacks are %q, want %q", c.safe, c.spent, got, c.want)
		}
		tr.wantDecision(games.Decision{Seat: 0, Secret: slices.Contains(c.want, "straight")})
	}
}

func TestFlush(t *testing.T) {
	start := position{hands: plainHands, safe: [suitCount]string{"arms 0 2 4", "moons 3"}, spent: "moons 3"}
	tr := start.build(t)
	tr.wantMoves("move B1", "move A2", "flush moons 3", "flush arms 0", "flush arms 2", "flush arms 4")
	tr.wantRefused("flush suns 1", "someone owns")
	tr.wantRefused("wild moons 3", "three suits")
	tr.wantRefused("straight arms 0 for suns 1", "in sequence")
	tr.wantRefused("travel", "rank 5")
	tr.play("flush moons 3")
	tr.wantFacts("moons 3 returns to E2")
	tr.wantPile("the victim's tiles", tr.Safe[moons], "")
	tr.wantPile("face-up on the board", tr.tilesOn(tr.FaceUp), "moons 3")
	tr.wantPile("face-down", tr.Spent, "arms 0 2 4")
	tr.wantDecision(games.Decision{Seat: 0, Continues: true})
	tr.wantMoves("move B1", "move A2")

	tr = start.build(t)
	tr.play("flush arms 2")
	tr.wantPile("one's own tiles", tr.Safe[suns], "arms 0 4")
	tr.wantPile("face-down", tr.Spent, "moons 3 arms 0 4")
}

func TestStraight(t *testing.T) {
	tr := position{hands: plainHands, safe: [suitCount]string{suns: "arms 3 moons 4 5"}}.build(t)
	if got, want := len(tr.Moves()), 2+2*20; got != want {
		t.Errorf("%d moves, want %d: two stops, and either coin for any of 20", got, want)
	}
	tr.wantRefused("straight arms 0 for crowns 0", "in the Well")
	tr.wantRefused("straight crowns 0 for suns 5", "in your hand")
	tr.wantRefused("flush arms 3", "one suit")
	tr.play("straight arms 0 for suns 5")
	tr.wantPile("hand", tr.Hands[suns], "suns 5 arms 1")
	tr.wantPile("not in the Well", allPieces&^tr.Well, "suns 5 arms 1 crowns 0 1")
	tr.wantPile("face-down", tr.Spent, "arms 3 moons 4 5")
	tr.wantDecision(games.Decision{Seat: 0, Continues: true})
}

func TestWild(t *testing.T) {
	tr := position{hands: plainHands, safe: [suitCount]string{"suns 4 moons 0 crowns 2 arms 4", "arms 5"}, spent: "suns 4 arms 5"}.build(t)
	tr.wantMoves("move B1", "move A2", "wild suns 4")
	tr.wantRefused("wild arms 5", "a tile of yours")
	tr.wantRefused("wild moons 0", "already used")
	tr.play("wild suns 4")
	tr.wantPile("face-down", tr.Spent, "moons 0 crowns 2 arms 4 5")
}

func TestTravel(t *testing.T) {
	start := position{roll: 5, hands: plainHands, safe: [suitCount]string{suns: "moons 5 crowns 5 arms 0 1 2 5"}}
	tr := start.build(t)
	tr.wantRefused("move E3", "exactly 5 steps")
	tr.playRolling("travel", 3)
	tr.wantFacts("suns rolls 3")
	tr.wantPile("face-down", tr.Spent, "moons 5 crowns 5 arms 5")
	tr.wantRefused("flush arms 0", "only once")
	tr.wantRefused("move B1", "exactly 8 steps")
	tr.play("move E3")

	tr = start.build(t)
	tr.playRolling("travel", 0, 2)
	tr.wantTold("second die is a null")
	tr.wantPile("face-down", tr.Spent, "moons 5 crowns 5 arms 5")
	tr.wantTurn(moons)
}

func TestAttackOrPassWithNoTileInReach(t *testing.T) {
	start := position{hands: plainHands, safe: [suitCount]string{suns: "suns 1 3 5"}}
	tr := start.build(t)
	tr.wantMoves("pass", "flush suns 1", "flush suns 3", "flush suns 5")
	tr.wantDecision(games.Decision{Seat: 0})
	tr.wantRefused("buy", "attack or pass")
	tr.play("pass")
	tr.wantTurn(moons)

	tr = start.build(t)
	tr.play("flush suns 3")
	tr.wantTold("No tile is in reach")
	tr.wantTurn(moons)

	tr = start.build(t)
	tr.play("flush suns 1")
	tr.wantMoves("move B1")
}

func TestAttackNeedsThreeTiles(t *testing.T) {
	tr := position{hands: plainHands, safe: [suitCount]string{suns: "arms 1 2"}}.build(t)
	tr.wantRefused("flush arms 1", "at least three")
}
