package doomsday

import (
	"fmt"

	"turnkeeper/games"
	"turnkeeper/games/internal/words"
)

// The tell methods word what the table sees. Each returns at once without a
// story, so that the simulator pays for no words.

// name says whose pawn a suit is.
func (s *state) name(story *games.Story, who suit) string {
	if s.isNeutral(who) {
		return "Neutral " + who.title()
	}
	if mention := story.Who(who.seat()); mention != "" {
		return mention + " (" + who.title() + ")"
	}
	return who.title() + " (" + words.House + ")"
}

func (s *state) tellDeal(story *games.Story, share int) {
	if story == nil {
		return
	}
	story.Say("The tiles lie face-down around the Well, and each player holds %d secret coins. "+
		"Gather tiles of your own suit before Doomsday ends the game!", share)
}

func (s *state) tellRoll(story *games.Story, canAct bool) {
	if story == nil {
		return
	}
	story.Fact("%s rolls %d", s.Turn, s.Roll)
	switch name := s.name(story, s.Turn); {
	case s.Roll == 0:
		story.Say("🎲 %s rolls a null and %s.", name, story.OneOf("stays put", "sits this one out", "goes nowhere"))
	case !canAct:
		story.Say("🎲 %s rolls **%d**, but no tile is in reach.", name, s.Roll)
	default:
		story.Say("🎲 %s rolls **%d**.", name, s.Roll)
	}
}

func (s *state) tellWalk(story *games.Story, to square) {
	if story == nil {
		return
	}
	story.Fact("%s is %s", to, s.Layout[to])
	finds, auctioned := "finds", ""
	if s.FaceDown.has(to) {
		finds = story.OneOf("turns up", "uncovers", "reveals")
	}
	if s.isNeutral(s.Turn) {
		auctioned = " It goes to auction!"
	}
	story.Say("%s walks to %s and %s **%s**.%s", s.Turn.title(), to, finds, s.Layout[to].title(), auctioned)
}

func (s *state) tellBuy(story *games.Story) {
	if story == nil {
		return
	}
	story.Fact("%s takes %s", s.Turn, s.tileInPlay())
	story.Say("%s buys **%s** with its exact coin. %s", s.name(story, s.Turn), s.tileInPlay().title(),
		story.OneOf("Safe and sound!", "No questions asked!", "A tidy purchase!"))
}

func (s *state) tellTribute(story *games.Story, coin piece) {
	if story == nil {
		return
	}
	story.Fact("%s pays %s", s.Turn, coin)
	story.Say("%s pays tribute: %s %s the Well.", s.name(story, s.Turn), coin.asCoin(),
		story.OneOf("drops into", "splashes into", "tumbles down"))
}

func (s *state) tellBid(story *games.Story, coin piece) {
	if story == nil {
		return
	}
	story.Fact("%s bids %s", s.decider(), coin)
	name := s.name(story, s.decider())
	if s.Auction.hasBid() {
		story.Say("%s %s the **%s** coin.", name, story.OneOf("outbids with", "counters with", "answers with"), coin.title())
		return
	}
	story.Say("%s opens the bidding for %s with the **%s** coin.", name, s.tileInPlay().asTile(), coin.title())
}

// tellPass uses the same words whether or not the player had a choice.
func (s *state) tellPass(story *games.Story) {
	if story == nil {
		return
	}
	story.Fact("%s passes", s.decider())
	story.Say("%s passes.", s.decider().title())
}

func (s *state) tellSnatch(story *games.Story) {
	if story == nil {
		return
	}
	story.Fact("%s takes %s", s.Auction.Asked, s.tileInPlay())
	story.Say("**Snatch!** %s %s **%s** with its exact coin.", s.name(story, s.Auction.Asked),
		story.OneOf("swoops in and takes", "makes off with", "seizes"), s.tileInPlay().title())
}

func (s *state) tellHammer(story *games.Story) {
	if story == nil {
		return
	}
	tile, a := s.tileInPlay(), s.Auction
	if !a.hasBid() {
		story.Fact("%s is unsold", tile)
		story.Say("No takers: %s stays on the board, face-up.", tile.title())
		return
	}
	story.Fact("%s takes %s", a.Bidder, tile)
	story.Say("%s %s takes the **%s** tile and pays %s.", story.OneOf("Sold!", "Going, going, gone!", "Down comes the hammer!"),
		s.name(story, a.Bidder), tile.title(), a.Standing.asCoin())
}

func (s *state) tellAttack(story *games.Story, a action, group pieces) {
	if story == nil {
		return
	}
	var cry, effect string
	switch a.verb {
	case verbFlush:
		story.Fact("%s returns to %s", a.piece, s.home(a.piece))
		cry, effect = "Flush", fmt.Sprintf("sends **%s** back to %s, face-up", a.piece.title(), s.home(a.piece))
	case verbStraight:
		story.Fact("%s swaps %s for %s", s.Turn, a.piece, a.wanted)
		cry, effect = "Straight", fmt.Sprintf("gives the Well %s and takes **%s**", a.piece.title(), a.wanted.title())
	case verbWild:
		story.Fact("%s turns face-up", a.piece)
		cry, effect = "Wild", fmt.Sprintf("makes the **%s** tile ready again", a.piece.title())
	default:
		cry, effect = "Travel", "reaches for a second die"
	}
	story.Say("**%s!** %s %s. These tiles are now used: %s.", cry, s.name(story, s.Turn), effect, bySuit(group))
}

func (s *state) tellSecondDie(story *games.Story, second int) {
	if story == nil {
		return
	}
	story.Fact("%s rolls %d", s.Turn, second)
	if second == 0 {
		story.Say("🎲 The second die is a null, and that ends the turn.")
		return
	}
	story.Say("🎲 The second die shows %d, which makes **%d** steps.", second, s.Roll)
}
