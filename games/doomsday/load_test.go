package doomsday

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestLoadRejectsWhatIsNoGame(t *testing.T) {
	for _, saved := range []string{``, `null`, `{}`, `[]`, `"doomsday"`, `{"players":-1}`, `{"players":3}`} {
		if _, err := New().Load(json.RawMessage(saved)); err == nil {
			t.Errorf("%q loads", saved)
		}
	}
}

func TestLoadRejectsImpossiblePositions(t *testing.T) {
	for name, spoil := range map[string]func(*state){
		"a fifth player":            func(s *state) { s.Players |= 1 << 4 },
		"a neutral with coins":      func(s *state) { s.Players &^= only(crowns) },
		"a pawn in the Well":        func(s *state) { s.Pawns[moons] = wellSquare },
		"a pawn off the board":      func(s *state) { s.Pawns[arms] = 99 },
		"a tile laid twice":         func(s *state) { s.Layout[0] = s.Layout[1] },
		"a tile from another pack":  func(s *state) { s.Layout[0] = -7 },
		"a tile in the Well":        func(s *state) { s.FaceUp |= only(wellSquare) },
		"a tile facing both ways":   func(s *state) { s.FaceUp |= 1 },
		"a lost tile":               func(s *state) { s.FaceDown &^= 1 },
		"a spent tile on the board": func(s *state) { s.Spent = 1 },
		"a coin in two places":      func(s *state) { s.Well |= s.Hands[suns] },
		"an empty hand":             func(s *state) { s.Well, s.Hands[crowns] = s.Well|s.Hands[crowns], 0 },
		"a turn with no pawn":       func(s *state) { s.Turn = arms },
		"no turns":                  func(s *state) { s.Tally.Turns = 0 },
		"too high a roll":           func(s *state) { s.Roll = 11 },
		"an unknown step":           func(s *state) { s.Step, s.Auction = "nap", auction{} },
		"an early end":              func(s *state) { s.Step, s.Auction = stepOver, auction{} },
		"a stray auction":           func(s *state) { s.Step = stepTile },
		"an auction for no tile":    func(s *state) { s.Pawns[suns] = 0 },
		"an auction with no opener": func(s *state) { s.Auction.Offered = 0 },
		"a bid from no hand":        func(s *state) { s.Auction.Bidder = crowns },
		"a bidder from nowhere":     func(s *state) { s.Auction.Bidder = 9 },
		"asking the bidder":         func(s *state) { s.Auction.Asked = suns },
	} {
		tr := atMoons3(t, [suitCount]string{"moons 1", "moons 2", "moons 3"})
		tr.play("bid moons 1")
		spoil(tr.state)
		if _, err := tr.game.Load(tr.saved()); err == nil {
			t.Errorf("a game with %s loads", name)
		}
	}
}

// Data files hold this form, so it must load whatever else changes.
func TestSavedFormStillLoads(t *testing.T) {
	const saved = `{"players":3,"layout":[0,1,2,3,4,5,6,7,8,9,10,11,-1,12,13,14,15,16,17,18,19,20,21,22,23],` +
		`"pawns":[9,4,24,20],"face_down":33549816,"face_up":512,"hands":[384,1536,0,0],"well":16775295,` +
		`"safe":[7,0,0,0],"spent":7,"turn":0,"step":"auction","roll":5,"attacked":true,` +
		`"auction":{"asked":0,"offered":1152,"bidder":1,"standing":10},"tally":{"turns":9,"tributes":2,"bids":2,"snatches":1,"attacks":1}}`
	loaded, err := New().Load(json.RawMessage(saved))
	if err != nil {
		t.Fatal(err)
	}
	tr := &trial{state: loaded.(*state), t: t}
	tr.wantMoves("pass", "bid moons 2")
	if text := tr.View(0).Text(nil); !strings.Contains(text, "Moons leads with the Moons 4 coin") || !strings.Contains(text, "used tiles Suns 0 1 2") {
		t.Errorf("the board reads:\n%s", text)
	}
	if again := string(tr.saved()); again != saved {
		t.Errorf("it is saved again as %s", again)
	}
}
