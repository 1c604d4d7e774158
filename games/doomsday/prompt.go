package doomsday

import (
	"fmt"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// Prompt puts a move in bold only if the viewer can tell that it is legal. So a
// move that depends on the hand has an example in the decider's own view alone,
// and everyone else reads the same words whatever that hand holds.
func (v view) Prompt() games.Prompt {
	switch v.step {
	case stepMove:
		return v.movePrompt()
	case stepTile:
		return v.tilePrompt()
	case stepAuction:
		return v.auctionPrompt()
	default:
		return games.Prompt{}
	}
}

// deciding reports whether the hand in view is the one that must answer.
func (v view) deciding() bool { return v.viewer == v.decider.seat() }

// playable returns those of the coins that the decider holds or, for all that
// this viewer knows, may hold.
func (v view) playable(coins pieces) pieces {
	if v.deciding() {
		return coins & v.hand
	}
	return coins &^ v.well
}

func bold[T ~string](move T) string { return "**" + string(move) + "**" }

// A choice is one answer to a decision: as the ask names it, and as the stakes explain it.
type choice struct{ ask, stakes string }

// withGoal ends the stakes with how the game is won, unless a crowded board leaves no room.
func (v view) withGoal(lines []string) string {
	stakes := strings.Join(lines, "\n")
	whole := fmt.Sprintf("%s\n🏆 Your %s tiles score their numbers. Top score wins, unless a rival owns more points of the leader's suit. %s", stakes, v.decider.title(), ending)
	if text.Length(whole) > games.MaxStakes {
		return stakes
	}
	return whole
}

// coinPrompt words a decision about the tile in play.
func (v view) coinPrompt(opening, position string, choices []choice, late, help string) games.Prompt {
	asks, stakes := []string{}, []string{position}
	for _, c := range choices {
		if c.ask != "" {
			asks = append(asks, c.ask)
		}
		stakes = append(stakes, "- "+c.stakes)
	}
	stakes = append(stakes, v.warnings()...)
	return games.Prompt{Ask: opening + ", so " + text.List(asks, "or"), Late: late, Stakes: v.withGoal(stakes), Help: v.goal() + help}
}

// mayBuy reports whether the decider holds the tile's exact coin, for all that this viewer knows.
func (v view) mayBuy() bool { return v.playable(only(v.tile)) != 0 }

func (v view) tilePrompt() games.Prompt {
	terms := fmt.Sprintf("another %s coin, or another coin numbered %d", v.tile.suit().title(), v.tile.rank())
	choices := []choice{
		v.exactCoin(verbBuy, "and the tile is yours"),
		v.bid(openingBids(v.tile), terms, "rivals may outbid you, and you pay only if you win the tile"),
		v.tribute(),
	}
	late := "pay your tribute"
	if v.mayBuy() {
		late = "buy the tile if you hold its coin, or else " + late
	}
	return v.coinPrompt("you are on "+v.tile.asTile(), v.tileWorth(), choices, late, tileHelp)
}

// tileChoices is the picture's caption for the choices that the prompt offers.
func (v view) tileChoices() string {
	var choices []string
	if v.mayBuy() {
		choices = append(choices, "buy")
	}
	if v.playable(openingBids(v.tile)) != 0 {
		choices = append(choices, "bid")
	}
	return text.Title(text.List(append(choices, "pay tribute"), "or"))
}

func (v view) auctionPrompt() games.Prompt {
	choices := []choice{
		v.exactCoin(verbSnatch, "and the tile is yours at once"),
		v.bid(v.auction.nextBids(v.tile), "such a coin", "if nobody beats it, you pay it and take the tile"),
		{bold(verbPass), bold(verbPass) + ": pay nothing, and leave this auction."},
	}
	return v.coinPrompt("the auction is for "+v.tile.asTile(), v.tileWorth()+"\n"+v.auctionTerms(), choices, "pass for you", auctionHelp)
}

// exactCoin words a buy or a snatch.
func (v view) exactCoin(do verb, outcome string) choice {
	switch coin := v.tile.asCoin(); {
	case v.well.has(v.tile):
		return choice{stakes: fmt.Sprintf("You cannot %s: %s is already spent.", do, coin)}
	case !v.deciding():
		return choice{string(do) + " it", fmt.Sprintf("%s: pay %s, if you hold it, %s.", do, coin, outcome)}
	case v.hand.has(v.tile):
		return choice{bold(do) + " it", fmt.Sprintf("%s: pay %s, %s.", bold(do), coin, outcome)}
	default:
		return choice{stakes: fmt.Sprintf("You cannot %s without %s.", do, coin)}
	}
}

func (v view) bid(allowed pieces, terms, outcome string) choice {
	switch coins := v.playable(allowed); {
	case coins == 0:
		return choice{stakes: "You have no coin that you may bid."}
	case !v.deciding():
		return choice{"bid", fmt.Sprintf("bid %s: %s.", terms, outcome)}
	default:
		example := bold(spelling.bid[lowest(coins).first()])
		return choice{"bid a coin (like " + example + ")", fmt.Sprintf("%s %s (you have %s): %s.", bold(verbBid), terms, bySuit(coins), outcome)}
	}
}

// auctionTerms says which coins may be bid, and why.
func (v view) auctionTerms() string {
	standing := v.auction.Standing
	switch {
	case !v.auction.hasBid() && v.tile.rank() == 0:
		return "Nobody has bid. Any coin but the tile's own may open."
	case !v.auction.hasBid():
		return fmt.Sprintf("Nobody has bid. Any coin numbered %d or more may open, except the tile's own.", v.tile.rank())
	}
	terms := fmt.Sprintf("%s leads with %s. A new %s coin beats it", v.auction.Bidder.title(), standing.asCoin(), standing.suit().title())
	if standing.rank() > 0 {
		terms += ", even a lower one"
	}
	if standing.rank() < rankCount-1 {
		terms += fmt.Sprintf(", and so does a coin of any suit above %d", standing.rank())
	}
	return terms + "."
}

func (v view) tribute() choice {
	coins := "lowest"
	if v.deciding() {
		coins = text.List(each(lowest(v.hand), piece.title), "or")
	}
	return choice{"pay " + bold(verbTribute), fmt.Sprintf("%s: lose your %s coin, and leave the tile.", bold(verbTribute), coins)}
}

// tileWorth says what the tile in play would do for the decider.
func (v view) tileWorth() string {
	switch tile, of := v.tile, v.tile.suit(); {
	case of == v.decider && tile.rank() > 0:
		return fmt.Sprintf("This tile would add %d to your score.", tile.rank())
	case v.players.has(of) && tile.rank() > 0:
		return fmt.Sprintf("This tile scores only for %s. Taking it denies them %s, and three tiles can make an attack.", of.title(), text.Count(tile.rank(), "point"))
	default:
		return "This tile scores nothing, but three tiles can make an attack."
	}
}

// warnings say when the answer can end the game.
func (v view) warnings() []string {
	taken := v.omens
	taken.faceUp[v.tile.suit()]--
	if taken.allFaceUp() || taken.threeOfASuit() {
		return []string{"⚠️ The game ends with this turn."}
	}
	var warnings []string
	if v.omens.threeOfASuit() {
		warnings = append(warnings, "⚠️ The game ends if nobody takes this tile.")
	}
	if v.sides[v.decider].coins == 1 {
		warnings = append(warnings, "⚠️ The game ends if you spend your last coin.")
	}
	return warnings
}
