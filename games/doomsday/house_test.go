package doomsday

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
	"time"

	"turnkeeper/games"
)

func (tr *trial) houseMove() games.Move {
	move, _ := games.HouseMove(tr.state)
	return move
}

func (tr *trial) wantHouseMove(among ...games.Move) {
	tr.t.Helper()
	if got := tr.houseMove(); !slices.Contains(among, got) {
		tr.t.Errorf("the house plays %q, want one of %q", got, among)
	}
}

// on returns the game once Suns has stopped on a tile.
func (p position) on(t *testing.T, tile string) *trial {
	t.Helper()
	tr := p.build(t)
	tr.walk(tr.home(pile(tile).first()), nil)
	return tr
}

func TestTheHouseBuysItsOwnSuit(t *testing.T) {
	position{hands: [suitCount]string{"suns 5 arms 0", "moons 1 crowns 2 3"}}.on(t, "suns 5").wantHouseMove("buy")
}

func TestTheHouseSnatchesItsOwnSuit(t *testing.T) {
	tr := position{hands: [suitCount]string{"arms 5 0 1", "moons 5 crowns 0 1"}, safe: [suitCount]string{"suns 3"}}.on(t, "moons 5")
	tr.play("bid arms 5")
	tr.wantHouseMove("snatch")
}

func TestTheHouseOutbidsForItsOwnSuit(t *testing.T) {
	tr := position{hands: [suitCount]string{"moons 1 arms 0 1", "crowns 0 1 4"}, safe: [suitCount]string{"suns 3"}}.on(t, "moons 5")
	tr.play("bid moons 1")
	tr.wantHouseMove("bid crowns 4")
}

func TestTheHouseOpensNoAuctionThatARivalWouldSnatchToWin(t *testing.T) {
	tr := position{hands: [suitCount]string{"moons 1", "moons 5 crowns 0"}, safe: [suitCount]string{"suns 3"}}.on(t, "moons 5")
	tr.wantHouseMove("tribute moons 1")
}

func TestTheHouseSpendsItsLastCoinOnlyToWin(t *testing.T) {
	for lead, want := range map[string]games.Move{"suns 1": "snatch", "suns 3": "pass"} {
		tr := position{hands: [suitCount]string{"arms 2 0 1", "moons 2"}, safe: [suitCount]string{lead}}.on(t, "moons 2")
		tr.play("bid arms 2")
		tr.wantHouseMove(want)
	}
}

func TestTheHouseBidsForANeutralsTileThatWouldEndALostGame(t *testing.T) {
	tr := position{
		neutrals: true,
		hands:    [suitCount]string{"suns 4 5 crowns 3", "moons 1 2 3"},
		safe:     [suitCount]string{"", "moons 4"},
		faceUp:   "arms 0 1",
	}.build(t)
	tr.Turn = arms
	tr.walk(tr.home(pieceOf(arms, 2)), nil)
	want := action{verb: verbBid, piece: pieceOf(crowns, 3)}
	if got := careful(tr.state, new(generator)); got != want {
		t.Errorf("in a playout the house plays %+v, want %+v", got, want)
	}
	tr.wantHouseMove("bid crowns 3", "bid suns 4", "bid suns 5")
}

func TestTheHouseFlushesTheTileThatBeatsIt(t *testing.T) {
	position{
		hands: [suitCount]string{"arms 0", "crowns 0 1"},
		safe:  [suitCount]string{"suns 0 1 3", "moons 5"},
	}.build(t).wantHouseMove("flush moons 5")
}

func TestTheHouseSwapsForACoinThatWinsTheTileInReach(t *testing.T) {
	tr := position{
		hands:  [suitCount]string{"arms 0", "crowns 0 1"},
		safe:   [suitCount]string{"arms 1 2 crowns 3", "moons 4"},
		faceUp: "suns 5",
	}.build(t)
	for range 3 { // the Straight, the walk and the payment
		tr.play(tr.houseMove())
	}
	for tr.Step == stepAuction {
		tr.play("pass")
	}
	if winners := tr.verdict().winners; tr.Step != stepOver || winners != only(suns) {
		t.Errorf("it is the %s step with winners %04b, want a win for Suns", tr.Step, winners)
	}
}

func TestKeenGoesForEveryTile(t *testing.T) {
	p := position{hands: [suitCount]string{"suns 4 moons 2 arms 3 crowns 0", "moons 3 0 crowns 1 5"}}
	wantKeen := func(tr *trial, want games.Move) {
		t.Helper()
		if got := tr.View(tr.decider().seat()).(view).Keen(); got != want {
			t.Errorf("keen plays %q, want %q", got, want)
		}
	}
	wantKeen(p.build(t), "")
	wantKeen(p.on(t, "arms 3"), "buy")
	wantKeen(p.on(t, "suns 3"), "bid arms 3")

	for tile, answer := range map[string]games.Move{"moons 3": "snatch", "moons 4": "bid moons 0"} {
		tr := p.on(t, tile)
		wantKeen(tr, "bid moons 2")
		tr.play("bid moons 2")
		wantKeen(tr, answer)
	}
}

