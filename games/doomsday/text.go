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
	lines = append(lines, "**Well (spent coins):** "+bySuit(v.well))
	if near := v.nearlyFatal(); near != 0 && v.step != stepOver {
		lines = append(lines, "**Doomsday watch:** "+strings.Join(each(near, func(s suit) string {
			return fmt.Sprintf("%s %d/%d", s.title(), v.omens.faceUp[s], fatalSuitCount)
		}), ", ")+" tiles face-up")
	}
	lines = append(lines, v.stepText())
	if v.seated() {
		lines = append(lines, "**Your hand of coins:** "+bySuit(v.hand))
	}
	return strings.Join(lines, "\n")
}

// gridText lists the squares that are not face-down, since a screen reader
// cannot follow a grid of characters.
func (v view) gridText() string {
	line := "**Board:** " + text.Count(v.omens.faceDown, "tile") + " face-down"
	if shown := v.showing(faceUpTile); shown != 0 {
		line += " · " + strings.Join(each(shown, v.faceUpText), ", ")
	}
	if gaps := v.showing(gap); gaps != 0 {
		line += " · empty " + strings.Join(each(gaps, square.String), " ")
	}
	return line
}

// showing returns the squares that look alike.
func (v view) showing(look surface) (found squares) {
	for at, c := range v.grid {
		if c.shows == look {
			found |= only(square(at))
		}
	}
	return found
}

func (v view) faceUpText(at square) string { return at.String() + " " + v.grid[at].tile.title() }

func (v view) playerText(player suit, mentions games.Names) string {
	side := v.sides[player]
	line := fmt.Sprintf("**%s** (%s) on %s · %s · score %d",
		player.title(), words.Holder(mentions, player.seat()), side.pawn, text.Count(side.coins, "coin"), side.score)
	if side.armed != 0 {
		line += " · ready tiles " + bySuit(side.armed)
	}
	if side.spent != 0 {
		line += " · used tiles " + bySuit(side.spent)
	}
	return line
}

// nearlyFatal returns the suits that are at most one face-up tile from Doomsday.
func (v view) nearlyFatal() (near suits) {
	for s, n := range v.omens.faceUp {
		if n >= fatalSuitCount-1 {
			near |= only(suit(s))
		}
	}
	return near
}

func (v view) stepText() string {
	switch v.step {
	case stepMove:
		reach := "no tile is in reach"
		if v.reach != 0 {
			reach = "in reach " + strings.Join(each(v.reach, square.String), " ")
		}
		return fmt.Sprintf("**%s rolled %d:** %s", v.turn.title(), v.roll, reach)
	case stepTile:
		return fmt.Sprintf("**In play:** %s, on %s", v.tile.asTile(), v.sides[v.turn].pawn)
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
	line := "**Auction for " + v.tile.asTile() + ":** "
	if a.hasBid() {
		line += a.Bidder.title() + " leads with " + a.Standing.asCoin()
	} else {
		line += "no bid yet"
	}
	if a.Passed != 0 {
		line += " · passed: " + strings.Join(each(a.Passed, suit.title), ", ")
	}
	return line
}
