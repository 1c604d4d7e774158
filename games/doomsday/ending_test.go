package doomsday

import (
	"slices"
	"testing"

	"turnkeeper/games"
)

func (tr *trial) wantDoomsday(cause, measure string) {
	tr.t.Helper()
	if _, open := tr.Decision(); open || tr.Playing(0) {
		tr.t.Fatal("the game goes on")
	}
	tr.wantTold("**Doomsday!** " + cause + "\n")
	tr.wantMoves()
	tr.wantRefused("pass", "game is over")
	for _, name := range []string{"end_no_coins", "end_all_face_up", "end_three_of_a_suit"} {
		if got := tr.Result().Measures[name]; (got == 1) != (name == measure) {
			tr.t.Errorf("%s is %v", name, got)
		}
	}
}

func TestDoomsdayWhenAPlayerHasNoCoins(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"moons 1 2", "moons 3"})
	tr.play("bid moons 1", "snatch")
	tr.wantDoomsday("Moons has no coins left.", "end_no_coins")
}

func TestDoomsdayWhenNoTileIsFaceDown(t *testing.T) {
	tr := position{hands: plainHands}.build(t)
	tr.FaceDown = only(squareNamed("B1"))
	tr.Safe[moons] = allPieces &^ pile("suns 1")
	tr.play("move B1", "tribute arms 0")
	tr.wantDoomsday("No tile on the board is face-down.", "end_all_face_up")
}

func TestDoomsdayAtThreeOfASuitWaitsForTheEndOfTheTurn(t *testing.T) {
	start := position{hands: [suitCount]string{"suns 1 arms 0", "crowns 0"}, faceUp: "suns 2 3"}
	tr := start.build(t)
	tr.play("move B1", "tribute arms 0")
	tr.wantDoomsday("There are 3 Suns tiles face-up on the board.", "end_three_of_a_suit")

	tr = start.build(t)
	tr.play("move B1", "buy")
	tr.wantTurn(moons)
}

func TestDoomsdayAfterATrueNeutralsTurn(t *testing.T) {
	tr := position{neutrals: true, hands: [suitCount]string{moons: "arms 0", arms: "crowns 0"}, faceUp: "suns 2 3"}.build(t)
	tr.play("move B1", "pass", "pass")
	tr.wantDoomsday("There are 3 Suns tiles face-up on the board.", "end_three_of_a_suit")
}

func TestDoomsdayWhenEveryoneIsStranded(t *testing.T) {
	// Once Suns has bought B1, all that is left is E5, face-down, and D5, face-up.
	lastPurchase := func(neutrals bool, moonsOn, crownsOn string) *trial {
		tr := position{neutrals: neutrals, hands: [suitCount]string{"suns 1 2", "crowns 0"}}.build(t)
		tr.FaceDown, tr.FaceUp = only(squareNamed("B1"))|only(squareNamed("E5")), only(squareNamed("D5"))
		tr.Safe[moons] = allPieces &^ pile("suns 1 arms 4 5")
		tr.Spent = tr.Safe[moons]
		tr.Pawns = [suitCount]square{0, squareNamed(moonsOn), squareNamed(crownsOn), 0}
		tr.play("move B1")
		tr.playRolling("buy", 5, 5)
		return tr
	}
	const cause = "No roll can bring a player to a tile, or turn up a new one."
	lastPurchase(false, "A1", "A5").wantDoomsday(cause, "")
	lastPurchase(true, "A1", "A3").wantDoomsday(cause, "") // the neutral reaches only the face-up tile
	lastPurchase(false, "A3", "A1").wantTurn(moons)
	lastPurchase(true, "A1", "A4").wantTurn(crowns)
}

func TestWhoWins(t *testing.T) {
	for _, c := range []struct {
		name    string
		safe    [suitCount]string
		winners []games.Seat
		fools   bool
	}{
		{"the highest score", [suitCount]string{moons: "moons 0 1 4", arms: "arms 0 1 3"}, []games.Seat{1}, false},
		{"a fool", [suitCount]string{moons: "moons 0 1 4", arms: "arms 0 1 3 moons 2 5"}, []games.Seat{3}, true},
		{"matching the leader is not enough", [suitCount]string{moons: "moons 1 4", arms: "moons 5"}, []games.Seat{1}, false},
		{"only a leader can be fooled", [suitCount]string{suns: "suns 1", moons: "moons 3", arms: "suns 4 5"}, []games.Seat{1}, false},
		{"tied leaders share", [suitCount]string{suns: "suns 3", moons: "moons 1 2"}, []games.Seat{0, 1}, false},
		{"a tied leader as fool", [suitCount]string{suns: "suns 3", moons: "moons 3 suns 4"}, []games.Seat{1}, true},
		{"a score of 0 leads", [suitCount]string{arms: "suns 1"}, []games.Seat{3}, true},
		{"a neutral never leads", [suitCount]string{arms: "crowns 5"}, []games.Seat{0, 1, 3}, false},
		{"the greater fool", [suitCount]string{suns: "suns 1", moons: "suns 3", arms: "suns 2"}, []games.Seat{1}, true},
		{"equal fools share", [suitCount]string{suns: "suns 1", moons: "suns 5", arms: "suns 2 3"}, []games.Seat{1, 3}, true},
		{"one suit at a time", [suitCount]string{moons: "suns 2 arms 2", arms: "moons 3"}, []games.Seat{3}, true},
	} {
		result := position{neutrals: true, hands: [suitCount]string{"suns 0", "suns 1", "", "suns 2"}, safe: c.safe}.build(t).Result()
		if fools := result.Measures["fools_victory"] == 1; !slices.Equal(result.Winners, c.winners) || fools != c.fools {
			t.Errorf("%s: winners %v, a Fool's Victory %t; want %v, %t", c.name, result.Winners, fools, c.winners, c.fools)
		}
	}
}

func TestFoolsVictoryIsExplained(t *testing.T) {
	tr := position{
		hands: [suitCount]string{"arms 0", "arms 1", "arms 2", "arms 3"},
		safe:  [suitCount]string{moons: "moons 0 1 4", arms: "arms 0 1 3 moons 2 5"},
		spent: "arms 0 1 3", // face-down tiles still score
	}.build(t)
	tr.play("move B1", "tribute arms 0")
	tr.wantTold("Suns **0** · Moons **5** · Crowns **0** · Arms **4**")
	tr.wantTold("Arms holds **7** in Moons tiles, against the leader's 5")
	tr.wantTold("Arms (the house) wins!")
	tr.wantFacts("suns pays arms 0", "doomsday", "arms wins")
	want := []games.Standing{{Seat: 3, Place: 1, Score: 4}, {Seat: 1, Place: 2, Score: 5}, {Seat: 0, Place: 3}, {Seat: 2, Place: 3}}
	if got := tr.Result().Standings; !slices.Equal(got, want) {
		t.Errorf("standings are %v, want %v", got, want)
	}
}
