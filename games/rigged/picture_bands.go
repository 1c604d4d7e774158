package rigged

import (
	"image"
	"slices"
	"unicode/utf8"

	"turnkeeper/games/draw"
)

// A band is the wedges of a wheel that are drawn together under one label.
type band struct {
	least, most wedge
	from, to    float64 // in turns
	ink         draw.Ink
}

// bands gathers like wedges, so that each kind's odds can be seen and its label
// can be large. Too many kinds are gathered by direction, as they are in words.
// The first band, which is the skulls if there are any, is centred on the top.
func (w wheel) bands() []band {
	shares, turn := w.shares(), 1/float64(len(w))
	slices.SortFunc(shares, func(a, b share) int { return compareWedges(a.wedge, b.wedge) })

	var bands []band
	to := -float64(shares[0].count) * turn / 2
	for _, s := range shares {
		from := to
		to += float64(s.count) * turn
		if last := len(bands) - 1; last >= 0 && len(shares) > wedgeKinds && bands[last].most.steps()*s.wedge.steps() > 0 {
			bands[last].most, bands[last].to = s.wedge, to
			continue
		}
		bands = append(bands, band{least: s.wedge, most: s.wedge, from: from, to: to})
	}

	// Inks are dealt outwards from the top, so that a sabotage changes few.
	warm := []draw.Ink{draw.Red, draw.Orange, draw.Pink, draw.Gold, draw.Yellow, draw.Red.Shade(4)}
	cool := [wedgeKinds]draw.Ink{draw.Blue, draw.Green, draw.Purple, draw.Teal, draw.Mist, draw.Blue.Shade(4)}
	for i := range bands {
		b := &bands[i]
		switch {
		case b.least == skull:
			b.ink = draw.Panel
		case b.least == stay:
			b.ink = draw.White
		case b.least < 0:
			b.ink, warm = warm[0], warm[1:]
		default:
			b.ink = cool[len(bands)-1-i]
		}
	}
	return bands
}

func (b band) holds(w wedge) bool {
	return compareWedges(b.least, w) <= 0 && compareWedges(w, b.most) <= 0
}

func (b band) middle() float64 { return (b.from + b.to) / 2 }

func (b band) label() string {
	switch {
	case b.least == b.most:
		return signed(b.least)
	case b.most < 0:
		return "back"
	default:
		return "ahead"
	}
}

// tag returns the room of the band's label, at an angle.
func (b band) tag(centre image.Point, radius int, turns float64) image.Rectangle {
	if b.least == skull {
		return draw.Around(polar(centre, radius-21, 0), 36, 36)
	}
	return draw.Around(polar(centre, radius*7/10, turns), 12+11*utf8.RuneCountInString(b.label()), 28)
}

// placeLabels returns the angle of each band's label: its middle, unless thin
// bands must push each other's aside.
func placeLabels(radius int, bands []band) []float64 {
	const step = 1.0 / 120
	round := append(slices.Clone(bands), bands[0])
	at := make([]float64, len(round))
	clash := func(i int) bool {
		tag := func(i int) image.Rectangle { return round[i].tag(image.Point{}, radius, at[i]) }
		return at[i] < at[i-1] || tag(i).Overlaps(tag(i-1))
	}
	for i := 1; i < len(bands); i++ {
		for at[i] = bands[i].middle(); clash(i); {
			at[i] += step
		}
	}
	at[len(bands)] = 1
	for i := len(bands); i > 1; i-- {
		for clash(i) {
			at[i-1] -= step
		}
	}
	return at[:len(bands)]
}

// drawLabels gives a label that its band cannot hold a tag, which points to the band.
func drawLabels(c *draw.Canvas, centre image.Point, radius int, bands []band) {
	const roomForTag, roomForLarge = 0.05, 0.095 // in turns, on either side
	at := placeLabels(radius, bands)
	spare := func(i int) float64 { return min(at[i]-bands[i].from, bands[i].to-at[i]) }
	for i, b := range bands {
		if b.least != skull && spare(i) < 0 {
			root, tip := draw.Middle(b.tag(centre, radius, at[i])), polar(centre, radius-4, b.middle())
			c.Line(root, tip, 14, 4, draw.Night)
			c.Line(root, tip, 9, 2, b.ink)
		}
	}
	for i, b := range bands {
		switch tag := b.tag(centre, radius, at[i]); {
		case b.least == skull:
			c.Fill(tag, tag.Dx(), b.ink)
			c.Icon(draw.Skull, draw.Middle(tag), 30, draw.White)
		case spare(i) > roomForLarge:
			c.Text(draw.Around(polar(centre, radius*2/3, at[i]), tag.Dx()+12, 40), b.label(), min(radius*3/10, 30), draw.Centre, draw.Night)
		default:
			if spare(i) < roomForTag {
				c.Fill(tag, 11, draw.Night)
			}
			c.Fill(tag.Inset(2), 9, b.ink)
			c.Text(tag.Inset(2), b.label(), 22, draw.Centre, draw.Night)
		}
	}
}
