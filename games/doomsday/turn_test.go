package doomsday

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
)

// plainHands seats Suns and Moons with coins that no test cares about.
var plainHands = [suitCount]string{suns: "arms 0 1", moons: "crowns 0 1"}

func TestSetUp(t *testing.T) {
	for share, seats := range map[int][]games.Seat{12: {1, 3}, 8: {0, 1, 3}, 6: {0, 1, 2, 3}} {
		s := New().Start(seats, games.NewDice(games.Seed{1}, 0), nil).(*state)
		for who := range allSuits.all() {
			seated := slices.Contains(seats, who.seat())
			if got := s.Hands[who].count(); seated && got != share || !seated && got != 0 {
				t.Errorf("seats %v: %s holds %d coins", seats, who, got)
			}
			if s.Playing(who.seat()) != seated {
				t.Errorf("seats %v: Playing(%s) is %t", seats, who, !seated)
			}
			if got, want := s.Pawns[who].String(), []string{"A1", "E1", "E5", "A5"}[who]; got != want {
				t.Errorf("%s starts on %s, want %s", who, got, want)
			}
		}
		if s.FaceDown.count() != 24 || s.FaceDown.has(squareNamed("C3")) {
			t.Errorf("the face-down tiles are %v", each(s.FaceDown, square.String))
		}
	}
}

func TestTurnOrderStartsFromSuns(t *testing.T) {
	for neutrals, want := range map[bool]string{true: "suns rolls", false: "moons rolls"} {
		var story games.Story
		game{neutrals: neutrals}.Start([]games.Seat{1, 3}, games.NewDice(games.Seed{}, 0), &story)
		if !strings.HasPrefix(story.Facts[0], want) {
			t.Errorf("neutrals %t: the first fact is %q, want %q", neutrals, story.Facts[0], want)
		}
	}
}

func TestPaths(t *testing.T) {
	for _, c := range []struct {
		from  string
		steps int
		want  string
	}{
		{"A1", 1, "B1 A2"},
		{"A1", 2, "C1 B2 A3"},
		{"A1", 3, "B1 D1 A2 C2 B3 A4"},
		{"C2", 1, "C1 B2 D2"},
		{"C2", 2, "B1 D1 A2 E2 B3 D3"},                // not through the Well to C4
		{"C2", 4, "B1 D1 A2 E2 B3 D3 A4 C4 E4 B5 D5"}, // not round a loop to C2
	} {
		if got := strings.Join(each(pathEnds[squareNamed(c.from)][c.steps], square.String), " "); got != c.want {
			t.Errorf("%d steps from %s end on %s, want %s", c.steps, c.from, got, c.want)
		}
	}
}

func TestMoveCrossesGapsAndPawnsButEndsOnATile(t *testing.T) {
	tr := position{roll: 2, hands: plainHands, safe: [suitCount]string{moons: "suns 1 5 moons 0"}}.build(t)
	tr.Pawns[moons] = squareNamed("C1")
	tr.wantDecision(games.Decision{Seat: 0})
	tr.wantMoves("move C1", "move A3")
	tr.wantRefused("move B2", "must end on a tile")
	tr.wantRefused("move C3", "Well")
	tr.wantRefused("move D1", "exactly 2 steps from A1")
	tr.wantRefused("pass", "must move")
	tr.wantRefused("buy", "moves next")
	tr.wantRefused("dance", "moves next")

	tr.play("move C1")
	tr.wantFacts("C1 is suns 2")
	tr.wantPile("face-up", tr.tilesOn(tr.FaceUp), "suns 2")
	tr.wantDecision(games.Decision{Seat: 0, Continues: true, Secret: true})
}

// atMoons3 has Suns stop on Moons 3, which lies on E2.
func atMoons3(t *testing.T, hands [suitCount]string) *trial {
	t.Helper()
	tr := position{roll: 5, hands: hands}.build(t)
	tr.play("move E2")
	return tr
}

