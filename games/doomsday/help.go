package doomsday

import "fmt"

// ending leaves out the rare end in which no tile can be reached, which the rules give.
const ending = "The game ends when a player has no coins, or the board has no face-down tile, or 3 face-up of one suit."

// goal opens the help for every decision. Onlookers read the help too, so none of it says "you".
func (v view) goal() string {
	return fmt.Sprintf("%[1]s scores the numbers on the %[1]s tiles that they own. Tiles are paid for with secret coins, which have suits and numbers too. "+
		"The top score wins, unless a rival owns more points of the leader's suit.\n", v.decider.title())
}

const moveHelp = `- The pawn walks exactly as many steps as were rolled, never diagonally. It may turn corners, but not enter the Well or a square twice. The player chooses a square in reach from the menu, or posts it in bold.
- The tile there turns face-up. The player buys it with its exact coin, opens an auction with a coin of its suit or number, or gives up their lowest coin as tribute.
- ` + ending

const attackHelp = `The player may attack once, and then walks. An attack takes all their ready tiles and makes them used: those still score, but cannot attack.
- Flush (tiles all of one suit) sends anyone's tile back to the board.
- Straight (numbers in a run) swaps a coin in hand for a spent one, from the Well.
- Wild (three suits) makes one tile that was used earlier ready again.
- Travel (three tiles numbered 5) uses only the fives, and adds a second die. A 0 ends the turn.
Where the pawn stops, the player buys the tile, bids for it or gives up their lowest coin.`

const handHelp = `
"Show my moves" has the player's hand and a button for each choice. A posted bid is the word bid and the coin's suit and number, in bold.`

const tileHelp = `The player has stopped on a tile, and must do one of these:
- Buy: pay the coin with the same suit and number, and take the tile.
- Bid: offer a coin with its suit or its number, but not both. Rivals may outbid it, or snatch the tile with its exact coin. Only the winner pays.
- Tribute: give up their lowest coin, choosing among equals. The tile stays, face-up.` + handHelp

const auctionHelp = `A tile is up for auction, and players answer in turn:
- Snatch: pay the coin with the same suit and number, and take the tile at once.
- Bid: beat the leading coin with any of its suit, even a lower one, or with a higher number. No coin is bid twice. A first bid needs at least the tile's number. The bidder pays only if everyone else then passes.
- Pass: pay nothing, and leave this auction.` + handHelp
