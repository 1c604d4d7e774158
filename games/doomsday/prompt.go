package doomsday

import (
	"fmt"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// Prompt never looks at the hand, even in a seat's own view: a player who can
// only pay tribute is asked in the same words as one who can buy.
func (v view) Prompt() games.Prompt {
	switch v.step {
	case stepMove:
		return v.movePrompt()
	case stepTile:
		return games.Prompt{
			Ask: fmt.Sprintf("**buy** %s with its exact coin, bid a coin of its suit or rank (as in %s), or pay **tribute** with your lowest coin",
				v.tile.title(), v.example(openingBids(v.tile)&^v.well)),
			Late: "buy the tile for you if they can, or else pay your tribute",
		}
	case stepAuction:
		return games.Prompt{Ask: v.auctionAsk(), Late: "pass for you"}
	default:
		return games.Prompt{}
	}
}

func (v view) movePrompt() games.Prompt {
	attacks := v.attackExamples()
	if v.reach == 0 {
		return games.Prompt{Ask: "no tile is in reach, so **pass**, or attack with " + attacks, Late: "pass for you"}
	}
	ask := fmt.Sprintf("walk %s to a square in reach, as in **%s**", text.Count(v.roll, "step"), spelling.move[v.reach.first()])
	if attacks != "" {
		ask += ", or attack first with " + attacks
	}
	return games.Prompt{Ask: ask, Late: "play the rest of your turn"}
}

func (v view) attackExamples() string {
	var examples []string
	if v.attacks.flushes != 0 {
		examples = append(examples, "a Flush (**"+string(spelling.flush[v.attacks.flushes.first()])+"**)")
	}
	if v.attacks.straight {
		examples = append(examples, "a Straight (**straight** *your coin* **for** *a coin in the Well*)")
	}
	if v.attacks.wilds != 0 {
		examples = append(examples, "Wild (**"+string(spelling.wild[v.attacks.wilds.first()])+"**)")
	}
	if v.attacks.travel {
		examples = append(examples, "a second die (**travel**)")
	}
	return strings.Join(examples, " or ")
}

func (v view) auctionAsk() string {
	ask := fmt.Sprintf("**snatch** %s with its exact coin", v.tile.title())
	if bids := v.auction.nextBids(v.tile) &^ v.well; bids != 0 {
		ask += fmt.Sprintf(", bid %s (as in %s),", v.auctionTerms(), v.example(bids))
	}
	return ask + " or **pass**"
}

func (v view) auctionTerms() string {
	switch standing := v.auction.Standing; {
	case !v.auction.hasBid() && v.tile.rank() == 0:
		return "any other coin"
	case !v.auction.hasBid():
		return fmt.Sprintf("a coin of rank %d or more", v.tile.rank())
	case standing.rank() == rankCount-1:
		return fmt.Sprintf("another %s coin", standing.suit().title())
	default:
		return fmt.Sprintf("another %s coin or any rank above %d", standing.suit().title(), standing.rank())
	}
}

// example shows how a bid is written, with a coin that someone could still hold if there is one.
func (v view) example(bids pieces) string {
	if bids == 0 {
		bids = openingBids(v.tile)
	}
	return "**" + string(spelling.bid[bids.first()]) + "**"
}
