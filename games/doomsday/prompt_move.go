package doomsday

import (
	"fmt"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

func (v view) movePrompt() games.Prompt {
	prompt := games.Prompt{Ask: "no tile is in reach, so attack or **pass**", Late: "pass for you", Help: v.goal() + moveHelp}
	stakes := []string{"**pass** ends your turn, and costs nothing."}
	if v.reach != 0 {
		prompt.Ask = fmt.Sprintf("walk %s to a tile, like %s", text.Count(v.roll, "step"), bold(spelling.move[v.bestStop()]))
		prompt.Late = "play the rest of your turn"
		stakes = []string{v.stopsText(), "Where you stop, you must buy the tile, bid for it, or lose your lowest coin."}
	}
	if v.attacks.any() {
		stakes = append(stakes, v.attackStakes()...)
		prompt.Help = v.goal() + attackHelp
	}
	if v.attacks.any() && v.reach != 0 {
		prompt.Ask += ", or attack first"
	}
	prompt.Stakes = v.withGoal(stakes)
	return prompt
}

// bestStop picks a square to suggest: a tile known to score, or else an unknown one.
func (v view) bestStop() square {
	promise := func(at square) int {
		switch c := v.grid[at]; {
		case c.shows == faceDownTile:
			return 1
		case c.tile.suit() == v.turn:
			return 2 * c.tile.rank()
		default:
			return 0
		}
	}
	return best(v.reach, promise)
}

// best returns the first member with the highest value. There must be one.
func best[T ~int](members set[T], value func(T) int) T {
	found := members.first()
	for member := range members.all() {
		if value(member) > value(found) {
			found = member
		}
	}
	return found
}

func (v view) stopsText() string {
	var parts []string
	if hidden := v.reach & v.showing(faceDownTile); hidden != 0 {
		parts = append(parts, strings.Join(each(hidden, square.String), " ")+" face-down")
	}
	parts = append(parts, each(v.reach&v.showing(faceUpTile), v.faceUpText)...)
	stops := "In reach: " + strings.Join(parts, ", ") + "."
	if v.roll > 1 {
		stops += " A path may turn corners, so it can end close by."
	}
	return stops
}

func (v view) attackStakes() []string {
	group, travelUses := v.sides[v.turn].armed, ""
	if fives := group & ofRank(travelRank); v.attacks == (attacks{travel: true}) {
		group = fives
	} else if group != fives {
		travelUses = "uses only the tiles numbered 5, and "
	}
	then := "Then your turn ends."
	if v.reach != 0 {
		then = "You still walk afterwards."
	} else if v.attacks.flushes != 0 || v.attacks.travel {
		then = "You walk afterwards only if it brings a tile into reach."
	}
	lines := []string{fmt.Sprintf("⚔️ You may attack once. That turns all %d of these tiles face-down, as used: %s. Your score stays, but they cannot attack again. %s", group.count(), bySuit(group), then)}
	if v.attacks.flushes != 0 {
		lines = append(lines, v.flushStakes())
	}
	if v.attacks.straight {
		lines = append(lines, v.straightStakes())
	}
	if v.attacks.wilds != 0 {
		lines = append(lines, "- Wild makes a tile that you used earlier ready to attack again, like "+bold(spelling.wild[best(v.attacks.wilds, piece.rank)])+".")
	}
	if v.attacks.travel {
		lines = append(lines, "- **Travel** "+travelUses+"adds a second die to your steps. If it rolls 0 (1 in 6), or no tile is in reach, you do not walk.")
	}
	return lines
}

// flushStakes suggests the tile whose loss costs a rival most.
func (v view) flushStakes() string {
	own := v.sides[v.turn]
	rivals := v.attacks.flushes &^ (own.armed | own.spent)
	if rivals == 0 {
		return "- Flush could only send a tile of your own back to the board."
	}
	scores := func(tile piece) bool {
		owner := v.sides[tile.suit()]
		return (owner.armed | owner.spent).has(tile)
	}
	cost := func(tile piece) int {
		if scores(tile) {
			return rankCount + tile.rank()
		}
		return tile.rank()
	}
	tile := best(rivals, cost)
	stakes := "- Flush sends a rival's tile back to the board, like " + bold(spelling.flush[tile])
	if scores(tile) && tile.rank() > 0 {
		stakes += ", which costs them " + text.Count(tile.rank(), "point")
	}
	return stakes + "."
}

// straightStakes suggests giving a lowest coin for a highest.
func (v view) straightStakes() string {
	const effect = "- Straight swaps a coin of yours for a spent one from the Well, to buy or bid with"
	if !v.deciding() {
		return effect + "."
	}
	return effect + ", like " + bold(spelling.straight[best(v.well, piece.rank)][lowest(v.hand).first()]) + "."
}
