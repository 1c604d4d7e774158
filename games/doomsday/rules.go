package doomsday

func (g game) Rules() string {
	if g.neutrals {
		return rulesOfPlay + rulesOfNeutrals + rulesOfTheEnd
	}
	return rulesOfPlay + "**True Neutrals** are off: unused suits have no pawn.\n\n" + rulesOfTheEnd
}

const rulesOfPlay = `**Doomsday**: gather tiles of your own suit before the world ends.
There are 24 tiles and 24 coins: Suns, Moons, Crowns and Arms, in ranks 0 to 5. The tiles lie face-down around the Well (C3). The coins are dealt out as secret hands, and every coin spent goes to the Well.

**Your turn**
1. The die is rolled for you, 0 to 5. A 0 ends the turn.
2. You may attack once, if able.
3. Walk exactly that many steps: ` + "`move B2`" + `. No diagonals, no Well, no square twice. You may cross gaps, but must stop on a tile. It turns face-up.
4. Choose one:
 - ` + "`buy`" + `: pay the tile's exact coin. The tile is now yours.
 - ` + "`bid moons 3`" + `: open an auction with a coin of its suit or its rank, not both.
 - ` + "`tribute`" + `: give your lowest coin to the Well.

**Auctions**
In turn, ` + "`bid`" + ` a coin of the standing bid's suit or of a higher rank, ` + "`snatch`" + ` the tile with its exact coin, or ` + "`pass`" + ` for good. Each coin can be bid once. Whoever can only pass is passed at once. The last bid standing is paid and takes the tile.

**Attacks** use all your ready tiles, at least three (Travel uses only the fives). A tile is ready when you take it. Used tiles still score, but cannot attack.
- ` + "`flush moons 3`" + ` (all one suit): anyone's tile returns to the board, face-up.
- ` + "`straight suns 1 for arms 5`" + ` (ranks in sequence): swap your coin for one in the Well.
- ` + "`wild moons 3`" + ` (three suits or more): make one of your used tiles ready again.
- ` + "`travel`" + ` (three fives): add a second die. A 0 ends the turn.

`

const rulesOfNeutrals = `**True Neutrals** take the unused suits. They walk, to a face-down tile if they can, and auction it. The first bid is any coin of at least the tile's rank. They never buy, attack or win.

`

const rulesOfTheEnd = `**Doomsday** comes at the end of a turn if a player has no coins, no tile on the board is face-down, three tiles of one suit are face-up on it, or no roll can bring a player to a tile or turn up a new one.
You score the ranks of your tiles in your own suit, and the top score wins. But whoever holds more of a leader's suit than that leader wins instead: a **Fool's Victory**.`