func TestTileChoices(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"suns 0 3 moons 1 3 arms 0 4", "crowns 0"})
	tr.wantMoves("buy", "bid suns 3", "bid moons 1", "tribute suns 0", "tribute arms 0")
	tr.wantRefused("bid moons 3", "exact coin cannot be bid")
	tr.wantRefused("bid arms 4", "suit or the rank")
	tr.wantRefused("bid crowns 3", "in your hand")
	tr.wantRefused("tribute moons 1", "lowest-ranked")
	tr.wantRefused("pass", "buy it, bid for it or pay tribute")
}

func TestFaceUpTileOffersTheSameChoice(t *testing.T) {
	tr := position{hands: [suitCount]string{"suns 1 2", "crowns 0"}, faceUp: "suns 1"}.build(t)
	tr.play("move B1")
	tr.wantMoves("buy", "bid suns 2", "tribute suns 1")
}

func TestBuy(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"moons 3 arms 0", "crowns 0"})
	well := tr.Well
	tr.play("buy")
	tr.wantPile("safe", tr.Safe[suns], "moons 3")
	tr.wantPile("hand", tr.Hands[suns], "arms 0")
	tr.wantPile("paid", tr.Well&^well, "moons 3")
	if tr.cell(squareNamed("E2")).shows != gap {
		t.Error("the tile left no gap")
	}
	tr.wantTurn(moons)
}

func TestTributeIsAskedEvenWithNoChoice(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"arms 1 2", "crowns 0"})
	tr.wantMoves("tribute arms 1")
	tr.wantDecision(games.Decision{Seat: 0, Continues: true, Secret: true})
	tr.wantRefused("buy", "exact coin")
	tr.play("tribute arms 1")
	tr.wantPile("hand", tr.Hands[suns], "arms 2")
	tr.wantPile("face-up", tr.tilesOn(tr.FaceUp), "moons 3")
}

func TestNullEndsTheTurn(t *testing.T) {
	tr := atMoons3(t, plainHands)
	tr.playRolling("tribute arms 0", 0, 3)
	tr.wantFacts("suns pays arms 0", "moons rolls 0", "suns rolls 3")
	tr.wantTold("Moons (the house) rolls a null")
	tr.wantDecision(games.Decision{Seat: 0})
}

func TestNoTileInReachEndsTheTurn(t *testing.T) {
	tr := position{hands: plainHands, safe: [suitCount]string{suns: "suns 3 moons 3"}}.build(t)
	tr.play("move B1")
	tr.playRolling("tribute arms 0", 1, 2)
	tr.wantTold("Moons (the house) rolls **1**, but no tile is in reach")
	tr.wantTurn(suns)
}

func TestTrueNeutralPrefersFaceDownTiles(t *testing.T) {
	for faceUp, want := range map[string][]games.Move{
		"suns 1":   {"move A2"},
		"suns 1 5": {"move B1", "move A2"},
	} {
		tr := position{neutrals: true, hands: [suitCount]string{moons: "arms 0", arms: "arms 1"}, faceUp: faceUp}.build(t)
		tr.wantDecision(games.Decision{Seat: 0})
		tr.wantMoves(want...)
		if len(want) == 1 {
			tr.wantRefused("move B1", "True Neutral")
		}
	}
}

func TestMagicDice(t *testing.T) {
	wantAuto := func(tr *trial, want ...games.Move) {
		t.Helper()
		seen, dice := map[games.Move]bool{}, diceShowing()
		for range 50 {
			seen[tr.Auto(dice)] = true
		}
		if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, want) {
			t.Errorf("the dice play %q, want %q", got, want)
		}
	}
	canAttack := position{hands: plainHands, safe: [suitCount]string{suns: "arms 1 2 3"}}
	wantAuto(canAttack.build(t), "move A2", "move B1")
	canAttack.safe[moons] = "suns 1 5"
	wantAuto(canAttack.build(t), "pass")

	wantAuto(atMoons3(t, [suitCount]string{"moons 1 3 arms 0", "crowns 0"}), "buy")
	bidder := atMoons3(t, [suitCount]string{"moons 1 2 arms 1", "moons 3 4"})
	wantAuto(bidder, "tribute arms 1", "tribute moons 1")
	bidder.play("bid moons 1")
	wantAuto(bidder, "pass")
}
