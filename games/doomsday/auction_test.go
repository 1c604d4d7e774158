package doomsday

import (
	"testing"

	"turnkeeper/games"
)

func asked(who suit) games.Decision {
	return games.Decision{Seat: who.seat(), Secret: true, Episode: 1}
}

func TestAuctionGoesRoundUntilAllOthersPass(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"suns 3 moons 1 arms 2", "suns 0 crowns 3 4", "arms 5", "suns 1 crowns 0"})
	tr.play("bid suns 3")
	tr.wantDecision(asked(moons))
	tr.wantMoves("pass", "bid suns 0", "bid crowns 4")
	tr.wantRefused("bid crowns 3", "suit of the standing bid")
	tr.wantRefused("bid suns 5", "in your hand")
	tr.wantRefused("snatch", "exact coin")
	tr.wantRefused("tribute suns 0", "bid, snatch or pass")

	tr.play("bid suns 0", "pass", "bid suns 1")
	tr.wantDecision(asked(suns))
	tr.wantMoves("pass", "bid arms 2")
	tr.wantRefused("bid suns 3", "only once")

	tr.play("bid arms 2", "bid crowns 4")
	tr.wantDecision(asked(arms)) // Crowns could outbid, but has passed
	tr.play("pass", "pass")
	tr.wantFacts("suns passes", "moons takes moons 3", "moons rolls 2")
	tr.wantPile("safe", tr.Safe[moons], "moons 3")
	tr.wantPile("the winner's hand", tr.Hands[moons], "suns 0 crowns 3")
	tr.wantPile("the opener's hand", tr.Hands[suns], "suns 3 moons 1 arms 2")
	tr.wantTurn(moons)
}

func TestSolePassIsForced(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"moons 2 arms 0", "crowns 2"})
	tr.play("bid moons 2")
	tr.wantDecision(games.Decision{Seat: 1, Forced: true, Secret: true, Episode: 1})
	tr.play("pass")
	tr.wantPile("safe", tr.Safe[suns], "moons 3")
	tr.wantPile("hand", tr.Hands[suns], "arms 0")
}

func TestSnatchEndsTheAuction(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"moons 1", "moons 3 arms 0", "moons 5"})
	tr.play("bid moons 1")
	tr.wantMoves("snatch", "pass")
	tr.wantRefused("bid moons 3", "only snatch")
	tr.play("snatch")
	tr.wantPile("safe", tr.Safe[moons], "moons 3")
	tr.wantPile("the snatcher's hand", tr.Hands[moons], "arms 0")
	tr.wantPile("the opener's hand", tr.Hands[suns], "moons 1")
	tr.wantTurn(moons)
}

func TestOutbidOpenerMaySnatch(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"moons 1 3", "arms 5"})
	tr.play("bid moons 1", "bid arms 5", "snatch")
	tr.wantPile("safe", tr.Safe[suns], "moons 3")
}

func TestTrueNeutralsAuction(t *testing.T) {
	open := func() *trial {
		hands := [suitCount]string{suns: "arms 0 4", arms: "suns 3 moons 2 3 crowns 5"}
		tr := position{neutrals: true, hands: hands}.build(t)
		tr.Turn = moons
		tr.play("move E2")
		return tr
	}

	tr := open()
	tr.wantDecision(asked(arms))
	tr.wantMoves("snatch", "pass", "bid suns 3", "bid crowns 5")
	tr.wantRefused("bid moons 2", "at least the tile's rank")
	tr.play("pass", "pass")
	tr.wantTold("No takers")
	tr.wantPile("face-up", tr.tilesOn(tr.FaceUp), "moons 3")
	tr.wantTurn(crowns)

	tr = open()
	tr.play("pass", "bid arms 4")
	tr.wantPile("the last player's tiles", tr.Safe[suns], "moons 3")

	tr = open()
	tr.play("snatch")
	tr.wantPile("the snatcher's tiles", tr.Safe[arms], "moons 3")
}

func TestEachAuctionIsItsOwnEpisode(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"moons 1 arms 0 5", "suns 0 1"})
	tr.play("bid moons 1", "pass", "move C1", "bid suns 0")
	tr.wantDecision(games.Decision{Seat: 0, Secret: true, Episode: 2})
}

func TestPlansAreForAuctions(t *testing.T) {
	wantFits := func(tr *trial, pass, snatch games.PlanFit) {
		t.Helper()
		if gotPass, gotSnatch := tr.Plan("pass"), tr.Plan("snatch"); gotPass != pass || gotSnatch != snatch {
			t.Errorf("at the %s step, pass fits as %d and snatch as %d; want %d and %d", tr.Step, gotPass, gotSnatch, pass, snatch)
		}
	}
	noReach := position{hands: plainHands, safe: [suitCount]string{suns: "suns 1 3 5"}}.build(t)
	wantFits(noReach, games.PlanWaits, games.PlanWaits)

	tr := atMoons3(t, [suitCount]string{"moons 1", "moons 2", "moons 3"})
	wantFits(tr, games.PlanWaits, games.PlanWaits)
	tr.play("bid moons 1")
	wantFits(tr, games.PlanPlays, games.PlanYields)
	tr.play("pass")
	wantFits(tr, games.PlanPlays, games.PlanPlays)
}
