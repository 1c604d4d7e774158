package doomsday

import "fmt"

// goal opens the help for every decision.
func (v view) goal() string {
	return fmt.Sprintf("Take %s tiles: your score is the sum of their ranks, 0 to 5. You pay with a secret hand of coins, which have suits and ranks too. "+
		"The top score at Doomsday wins, unless someone else holds more of that suit.\n", v.decider.title())
}

const moveHelp = `- Your roll is how far you walk, never diagonally. The squares in reach are worked out for you: choose one from the menu, or post it in bold.
- The tile there turns face-up. Then you buy it with its exact coin, open an auction with a coin of its suit or rank, or give up your lowest coin as tribute.
- Doomsday comes when someone has no coins, no tile is face-down, or three tiles of one suit lie face-up on the board.`

const attackHelp = `You may attack once, before you walk to a square in reach. It turns all your face-up tiles face-down: they still score, but only Wild lets one attack again.
- Flush (all one suit) sends anyone's tile back to the board.
- Straight (ranks in a run) swaps a coin of yours for a spent one, from the Well.
- Wild (three suits) turns up one tile of yours that was already face-down.
- Travel (three fives) uses only those, and adds a second die. A 0 ends your turn.
Where you stop, you buy the tile, bid for it or give up your lowest coin. The button under the prod shows your moves.`

const tileHelp = `You have stopped on a tile, and must do one of these:
- Buy: pay the coin with the same suit and rank, and the tile is yours.
- Bid: offer a coin with its suit or its rank, but not both. Rivals may outbid you, or snatch the tile with its exact coin. Only the winner pays.
- Tribute: give up your lowest coin, choosing among equals. The tile stays, face-up.
"Show my moves" has your hand and a button for each choice. To post a bid, put the word bid and the coin's suit and rank in bold.`

const auctionHelp = `A tile is up for auction, and players answer in turn:
- Snatch: pay the coin with the same suit and rank, and take the tile at once.
- Bid: beat the leading coin with one of its suit or of a higher rank. If nobody has bid, offer at least the tile's rank. You pay only if everyone else then passes.
- Pass: you pay nothing, and are out of this auction.
"Show my moves" has your hand and a button for each choice. To post a bid, put the word bid and the coin's suit and rank in bold.`
