package spheres

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/draw"
)

const (
	prizeHeight = 90
	revealStep  = 31
	revealCell  = 28

	finaleColumnHeight = bannerHeight + 4 + prizeHeight + (1+seatsPerSector)*revealStep + 4

	tallestPicture = draw.Width
)

// finalePicture shows what was won, everything that was still sealed, and the review's chart.
func (v view) finalePicture(names games.Names) games.Picture {
	keyTop := columnTop + finaleColumnHeight
	line := v.layLine(keyTop + keyRoom)
	bottom, alt, drawChart := line.card.Max.Y, v.finaleAlt(names), func(*draw.Canvas) {}
	if len(v.picks) > 0 {
		r, top := newReview(v.picks, v.payoff), bottom+columnGap
		bottom = min(top+chartHeight, tallestPicture-pictureMargin)
		alt += " " + r.chartAlt(v.prizes.currency)
		drawChart = func(c *draw.Canvas) {
			r.drawChart(c, image.Rect(line.card.Min.X, top, line.card.Max.X, bottom), v.prizes.currency)
		}
	}
	return draw.Paint(bottom+pictureMargin, alt, func(c *draw.Canvas) {
		v.drawContender(c, "THE FINALE", names, "found "+v.paying.String())
		prize := draw.Box(560, pictureMargin, 228, 72)
		c.Fill(prize, 12, draw.Gold.Shade(6))
		c.Fill(prize.Inset(3), 9, draw.Gold)
		drawPrize(c, prize.Inset(10), v.prizes.drawn(v.paying, v.payoff), 46, draw.Night)

		for colour := range sector(sectors) {
			v.drawReveal(c, colour)
		}
		c.Disc(image.Pt(218, keyTop+19), 11, draw.Mist)
		c.Text(draw.Box(236, keyTop+4, 400, 30), "opened in play; the rest stayed sealed", 20, draw.Left, draw.Mist)
		v.drawLine(c, line)
		drawChart(c)
	})
}

func (v view) drawReveal(c *draw.Canvas, colour sector) {
	sec, ink, room := v.sectors[colour], colour.ink(), drawColumn(c, colour, finaleColumnHeight)

	amount := draw.Box(room.Min.X+4, room.Min.Y, columnWidth-8, 48)
	verdict := draw.Box(room.Min.X, amount.Max.Y+4, columnWidth, 32)
	if colour == v.paying {
		c.Fill(amount, 10, ink.Shade(6))
		c.Fill(amount.Inset(2), 8, ink)
		drawPrize(c, amount.Inset(4), v.prizes.drawn(colour, sec.shows()), 34, draw.Night)
		c.Text(verdict, "CHOSEN", 24, draw.Centre, draw.Gold)
		c.Icon(draw.Star, draw.Middle(verdict).Sub(image.Pt(68, 0)), 24, draw.Gold)
		c.Icon(draw.Star, draw.Middle(verdict).Add(image.Pt(68, 0)), 24, draw.Gold)
	} else {
		c.Fill(amount, 10, draw.Night)
		drawPrize(c, amount.Inset(4), v.prizes.drawn(colour, sec.shows()), 32, ink.Shade(4))
		c.Text(verdict, fmt.Sprintf("%d golden left", sec.golden), 21, draw.Centre, draw.Mist)
	}

	cell := func(row, sphere int) image.Rectangle {
		return draw.Box(room.Min.X+42+sphere*revealCell, room.Min.Y+prizeHeight+row*revealStep, revealCell, revealStep)
	}
	for sphere := range spheresPerSeat {
		c.Text(cell(0, sphere), letter(sphere), 20, draw.Centre, ink.Shade(2))
	}
	for n, seat := range sec.seats {
		top := cell(n+1, 0).Min.Y
		c.Fill(draw.Box(room.Min.X+4, top+1, columnWidth-8, revealStep-2), 8, draw.Night)
		c.Text(draw.Box(room.Min.X+8, top, 32, revealStep), seatName(seat.seat), 21, draw.Centre, ink.Shade(2))
		for sphere, number := range seat.numbers {
			box, digit := cell(n+1, sphere), draw.Mist
			if seat.opened[sphere] {
				c.Disc(draw.Middle(box), revealCell/2, ink.Shade(2))
				digit = draw.Night
			}
			c.Text(box, strconv.Itoa(number), 22, draw.Centre, digit)
		}
	}
}

func (v view) finaleAlt(names games.Names) string {
	var alt strings.Builder
	fmt.Fprintf(&alt, "The Finale, with every sphere shown. %s found %s, which pays %s.", contenderName(names), v.paying, v.prizes.plain(v.paying, v.payoff))
	for at, golden := range v.line {
		if golden.chosen {
			fmt.Fprintf(&alt, " The choice was golden sphere %d.", at+1)
		}
	}
	for colour, sec := range v.sectors {
		fmt.Fprintf(&alt, " %s ended on %s with %d golden left.", sector(colour).title(), v.prizes.plain(sector(colour), sec.shows()), sec.golden)
	}
	return alt.String()
}