// houseGames has the house play every seat of seeded games, at each size of
// table with and without True Neutrals. It shows each decision to watch.
func houseGames(tb testing.TB, each int, watch func(s *state, move games.Move, took time.Duration)) {
	tb.Helper()
	for _, table := range []struct {
		seats    []games.Seat
		neutrals bool
	}{
		{[]games.Seat{0, 1}, true},
		{[]games.Seat{1, 3}, false},
		{[]games.Seat{0, 2, 3}, true},
		{[]games.Seat{1, 2, 3}, false},
		{[]games.Seat{0, 1, 2, 3}, true},
	} {
		for n := range each {
			dice := games.NewDice(sha256.Sum256(fmt.Append(nil, "house", table.seats, n)), 0)
			s := game{neutrals: table.neutrals}.Start(table.seats, dice, nil).(*state)
			for s.Step != stepOver {
				began := time.Now()
				move, _ := games.HouseMove(s)
				watch(s, move, time.Since(began))
				if move == "" {
					move = s.Auto(dice)
				}
				if err := s.Play(move, dice, nil); err != nil {
					tb.Fatalf("seats %v, game %d: %s: %v", table.seats, n, move, err)
				}
			}
		}
	}
}

func TestTheHousePlaysLegallyAndAsItsVersionDid(t *testing.T) {
	// Records are verified against these choices. Never change a digest: raise the version, and add one.
	digests := map[int]string{1: "6c83a16715b3868e"}

	choices := sha256.New()
	houseGames(t, 2, func(s *state, move games.Move, _ time.Duration) {
		if neutral := s.isNeutral(s.decider()); neutral != (move == "") {
			t.Errorf("the house chooses %q for %s (a True Neutral: %t)", move, s.decider(), neutral)
		}
		fmt.Fprintln(choices, move)
	})
	version := view{}.StrategyVersion()
	if got := fmt.Sprintf("%.8x", choices.Sum(nil)); got != digests[version] {
		t.Errorf("the choices of version %d have the digest %s, want %s", version, got, digests[version])
	}
}

func TestAGuessIsAWholeGameThatLooksLikeTheView(t *testing.T) {
	houseGames(t, 1, func(s *state, move games.Move, _ time.Duration) {
		if move == "" {
			return
		}
		seen := s.View(s.decider().seat()).(view)
		guesses := newGuesser(seen)
		guessed := guesses.next().state
		unseen := allPieces &^ guessed.allSafe() &^ guessed.tilesOn(guessed.FaceUp)
		for at := range guessed.FaceDown.all() {
			guessed.Layout[at] = drawFrom(&guesses.chance, &unseen)
		}
		if err := guessed.checkPieces(); err != nil {
			t.Fatal(err)
		}
		if got := guessed.View(seen.viewer); got != seen {
			t.Fatalf("a guess looks like\n%+v, want\n%+v", got, seen)
		}
	})
}

func TestOnlyTheDeciderHasAChoice(t *testing.T) {
	tr := position{hands: [suitCount]string{"suns 5 0", "moons 1 2"}}.on(t, "suns 5")
	for _, viewer := range []games.Seat{games.Public, moons.seat(), arms.seat()} {
		if v := tr.View(viewer).(view); v.Choose() != "" || v.Keen() != "" {
			t.Errorf("viewer %d chooses %q, or keenly %q", viewer, v.Choose(), v.Keen())
		}
	}
}

// BenchmarkHouse times the decisions that offer a choice. Each counts at its
// quickest over the iterations, which leaves out the machine's other work.
func BenchmarkHouse(b *testing.B) {
	var quickest []time.Duration
	for b.Loop() {
		n := 0
		houseGames(b, 6, func(s *state, move games.Move, took time.Duration) {
			if move == "" || len(s.Moves()) == 1 {
				return
			}
			if n == len(quickest) {
				quickest = append(quickest, took)
			}
			quickest[n] = min(quickest[n], took)
			n++
		})
	}
	var total time.Duration
	for _, took := range quickest {
		total += took
	}
	b.ReportMetric(total.Seconds()*1000/float64(len(quickest)), "mean-ms/decision")
	b.ReportMetric(slices.Max(quickest).Seconds()*1000, "worst-ms/decision")
	b.ReportMetric(float64(len(quickest)), "decisions")
}
