package spheres

import (
	"image"
	"slices"
	"strconv"

	"turnkeeper/games/draw"
)

// A lineLayout sets out the golden spheres in rows on a card.
type lineLayout struct {
	card           image.Rectangle
	perRow         int
	pitch, rowStep int
	numbered       bool // there is room for a number under each revealed sphere
}

const lineHeading = 44

func (v view) layLine(top int) lineLayout {
	l := lineLayout{perRow: min(len(v.line), 20), pitch: 38, rowStep: 40}
	if len(v.line) > 60 {
		l.perRow, l.pitch, l.rowStep = 24, 32, 32
	}
	if l.numbered = v.phase == over && len(v.line) <= 40; l.numbered {
		l.rowStep += 24
	}
	rows := (len(v.line) + l.perRow - 1) / l.perRow
	l.card = draw.Box(pictureMargin, top, draw.Width-2*pictureMargin, lineHeading+rows*l.rowStep+8)
	return l
}

func (l lineLayout) centre(at int) image.Point {
	left := draw.Middle(l.card).X - (l.perRow-1)*l.pitch/2
	return image.Pt(left+at%l.perRow*l.pitch, l.card.Min.Y+lineHeading+l.pitch/2+at/l.perRow*l.rowStep)
}

func (v view) drawLine(c *draw.Canvas, l lineLayout) {
	if v.phase == finale {
		// Skipping is over: the contender may choose any that is closed.
		v.line = slices.Clone(v.line)
		for at, golden := range v.line {
			if golden.mark == skipped {
				v.line[at].mark = closed
			}
		}
	}
	c.Fill(l.card, 12, draw.Panel)
	c.Text(draw.Box(l.card.Min.X+12, l.card.Min.Y+6, 220, 30), "GOLDEN SPHERES", 22, draw.Left, draw.Gold)
	v.drawKey(c, l.card.Min.Y+21)
	for at, golden := range v.line {
		centre, number := l.centre(at), strconv.Itoa(at+1)
		golden.draw(c, centre, l.pitch/2-1, number)
		if l.numbered && golden.mark != opened {
			c.Text(draw.Around(centre.Add(image.Pt(0, 35)), l.pitch, 24), number, 22, draw.Centre, draw.White)
		}
	}
}

// drawKey explains, from the right, each look that the line has now.
func (v view) drawKey(c *draw.Canvas, y int) {
	right := draw.Width - 2*pictureMargin
	for _, word := range []string{"chosen", "still closed", "next", "skipped", "opened"} {
		for _, golden := range v.line {
			if golden.look() == word {
				right -= c.Text(draw.Box(right-140, y-14, 140, 28), word, 20, draw.Right, draw.Mist) + 18
				golden.draw(c, image.Pt(right, y), 11, "")
				right -= 30
				break
			}
		}
	}
}

// look names how a sphere differs from a plain closed one.
func (g goldenView) look() string {
	switch {
	case g.chosen:
		return "chosen"
	case g.mark == opened:
		return "opened"
	case g.colour != unseen:
		return "still closed"
	case g.next:
		return "next"
	case g.mark == skipped:
		return "skipped"
	default:
		return ""
	}
}

// draw shows a sphere's number while it is sealed, and then its sector's
// initial. Without a number it is a sample for the key.
func (g goldenView) draw(c *draw.Canvas, centre image.Point, radius int, number string) {
	label, ink, inside := number, draw.Night, draw.Mist
	if g.colour != unseen && number != "" {
		label, inside = g.colour.title()[:1], g.colour.ink()
	}
	switch square := draw.Around(centre, 2*radius+2, 2*radius+6); {
	case g.mark == opened:
		// The shell is gone, and only its slot is left.
		c.Disc(centre, radius-2, draw.Night)
		ink = inside.Shade(-2)
	case g.chosen:
		c.Fill(square, 7, draw.White)
		c.Disc(centre, radius-2, inside)
	case g.colour != unseen:
		c.Disc(centre, radius, draw.Gold)
		c.Disc(centre, radius-3, inside)
	case g.next:
		c.Fill(square, 7, draw.White)
		c.Disc(centre, radius-1, draw.Night)
		c.Disc(centre, radius-2, draw.Gold)
	case g.mark == skipped:
		c.Disc(centre, radius, draw.Gold)
		c.Disc(centre, radius-3, draw.Gold.Shade(-12))
		ink = draw.Gold.Shade(3)
	default:
		drawGolden(c, centre, radius)
	}
	c.Text(draw.Around(centre, 2*radius-2, 2*radius), label, radius+4, draw.Centre, ink)
}

// drawGolden paints a closed golden sphere, lit from the upper left.
func drawGolden(c *draw.Canvas, centre image.Point, radius int) {
	nudge := max(radius/12, 1)
	c.Disc(centre, radius, draw.Gold.Shade(-4))
	c.Disc(centre.Sub(image.Pt(nudge, nudge)), radius-2*nudge, draw.Gold)
	c.Disc(centre.Sub(image.Pt(radius/4, radius/4)), radius/2, draw.Gold.Shade(2))
	c.Disc(centre.Sub(image.Pt(radius*2/5, radius*2/5)), radius/5, draw.Gold.Shade(5))
}
