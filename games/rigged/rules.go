package rigged

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const rulesText = `**Rigged!** is a race from square 0 to square %d.%s On your turn, spin or buy one sabotage.

**spin**: a skull puts you out, and a number moves you, never back past 0. Where you land, a spring sends you on two squares and a coin tile pays.
Wedges: %s%s
Springs: %s
Coins (square: amount): %s

**Sabotages** take your turn.
- **thievery** and a colour, %s: steal what a small wheel shows (%s) from a rival still racing, up to all they have.
- **switch**, %s: for the next spin, %s.
- **death**, %s: for the next spin, %s.
While the wheel is sabotaged, only Thievery is for sale. The sabotage waits for whoever spins next, even its buyer.

Finishers take the best free place, and the dead the worst. The last racer left takes the place that remains.`

func (g *game) Rules() string {
	var wedges, springs, tiles, loot []string
	for _, share := range g.wheel.shares() {
		wedges = append(wedges, fmt.Sprintf("%s ×%d", share.wedge, share.count))
	}
	for square, tile := range g.board {
		if tile.spring {
			springs = append(springs, strconv.Itoa(square))
		} else if tile.coins > 0 {
			tiles = append(tiles, fmt.Sprintf("%d: %d", square, tile.coins))
		}
	}
	for _, amount := range g.thievery {
		loot = append(loot, strconv.Itoa(amount))
	}
	var purse, notes string
	if g.startingCoins > 0 {
		purse = " Everyone starts with " + coins(g.startingCoins) + "."
	}
	if slices.Contains(g.wheel, stay) {
		notes = "\nOn a 0 you stay put, and your square does not pay again."
	}
	if g.wheel.skulls() == 0 {
		notes += "\nOnly a Deal with Death puts skulls on this wheel."
	}
	if g.outerWheel {
		notes += "\nAn outer wheel multiplies the steps by 0, 1 or 2. A skull kills on any; on 0 you stay and collect nothing."
	}
	list := func(items []string) string { return cmp.Or(strings.Join(items, ", "), "none") }
	return fmt.Sprintf(rulesText, g.squares, purse, list(wedges), notes, list(springs), list(tiles),
		coins(g.prices.Thievery), list(loot),
		coins(g.prices.Switch), switchOut.effect(g.wheel),
		coins(g.prices.Death), dealWithDeath.effect(g.wheel))
}
