package draw

import (
	"image/color"
	"math"
	"sync"
)

// An Ink is a colour of the one palette that every picture shares.
type Ink uint8

// The palette is a row of ramps from night to white. The first holds the
// stage's own greys, and each of the others passes through one hue.
const (
	greySteps = 40
	hueSteps  = 24
	pureStep  = 15 // where a ramp shows its hue unmixed
)

// The greys of the stage, darkest first.
const (
	Night Ink = 0  // outlines, and text on a bright ink
	Stage Ink = 3  // the background
	Panel Ink = 7  // a card on the stage
	Slate Ink = 12 // an empty slot or a rule on a card
	Dim   Ink = 21 // text about what is spent
	Mist  Ink = 30 // captions
	White Ink = greySteps - 1
)

// The hues. Each is bright enough to carry text in [Night].
const (
	Red Ink = greySteps + pureStep + iota*hueSteps
	Orange
	Gold
	Yellow
	Green
	Teal
	Blue
	Purple
	Pink
)

// Shade returns the ink some steps lighter, or darker if steps is negative.
// A hue is 15 steps from night and 8 from white.
func (i Ink) Shade(steps int) Ink {
	first, last := 0, int(White)
	if i > White {
		first = int(i) - (int(i)-greySteps)%hueSteps
		last = first + hueSteps - 1
	}
	return Ink(min(max(int(i)+steps, first), last))
}

var palette = sync.OnceValue(func() color.Palette {
	night, dusk, white := rgb(0x0e0b24), rgb(0x4a4490), rgb(0xffffff)
	colours := color.Palette{night}
	ramp := func(from, to color.RGBA, steps int) {
		for step := range steps {
			colours = append(colours, mix(from, to, step+1, steps))
		}
	}
	ramp(night, dusk, 15)
	ramp(dusk, white, greySteps-16)
	for _, hue := range []uint32{0xff5260, 0xff8c2e, 0xffc53d, 0xfff056, 0x3ed67f, 0x35d4d0, 0x4aa3ff, 0xb57bff, 0xff92d0} {
		ramp(rgb(0x15112f), rgb(hue), pureStep+1)
		ramp(rgb(hue), rgb(0xfffdf8), hueSteps-pureStep-1)
	}
	return colours
})

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// mix returns the colour that lies part/whole of the way from a to b.
func mix(a, b color.RGBA, part, whole int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part) / whole) }
	return color.RGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 0xff}
}

// solid is the cover of a pixel wholly inside a shape. Edges have the levels
// below it: enough to look smooth, and few enough to compress well.
const solid = 6

// A blend gives, by cover and by the ink underneath, what one ink leaves on a
// pixel. It makes a smooth edge cost one look-up.
type blend [solid][256]uint8

func newBlend(ink Ink) *blend {
	var colours [256]color.RGBA
	for i, c := range palette() {
		colours[i] = color.RGBAModel.Convert(c).(color.RGBA)
	}
	var b blend
	for cover := 1; cover < solid; cover++ {
		for under, c := range colours {
			b[cover][under] = nearest(&colours, mix(c, colours[ink], cover, solid))
		}
	}
	return &b
}

// nearest weighs the channels roughly as the eye does.
func nearest(colours *[256]color.RGBA, want color.RGBA) uint8 {
	best, least := 0, math.MaxInt
	for i, c := range colours {
		r, g, b := int(c.R)-int(want.R), int(c.G)-int(want.G), int(c.B)-int(want.B)
		if distance := 3*r*r + 6*g*g + b*b; distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}
