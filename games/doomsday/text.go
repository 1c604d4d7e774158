package doomsday

import (
	"fmt"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/internal/words"
	"turnkeeper/games/text"
)

func (v view) Text(mentions games.Names) string {
	lines := []string{v.gridText()}
	for player := range v.players.all() {
		lines = append(lines, v.playerText(player, mentions))
	}
	if neutrals := v.pawns &^ v.players; neutrals != 0 {
		lines = append(lines, "Neutral: "+strings.Join(each(neutrals, func(who suit) string {
			return who.title() + " on " + v.sides[who].pawn.String()
		}), ", "))
	}
	lines = append(lines, "**Well:** "+bySuit(v.well))
	if v.step != stepOver {
		lines = append(lines, v.omensText())
	}
	lines = append(lines, v.stepText())
	if v.seated() {
		lines = append(lines, "**Your hand:** "+bySuit(v.hand))
	}
	return strings.Join(lines, "\n")
}

// gridText draws the board 27 characters wide, which a phone shows unwrapped.
func (v view) gridText() string {
	rows := []string{"```", "    A    B    C    D    E"}
	for row := range square(boardSize) {
		line := fmt.Sprint(int(row)+1, " ")
		for column := range square(boardSize) {
			line += v.cellText(row*boardSize + column)
		}
		rows = append(rows, strings.TrimRight(line, " "))
	}
	return strings.Join(append(rows, "```"), "\n")
}

func (v view) cellText(at square) string {
	var face string
	switch c := v.grid[at]; c.shows {
	case theWell:
		return "Well "
	case gap:
		face = " . "
	case faceDownTile:
		face = "###"
	case faceUpTile:
		// With one letter, Arms 3 and Crowns 3 would read as the squares A3 and C3.
		face = fmt.Sprintf("%.2s%d", c.tile.suit().title(), c.tile.rank())
	}
	switch {
	case v.reach.has(at):
		return "[" + face + "]"
	case v.step != stepOver && at == v.sides[v.turn].pawn:
		return ">" + face + "<"
	default:
		return " " + face + " "
	}
}

func (v view) playerText(player suit, mentions games.Names) string {
	side := v.sides[player]
	line := words.Held(mentions, player.seat(), "**"+player.title()+"**")
	line += fmt.Sprintf(" on %s · %s · score %d", side.pawn, text.Count(side.coins, "coin"), side.score)
	if side.armed != 0 {
		line += " · safe " + bySuit(side.armed)
	}
	if side.spent != 0 {
		line += " · face-down " + bySuit(side.spent)
	}
	return line
}

func (v view) omensText() string {
	line := "**Doomsday watch:** " + text.Count(v.omens.faceDown, "tile") + " face-down"
	var shown []string
	for s, n := range v.omens.faceUp {
		if n > 0 {
			shown = append(shown, fmt.Sprintf("%s %d/%d", suit(s).title(), n, fatalSuitCount))
		}
	}
	if len(shown) > 0 {
		line += " · face-up " + strings.Join(shown, ", ")
	}
	return line
}

func (v view) stepText() string {
	switch v.step {
	case stepMove:
		reach := "no tile is in reach"
		if v.reach != 0 {
			reach = "in reach [" + strings.Join(each(v.reach, square.String), " ") + "]"
		}
		return fmt.Sprintf("**%s rolled %d:** %s", v.turn.title(), v.roll, reach)
	case stepTile:
		return fmt.Sprintf("**In play:** %s, on %s", v.tile.title(), v.sides[v.turn].pawn)
	case stepAuction:
		return v.auctionText()
	default:
		line := "**Doomsday has come:** " + winning(v.verdict.winners, suit.title)
		if v.verdict.foolsVictory() {
			line += " by a Fool's Victory"
		}
		return line
	}
}

func (v view) auctionText() string {
	a := v.auction
	line := "**Auction for " + v.tile.title() + ":** "
	if a.hasBid() {
		line += a.Bidder.title() + " leads with " + a.Standing.title()
	} else {
		line += "no bid yet"
	}
	if a.Passed != 0 {
		line += " · passed: " + strings.Join(each(a.Passed, suit.title), ", ")
	}
	return line
}
