package rigged

import (
	"fmt"
	"image"
	"math"
	"strings"

	"turnkeeper/games/draw"
)

const (
	wheelRadius = 125
	outerDepth  = 30
)

func (v view) drawWheel(c *draw.Canvas, centre image.Point) {
	radius, rim := wheelRadius, draw.Gold
	if v.sabotage != fair {
		rim = draw.Red
	}
	c.Disc(centre, radius, rim)
	radius -= 5
	c.Disc(centre, radius, draw.Night)
	if radius -= 2; v.outerWheel {
		v.drawOuterWheel(c, centre, radius)
		radius -= outerDepth + 2
	}

	bands := v.wheel.bands()
	for _, b := range bands {
		c.Wedge(centre, radius, b.from, b.to, b.ink)
		for n := range int(math.Round((b.to - b.from) * float64(len(v.wheel)))) {
			turns := b.from + float64(n)/float64(len(v.wheel))
			c.Line(centre, polar(centre, radius-1, turns), 1, 2, b.ink.Shade(-3))
		}
	}
	for _, b := range bands {
		c.Line(centre, polar(centre, radius, b.from), 2, 3, draw.Night)
	}
	drawLabels(c, centre, radius, bands)
	v.drawNeedle(c, centre, radius, bands)

	banner, words, ink := draw.Box(centre.X-wheelColumn/2, centre.Y+wheelRadius+4, wheelColumn, 32), "Fair wheel", draw.Mist
	if v.sabotage != fair {
		c.Fill(banner, 17, draw.Red)
		words, ink = strings.ToUpper(v.sabotage.title()), draw.Night
	}
	c.Text(banner, words, 22, draw.Centre, ink)
}

// drawOuterWheel lights the multiplier that was last spun.
func (v view) drawOuterWheel(c *draw.Canvas, centre image.Point, radius int) {
	for multiplier := range multipliers {
		from, to := (float64(multiplier)-0.5)/multipliers, (float64(multiplier)+0.5)/multipliers
		face, ink := draw.Slate, draw.White
		if v.justSpun() && v.last.Multiplier == multiplier {
			face, ink = draw.White, draw.Night
		}
		c.Wedge(centre, radius, from+0.003, to-0.003, face)
		c.Text(draw.Around(polar(centre, radius-outerDepth/2, (from+to)/2), 28, 24), fmt.Sprint("×", multiplier), 20, draw.Centre, ink)
	}
	c.Disc(centre, radius-outerDepth, draw.Night)
}

// drawNeedle points to what was just spun, if anything was.
func (v view) drawNeedle(c *draw.Canvas, centre image.Point, radius int, bands []band) {
	c.Disc(centre, 18, draw.Night)
	for _, b := range bands {
		if v.justSpun() && b.holds(v.last.Wedge) {
			tip := polar(centre, radius*2/5, b.middle())
			c.Line(centre, tip, 32, 7, draw.Night)
			c.Line(centre, tip, 25, 2, draw.White)
		}
	}
	c.Disc(centre, 14, draw.White)
	c.Disc(centre, 6, draw.Night)
}

func (v view) justSpun() bool { return v.last.Verb == spinMove.Verb() }

// polar returns the point at a distance from a centre, so many turns clockwise from the top.
func polar(centre image.Point, distance int, turns float64) image.Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return centre.Add(image.Pt(int(math.Round(sin*float64(distance))), int(math.Round(-cos*float64(distance)))))
}
