package rigged

import (
	"fmt"
	"image"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/draw"
	"turnkeeper/games/internal/words"
)

// The picture is the ring, a lane for the pawns just inside it, and in the
// middle the wheel and the roster.
const (
	pictureHeight = 640
	ringMargin    = 8
	ringDepth     = 58
	laneWidth     = 46
	wheelColumn   = 264
)

func (v view) Picture(names games.Names) games.Picture {
	track := newRing(len(v.board))
	middle := track.outside.Inset(ringDepth + laneWidth)
	left, right := middle, middle
	left.Max.X, right.Min.X = left.Min.X+wheelColumn, left.Min.X+wheelColumn+10

	return draw.Paint(pictureHeight, v.alt(names), func(c *draw.Canvas) {
		v.drawRing(c, track)
		v.drawPawns(c, track)
		c.Marquee(draw.Box(left.Min.X, left.Min.Y, wheelColumn, 56), draw.Name(v.title, "RIGGED!"))
		v.drawWheel(c, image.Pt(draw.Middle(left).X, left.Min.Y+187))
		v.drawLastMove(c, draw.Box(left.Min.X, left.Max.Y-62, wheelColumn, 62))
		v.drawRoster(c, right, names)
	})
}

// drawLastMove paints who moved last, what they did, and what came of it.
func (v view) drawLastMove(c *draw.Canvas, card image.Rectangle) {
	c.Fill(card, 12, draw.Panel)
	if v.last.Verb == "" {
		c.Text(card.Inset(8), "No spins yet", 22, draw.Centre, draw.Mist)
		return
	}
	deed, result := v.lastMove()
	drawPawn(c, image.Pt(card.Min.X+28, draw.Middle(card).Y), v.last.Seat)
	c.Text(draw.Box(card.Min.X+56, card.Min.Y+4, card.Dx()-62, 30), deed, 24, draw.Left, draw.White)
	c.Text(draw.Box(card.Min.X+56, card.Min.Y+32, card.Dx()-62, 28), result, 21, draw.Left, draw.Mist)
}

// lastMove words the latest move in two short lines that follow the mover's colour.
func (v view) lastMove() (deed, result string) {
	o := v.last
	switch {
	case o.Verb == "thievery" && o.Coins == 0:
		return "stole nothing", "from " + title(o.Victim)
	case o.Verb == "thievery":
		return "stole " + coins(o.Coins), "from " + title(o.Victim)
	case o.Verb != spinMove.Verb():
		return "bought a", sabotage(o.Verb).title()
	case o.Wedge == skull:
		return "spun a skull", "and is out"
	}
	deed = "spun " + signed(o.Wedge)
	if v.outerWheel {
		deed += fmt.Sprintf(" × %d", o.Multiplier)
	}
	switch {
	case o.To == len(v.board):
		return deed, "and finished"
	case o.Coins > 0:
		return deed, fmt.Sprintf("to %d, +%s coins", o.To, draw.Number(o.Coins, 3))
	case o.Springs > 0:
		return deed, fmt.Sprintf("and sprang to %d", o.To)
	case o.To == o.From:
		return deed, fmt.Sprintf("and stays on %d", o.To)
	default:
		return deed, fmt.Sprintf("from %d to %d", o.From, o.To)
	}
}

// signed spells steps with a true minus, which is as wide as the plus.
func signed(w wedge) string { return strings.Replace(w.String(), "-", "−", 1) }

func (v view) alt(names games.Names) string {
	var alt strings.Builder
	fmt.Fprintf(&alt, "Rigged!, a ring of %d squares.", len(v.board))
	for _, r := range v.listed() {
		fmt.Fprintf(&alt, " %s: %s.", words.HeldInAlt(names, r.Seat, title(r.Seat)), v.standing(r))
	}
	if !v.over {
		fmt.Fprintf(&alt, " %s to play. %s.", title(v.turn), v.wheelLine())
	}
	if v.last.Verb != "" {
		deed, result := v.lastMove()
		fmt.Fprintf(&alt, " Last move: %s %s %s.", title(v.last.Seat), deed, result)
	}
	return alt.String()
}

func (v view) WithTitle(title string) games.View {
	v.title = title
	return v
}
