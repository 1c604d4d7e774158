package doomsday

import (
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// wantPrompt checks a viewer's ask and stakes. They must lack any words that begin with "!".
func (tr *trial) wantPrompt(viewer games.Seat, all ...string) {
	tr.t.Helper()
	prompt := tr.View(viewer).Prompt()
	got := prompt.Ask + "\n" + prompt.Stakes
	for _, words := range all {
		if words, lack := strings.CutPrefix(words, "!"); strings.Contains(got, words) == lack {
			tr.t.Errorf("should %q be missing? %t, but seat %d reads:\n%s", words, lack, viewer, got)
		}
	}
}

func TestPromptsForAttacks(t *testing.T) {
	armedWith := func(own, spent, rival string) *trial {
		return position{hands: [suitCount]string{"moons 1 arms 0", "moons 2 5"}, safe: [suitCount]string{own, rival}, spent: spent}.build(t)
	}
	tr := armedWith("crowns 3 4 5", "", "moons 1 2 arms 4")
	tr.wantPrompt(games.Public, "**move B1**", "turns all 3 of these tiles face-down, as used: Crowns 3 4 5.", "still walk", "**flush moons 2**, which costs them 2 points", "Straight swaps", "!**straight")
	tr.wantPrompt(suns.seat(), "**straight arms 0 for suns 5**")
	tr.wantPrompt(moons.seat(), "!**straight")
	armedWith("moons 5 crowns 0 5 arms 5", "crowns 0", "").wantPrompt(games.Public, "**wild crowns 0**", "**Travel** adds")
	armedWith("moons 1 5 crowns 0 5 arms 5", "crowns 0", "").wantPrompt(games.Public, "as used: Moons 1 5, Crowns 5, Arms 5.", "**Travel** uses only")
	armedWith("moons 1 5 crowns 5 arms 5", "", "").wantPrompt(games.Public, "as used: Moons 5, Crowns 5, Arms 5.", "!Wild")
	armedWith("suns 1 3 5", "", "").wantPrompt(games.Public, "**pass**", "only if it brings a tile into reach", "only send a tile of your own", "!**flush")
	armedWith("", "", "").wantPrompt(games.Public, "In reach: B1 A2 face-down.", "Your Suns tiles score", "The game ends when", "!attack")
}

func TestPromptsAtATileAndInItsAuction(t *testing.T) {
	tr := atMoons3(t, [suitCount]string{"moons 1 4 arms 1", "moons 2 3 5"})
	tr.wantPrompt(games.Public, "you are on the Moons 3 tile, so buy it, bid or pay **tribute**", "denies them 3", "!**buy", "!**bid", "!⚠️")
	tr.wantPrompt(suns.seat(), "**bid moons 1**", "(you have Moons 1 4)", "cannot buy without", "lose your Moons 1 or Arms 1 coin")
	tr.play("bid moons 1")
	tr.wantPrompt(games.Public, "add 3 to your score", "A new Moons coin beats it, even a lower one", "any suit above 1", "Suns leads with the Moons 1 coin", "**pass**", "!**snatch", "!**bid")
	tr.wantPrompt(moons.seat(), "**snatch** it", "**bid moons 2**")
	tr.play("bid moons 5")
	tr.wantPrompt(games.Public, "even a lower one.", "!above")
	tr.wantPrompt(suns.seat(), "**bid moons 4**", "cannot snatch")
}

func TestCaptionAndDeadlineOfferOnlyWhatThePromptDoes(t *testing.T) {
	for _, c := range []struct {
		hands   [suitCount]string
		viewer  games.Seat
		caption string
	}{
		{[suitCount]string{"moons 1 3", "arms 0"}, suns.seat(), "Buy, bid or pay tribute"},
		{[suitCount]string{"moons 1", "moons 3"}, suns.seat(), "Bid or pay tribute"},
		{[suitCount]string{"arms 1", "moons 1 3"}, suns.seat(), "Pay tribute"},
		{[suitCount]string{"arms 1", "moons 1 3"}, games.Public, "Buy, bid or pay tribute"},
		{[suitCount]string{"arms 1", "moons 1"}, games.Public, "Bid or pay tribute"},
	} {
		v := atMoons3(t, c.hands).View(c.viewer).(view)
		_, caption := v.headline()
		if late := v.Prompt().Late; caption != c.caption || strings.HasPrefix(late, "buy") != strings.HasPrefix(c.caption, "Buy") {
			t.Errorf("%+v: the caption is %q, and the dice %s", c, caption, late)
		}
	}
}

func TestHelpSuitsOnlookers(t *testing.T) {
	for _, help := range []string{view{}.goal(), moveHelp, attackHelp, tileHelp, auctionHelp} {
		if strings.Contains(strings.ToLower(help), "you") {
			t.Errorf("help is for everyone, and says you: %s", help)
		}
	}
}

func TestPromptWarnsOfDoomsday(t *testing.T) {
	atSuns1 := func(hand, faceUp string) *trial {
		tr := position{hands: [suitCount]string{hand, "moons 2 5"}, faceUp: faceUp}.build(t)
		tr.play("move B1")
		return tr
	}
	atSuns1("arms 0", "").wantPrompt(games.Public, "if you spend your last coin", "the Suns 1 coin is already spent", "!nobody takes")
	atSuns1("arms 0 1", "suns 2 3").wantPrompt(games.Public, "if nobody takes this tile", "!last coin")
	atSuns1("arms 0 1", "arms 2 3 4").wantPrompt(games.Public, "ends with this turn")
}

// Random games seldom have two attacks open, and never on so crowded a board.
func TestStakesFitAtTheirLongest(t *testing.T) {
	v := view{
		viewer: crowns.seat(), turn: crowns, decider: crowns, players: allSuits, step: stepMove, roll: 5,
		hand: ofSuit(crowns), well: ofSuit(crowns),
	}
	v.sides[crowns].armed = ofRank(0) | ofRank(1) | ofRank(travelRank)
	const mostInReach, mostFaceUp = 12, suitCount * (fatalSuitCount - 1)
	for at := range square(mostInReach) {
		v.reach |= only(at)
		if v.grid[at] = (cell{faceDownTile, noPiece}); at < mostFaceUp {
			v.grid[at] = cell{faceUpTile, pieceOf(suit(at/2), 0)}
		}
	}
	for _, v.attacks = range []attacks{
		{flushes: ofSuit(crowns), straight: true}, {wilds: ofSuit(crowns), straight: true}, {wilds: ofSuit(crowns), travel: true},
	} {
		if prompt := v.Prompt(); text.Length(prompt.Stakes) > games.MaxStakes || text.Length(prompt.Help) > games.MaxHelp {
			t.Errorf("%d characters of stakes, and %d of help:\n%s", text.Length(prompt.Stakes), text.Length(prompt.Help), prompt.Stakes)
		}
	}
}
