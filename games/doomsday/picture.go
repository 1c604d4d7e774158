package doomsday

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/draw"
	"turnkeeper/games/internal/words"
	"turnkeeper/games/text"
)

// The picture is a heading, the grid beside the players, the Well beside the
// omens, and for a player their hand.
const (
	pictureMargin = 12
	pictureRight  = draw.Width - pictureMargin
	boardTop      = 82
	boardBottom   = 498
	leftEdge      = 428 // where the left column ends
	rightEdge     = 436 // where the right column starts
	footTop       = boardBottom + 8
	footBottom    = footTop + 128
	handHeight    = 72
)

func (v view) Picture(names games.Names) games.Picture {
	height := footBottom + pictureMargin
	if v.seated() {
		height += handHeight + 8
	}
	return draw.Paint(height, v.alt(names), func(c *draw.Canvas) {
		c.Marquee(draw.Box(pictureMargin, pictureMargin, 232, 62), draw.Name(v.title, "DOOMSDAY"))
		headline, detail := v.headline()
		c.Text(image.Rect(258, 10, pictureRight, 46), headline, 28, draw.Left, draw.White)
		c.Text(image.Rect(258, 46, pictureRight, 76), detail, 22, draw.Left, draw.Gold)

		v.drawGrid(c)
		v.drawSides(c, image.Rect(rightEdge, boardTop, pictureRight, boardBottom), names)
		v.drawWell(c, image.Rect(pictureMargin, footTop, leftEdge, footBottom))
		v.omens.draw(c, image.Rect(rightEdge, footTop, pictureRight, footBottom), pieceCount/v.players.count())
		if v.seated() {
			v.drawHand(c, image.Rect(pictureMargin, footBottom+8, pictureRight, footBottom+8+handHeight))
		}
	})
}

// headline says in two lines what is being decided.
func (v view) headline() (headline, detail string) {
	switch v.step {
	case stepMove:
		detail = "No tile is in reach"
		if v.reach != 0 {
			detail = text.Count(v.reach.count(), "tile") + " in reach"
		}
		return fmt.Sprintf("%s rolled %d", v.turn.title(), v.roll), detail
	case stepTile:
		return fmt.Sprintf("%s found %s on %s", v.turn.title(), v.tile.title(), v.sides[v.turn].pawn), v.tileChoices()
	case stepAuction:
		detail = "No bid yet"
		if v.auction.hasBid() {
			detail = v.auction.Bidder.title() + " leads with " + v.auction.Standing.title()
		}
		return "Auction for " + v.tile.asTile(), detail + "; " + v.decider.title() + " to answer"
	default:
		detail = "Doomsday has come"
		if v.verdict.foolsVictory() {
			detail += ", and it is a Fool's Victory"
		}
		return winning(v.verdict.winners, suit.title), detail
	}
}

func (s suit) ink() draw.Ink {
	return [suitCount]draw.Ink{draw.Red.Shade(1), draw.Purple.Shade(2), draw.Green, draw.Blue}[s]
}

func (s suit) icon() draw.Icon {
	return [suitCount]draw.Icon{draw.Sun, draw.Moon, draw.Crown, draw.Shield}[s]
}

// drawUpright paints a piece's rank above its suit, for a coin or a small tile.
func (p piece) drawUpright(c *draw.Canvas, centre image.Point, size int, ink draw.Ink) {
	c.Text(draw.Around(centre.Sub(image.Pt(0, size/2)), size, size), strconv.Itoa(p.rank()), size, draw.Centre, ink)
	c.Icon(p.suit().icon(), centre.Add(image.Pt(0, size*2/5)), size*9/10, ink)
}

// alt puts the viewer's hand first, since a crowded board may be cut short.
func (v view) alt(names games.Names) string {
	var alt strings.Builder
	headline, detail := v.headline()
	if v.reach != 0 {
		detail = "In reach: " + strings.Join(each(v.reach, square.String), " ")
	}
	fmt.Fprintf(&alt, "The Doomsday board. %s. %s.", headline, detail)
	if v.seated() {
		fmt.Fprintf(&alt, " Your hand: %s.", bySuit(v.hand))
	}
	for who := range v.pawns.all() {
		side := v.sides[who]
		if !v.players.has(who) {
			fmt.Fprintf(&alt, " Neutral %s is on %s.", who.title(), side.pawn)
			continue
		}
		player := words.HeldInAlt(names, who.seat(), who.title())
		fmt.Fprintf(&alt, " %s is on %s with %s and a score of %d.", player, side.pawn, text.Count(side.coins, "coin"), side.score)
	}
	fmt.Fprintf(&alt, " The Well: %s. %s face-down.", bySuit(v.well), text.Count(v.omens.faceDown, "tile"))
	for at, cell := range v.grid {
		if cell.shows == faceUpTile {
			fmt.Fprintf(&alt, " %s shows %s.", square(at), cell.tile.title())
		}
	}
	return alt.String()
}

func (v view) WithTitle(title string) games.View {
	v.title = title
	return v
}
