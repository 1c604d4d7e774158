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

// coinPrompt words a decision about the tile in play.
func (v view) coinPrompt(opening string, choices []choice, late, help string) games.Prompt {
	asks, stakes := []string{}, []string{v.tileWorth()}
	for _, c := range choices {
		if c.ask != "" {
			asks = append(asks, c.ask)
		}
		stakes = append(stakes, "- "+c.stakes)
	}
	stakes = append(stakes, v.warnings()...)
	return games.Prompt{Ask: opening + ", so " + text.List(asks, "or"), Late: late, Stakes: strings.Join(stakes, "\n"), Help: v.goal() + help}
}

func (v view) tilePrompt() games.Prompt {
	terms := fmt.Sprintf("another %s coin or another %d", v.tile.suit().title(), v.tile.rank())
	choices := []choice{
		v.exactCoin(verbBuy, "and the tile is yours"),
		v.bid(openingBids(v.tile), terms, "rivals may outbid you, and you pay only if you win"),
		v.tribute(),
	}
	return v.coinPrompt("you are on "+v.tile.title(), choices, "buy the tile for you if they can, or else pay your tribute", tileHelp)
}

func (v view) auctionPrompt() games.Prompt {
	pass := choice{bold(verbPass), bold(verbPass) + ": pay nothing, and leave this auction."}
	if v.auction.hasBid() {
		pass.stakes += fmt.Sprintf(" %s leads with %s.", v.auction.Bidder.title(), v.auction.Standing.title())
	}
	choices := []choice{
		v.exactCoin(verbSnatch, "and the tile is yours at once"),
		v.bid(v.auction.nextBids(v.tile), v.auctionTerms(), "if nobody beats it, you pay it and take the tile"),
		pass,
	}
	return v.coinPrompt("the auction is for "+v.tile.title(), choices, "pass for you", auctionHelp)
}

// exactCoin words a buy or a snatch.
func (v view) exactCoin(do verb, outcome string) choice {
	tile := v.tile.title()
	switch {
	case v.well.has(v.tile):
		return choice{stakes: fmt.Sprintf("You cannot %s: the %s coin is in the Well.", do, tile)}
	case !v.deciding():
		return choice{string(do) + " it", fmt.Sprintf("%s: pay the %s coin, if you hold it, %s.", do, tile, outcome)}
	case v.hand.has(v.tile):
		return choice{bold(do) + " it", fmt.Sprintf("%s: pay your %s coin, %s.", bold(do), tile, outcome)}
	default:
		return choice{stakes: fmt.Sprintf("You cannot %s without the %s coin.", do, tile)}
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
		return choice{"bid (like " + example + ")", fmt.Sprintf("%s a coin (%s): %s.", bold(verbBid), bySuit(coins), outcome)}
	}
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

func (v view) tribute() choice {
	coins := "your lowest coin"
	if v.deciding() {
		coins = text.List(each(lowest(v.hand), piece.title), "or")
	}
	return choice{"pay " + bold(verbTribute), fmt.Sprintf("%s: lose %s, and leave the tile.", bold(verbTribute), coins)}
}

// tileWorth says what the tile in play would do for the decider.
func (v view) tileWorth() string {
	switch tile, of := v.tile, v.tile.suit(); {
	case of == v.decider && tile.rank() > 0:
		return fmt.Sprintf("The %s tile would add %d to your score.", tile.title(), tile.rank())
	case v.players.has(of) && tile.rank() > 0:
		return fmt.Sprintf("The %s tile scores only for %s. Taking it denies them %d, and helps you attack.", tile.title(), of.title(), tile.rank())
	default:
		return fmt.Sprintf("The %s tile scores nothing, but three tiles can make an attack.", tile.title())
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
