package spheres

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"turnkeeper/games"
	"turnkeeper/games/draw"
)

// Both pictures are a heading, a column for each sector, and the golden line.
const (
	pictureMargin = 12
	columnTop     = 96
	columnWidth   = 188
	columnGap     = 8
	bannerHeight  = 36
	keyRoom       = 38 // between the columns and the line
)

func (v view) Picture(names games.Names) games.Picture {
	if v.phase == over {
		return v.finalePicture(names)
	}
	line := v.layLine(columnTop + monitorColumnHeight + keyRoom)
	return draw.Paint(line.card.Max.Y+pictureMargin, v.monitorAlt(names), func(c *draw.Canvas) {
		v.drawHeading(c, names)
		for colour := range sector(sectors) {
			v.drawSector(c, colour, names)
		}
		v.drawSeatKey(c, columnTop+monitorColumnHeight)
		v.drawLine(c, line)
	})
}

func (c sector) ink() draw.Ink {
	return [sectors]draw.Ink{draw.Red, draw.Green, draw.Blue, draw.Purple}[c]
}

// drawColumn paints a sector's empty card, and returns the room under its name.
func drawColumn(c *draw.Canvas, colour sector, height int) image.Rectangle {
	card := draw.Box(pictureMargin+int(colour)*(columnWidth+columnGap), columnTop, columnWidth, height)
	c.Fill(card, 12, colour.ink().Shade(-13))
	banner := draw.Box(card.Min.X, card.Min.Y+4, columnWidth, bannerHeight)
	c.Text(banner.Inset(4), strings.ToUpper(colour.String()), 23, draw.Centre, colour.ink().Shade(2))
	card.Min.Y += bannerHeight + 4
	return card
}

// drawContender paints the sign, and beside it the contender and what they are doing.
func (v view) drawContender(c *draw.Canvas, sign string, names games.Names, doing string) {
	c.Marquee(draw.Box(pictureMargin, pictureMargin, 268, 72), draw.Name(v.title, sign))
	c.Text(draw.Box(294, 12, 254, 40), contenderName(names), 30, draw.Left, draw.White)
	c.Text(draw.Box(294, 50, 254, 32), doing, 22, draw.Left, draw.Mist)
}

func contenderName(names games.Names) string {
	return draw.Name(names(games.Contender), "The contender")
}

func (v view) drawHeading(c *draw.Canvas, names games.Names) {
	sign, number, title, note := "MEGA MONITOR", v.target, "TARGET", fmt.Sprintf("%d%% to beat", v.toBeat())
	if v.phase == finale {
		sign, number, title, note = "THE FINALE", len(v.remaining(unseen)), "GOLDEN", "to choose from"
	}
	v.drawContender(c, sign, names, v.doing(names))
	c.Fill(draw.Box(560, pictureMargin, 228, 72), 12, draw.Panel)
	if centre := image.Pt(598, 48); v.phase == finale {
		drawGolden(c, centre, 28)
	} else {
		c.Disc(centre, 28, draw.White)
	}
	c.Text(draw.Box(574, 24, 48, 48), strconv.Itoa(number), 42-10*(len(strconv.Itoa(number))-1), draw.Centre, draw.Night)
	c.Text(draw.Box(638, 20, 144, 30), title, 24, draw.Left, draw.White)
	c.Text(draw.Box(638, 48, 144, 30), note, 22, draw.Left, draw.Mist)
}

// doing follows the contender's name.
func (v view) doing(names games.Names) string {
	switch v.phase {
	case picking:
		return "is picking a seat"
	case opening:
		if names(v.deciding) == "" {
			return "picked " + seatName(v.deciding) + ": the house"
		}
		return "picked " + seatName(v.deciding) + strings.TrimSuffix(": "+draw.Name(names(v.deciding), ""), ": ")
	default:
		return "opens a golden sphere"
	}
}

func (v view) monitorAlt(names games.Names) string {
	// Twenty names would not fit.
	anonymous := func(seat games.Seat) string {
		if names(seat) == "" {
			return ""
		}
		return "player"
	}
	var alt strings.Builder
	fmt.Fprintf(&alt, "The Mega Monitor. %s %s.", contenderName(names), v.doing(names))
	if v.phase != finale {
		fmt.Fprintf(&alt, " Spheres hide 0 to 4. The target is %d, with a %d%% chance to beat it.", v.target, v.toBeat())
	}
	for colour, sec := range v.sectors {
		fmt.Fprintf(&alt, " %s shows %s, with %d golden and a %d%% chance to be drawn", sector(colour).title(), v.prizes.plain(sector(colour), sec.shows()), sec.golden, sec.odds)
		if waiting := v.waiting(sector(colour), anonymous); waiting != "" && v.phase != finale {
			alt.WriteString("; left to pick: " + waiting)
		}
		alt.WriteString(".")
	}
	for at, golden := range v.line {
		if golden.next {
			fmt.Fprintf(&alt, " Golden sphere %d is next.", at+1)
		}
	}
	return alt.String()
}

// drawPrize starts a long name at a smaller size, so that it is not cut short.
func drawPrize(c *draw.Canvas, box image.Rectangle, name string, size int, ink draw.Ink) {
	if length := utf8.RuneCountInString(name); length > len("$1,000,000") {
		size = min(size, 2*box.Dx()/length)
	}
	c.Text(box, name, size, draw.Centre, ink)
}

func (v view) WithTitle(title string) games.View {
	v.title = title
	return v
}
