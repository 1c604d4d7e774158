package spheres

import (
	"image"
	"strconv"

	"turnkeeper/games"
	"turnkeeper/games/draw"
)

const (
	rungHeight    = 31
	litRungHeight = 46
	ladderHeight  = rungs*rungHeight + litRungHeight
	oddsHeight    = 68
	galleryHeight = 66

	monitorColumnHeight = bannerHeight + 4 + ladderHeight + oddsHeight + galleryHeight
)

func (v view) drawSector(c *draw.Canvas, colour sector, names games.Names) {
	sec, room := v.sectors[colour], drawColumn(c, colour, monitorColumnHeight)
	v.drawLadder(c, room.Min, colour)
	sec.drawOdds(c, room.Min.Add(image.Pt(0, ladderHeight)))
	for n, seat := range sec.seats {
		v.drawSeat(c, seat, draw.Box(room.Min.X+3+n*37, room.Max.Y-galleryHeight, 34, 58), names(seat.seat) != "")
	}
}

// drawLadder fills like a thermometer up to the lit rung, which is also the
// largest. The ladder of a sector that cannot pay is unplugged. While one of
// its seats is playing, the rung at stake has a frame.
func (v view) drawLadder(c *draw.Canvas, at image.Point, colour sector) {
	sec, ink := v.sectors[colour], colour.ink()
	playing := v.phase == opening && sectorOf(v.deciding) == colour
	ahead, lit, passed := ink.Shade(5), ink, ink.Shade(-9)
	if sec.golden == 0 {
		ahead, lit, passed = draw.Dim, draw.Dim.Shade(4), draw.Slate
	}
	for rung := rungs; rung >= 0; rung-- {
		amount, box := v.prizes.drawn(colour, sec.ladder.shows(rung)), draw.Box(at.X+14, at.Y, columnWidth-28, rungHeight-3)
		switch {
		case rung == sec.rung+1 && playing && sec.golden > 0:
			c.Fill(box, 6, draw.White)
			c.Fill(box.Inset(2), 4, draw.Night)
			drawPrize(c, box, amount, 22, draw.White)
		case rung > sec.rung:
			c.Fill(box, 6, draw.Night)
			drawPrize(c, box, amount, 22, ahead)
		case rung < sec.rung:
			c.Fill(box, 6, passed)
			drawPrize(c, box, amount, 22, draw.Mist.Shade(4))
		default:
			box = draw.Box(at.X+4, at.Y, columnWidth-8, litRungHeight-3)
			c.Fill(box, 10, lit.Shade(6))
			c.Fill(box.Inset(2), 8, lit)
			drawPrize(c, box.Inset(5), amount, 34, draw.Night)
		}
		at.Y = box.Max.Y + 3
	}
}

func (sec sectorView) drawOdds(c *draw.Canvas, at image.Point) {
	if sec.golden == 0 {
		c.Text(draw.Box(at.X, at.Y+4, columnWidth, 30), "No golden left", 22, draw.Centre, draw.Mist)
		c.Text(draw.Box(at.X, at.Y+32, columnWidth, 30), "cannot pay", 22, draw.Centre, draw.Mist)
		return
	}
	drawGolden(c, image.Pt(at.X+36, at.Y+21), 12)
	c.Text(draw.Box(at.X+54, at.Y+4, columnWidth-58, 34), strconv.Itoa(sec.golden)+" golden", 26, draw.Left, draw.Gold)
	c.Text(draw.Box(at.X+2, at.Y+34, columnWidth-4, 28), strconv.Itoa(sec.odds)+"% to be drawn", 22, draw.Centre, draw.White)
}

// drawSeatKey says who sits at the desks, and what they open.
func (v view) drawSeatKey(c *draw.Canvas, top int) {
	c.Icon(draw.Person, image.Pt(28, top+19), 22, draw.Mist)
	c.Text(draw.Box(44, top+4, 80, 30), "player", 20, draw.Left, draw.Mist)
	c.Icon(draw.House, image.Pt(136, top+19), 22, draw.Mist)
	c.Text(draw.Box(152, top+4, 110, 30), "the house", 20, draw.Left, draw.Mist)
	note := "Spheres hide 0 to 4. A 4 also saves a golden sphere."
	switch {
	case v.phase == finale:
		note = "The colour in one golden sphere wins its lit prize."
	case v.oneColourLeft():
		note = "Spheres hide 0 to 4."
	}
	c.Text(draw.Box(262, top+4, draw.Width-262-pictureMargin, 30), note, 20, draw.Right, draw.White)
}

// drawSeat shows a person or the house at a desk, and a picked seat as empty.
func (v view) drawSeat(c *draw.Canvas, seat seatView, box image.Rectangle, person bool) {
	desk := draw.Box(box.Min.X, box.Max.Y-30, box.Dx(), 30)
	ink, sitter := sectorOf(seat.seat).ink(), draw.House
	if person {
		sitter = draw.Person
	}
	switch {
	case seat.seat == v.deciding:
		ink = draw.White
		c.Fill(box.Inset(-2), 8, ink)
		c.Icon(sitter, image.Pt(draw.Middle(box).X, box.Min.Y+15), 24, draw.Night)
	case seat.picked:
		c.Fill(desk, 6, draw.Night)
		c.Text(desk, seatName(seat.seat), 20, draw.Centre, draw.Dim.Shade(-3))
		return
	default:
		c.Icon(sitter, image.Pt(draw.Middle(box).X, box.Min.Y+14), 24, ink.Shade(3))
	}
	c.Fill(desk, 6, ink)
	c.Text(desk, seatName(seat.seat), 21, draw.Centre, draw.Night)
}
