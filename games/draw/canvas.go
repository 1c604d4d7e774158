// Package draw paints the games' pictures, in one look and at little cost.
//
// It works straight on a paletted image with cached stencils, and is safe for
// many pictures at once. The same calls always give the same bytes.
package draw

import (
	"bytes"
	"image"
	"image/png"
	"slices"

	"turnkeeper/games"
)

// Width is the width of every picture: twice what a phone gives it, so text of
// size 22 is read at 11. Discord shows a picture narrower than 400 on a desktop
// once it is over 700 high.
const Width = 800

const maxAlt = 1024

// A Canvas is a picture being painted. Whatever falls off its edge is lost.
type Canvas struct {
	image image.Paletted
}

// Paint returns the picture that paint leaves on an empty stage. The canvas
// must not be kept. Alt text that is too long is cut short.
func Paint(height int, alt string, paint func(*Canvas)) games.Picture {
	e := easels.Get().(*easel)
	defer easels.Put(e)

	pixels := slices.Grow(e.canvas.image.Pix[:0], Width*height)[:Width*height]
	flood(pixels, Stage)
	e.canvas.image = image.Paletted{Pix: pixels, Stride: Width, Rect: Box(0, 0, Width, height), Palette: palette()}
	paint(&e.canvas)

	e.file.Reset()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}
	if err := encoder.Encode(&e.file, &e.canvas.image); err != nil {
		panic(err) // in memory, only a height of 0 can fail
	}
	return games.Picture{PNG: bytes.Clone(e.file.Bytes()), Alt: shorten(alt, maxAlt)}
}

// An easel is the memory that one picture hands on to the next.
type easel struct {
	canvas  Canvas
	file    bytes.Buffer
	scratch *png.EncoderBuffer
}

func (e *easel) Get() *png.EncoderBuffer        { return e.scratch }
func (e *easel) Put(scratch *png.EncoderBuffer) { e.scratch = scratch }

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+width, y+height)
}

// Around returns the rectangle with a centre and a size.
func Around(centre image.Point, width, height int) image.Rectangle {
	return Box(centre.X-width/2, centre.Y-height/2, width, height)
}

// Middle returns the centre of a rectangle.
func Middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

// Fill paints a rectangle whose corners are rounded to a radius.
func (c *Canvas) Fill(box image.Rectangle, radius int, ink Ink) {
	radius = min(radius, box.Dx()/2, box.Dy()/2)
	inner := box.Inset(radius)
	c.rectangle(image.Rect(inner.Min.X, box.Min.Y, inner.Max.X, inner.Min.Y), ink)
	c.rectangle(image.Rect(box.Min.X, inner.Min.Y, box.Max.X, inner.Max.Y), ink)
	c.rectangle(image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, box.Max.Y), ink)
	if radius == 0 {
		return
	}
	corner := stencils.get(disc{radius})
	for _, x := range [][2]int{{inner.Min.X, box.Min.X}, {inner.Max.X, box.Max.X}} {
		for _, y := range [][2]int{{inner.Min.Y, box.Min.Y}, {inner.Max.Y, box.Max.Y}} {
			c.stamp(corner, image.Pt(x[0], y[0]), image.Rect(x[0], y[0], x[1], y[1]), ink)
		}
	}
}

func (c *Canvas) rectangle(box image.Rectangle, ink Ink) {
	box = box.Intersect(c.image.Rect)
	if box.Empty() {
		return
	}
	row := func(y int) []uint8 { return c.image.Pix[y*Width+box.Min.X : y*Width+box.Max.X] }
	top := row(box.Min.Y)
	flood(top, ink)
	for y := box.Min.Y + 1; y < box.Max.Y; y++ {
		copy(row(y), top)
	}
}

// Disc paints a filled circle.
func (c *Canvas) Disc(centre image.Point, radius int, ink Ink) {
	c.stamp(stencils.get(disc{radius}), centre, c.image.Rect, ink)
}

// Wedge paints a slice of a disc. Its angles are in turns, clockwise from the top.
func (c *Canvas) Wedge(centre image.Point, radius int, from, to float64, ink Ink) {
	c.stamp(stencils.get(wedge{radius, from, to}), centre, c.image.Rect, ink)
}

// Line paints a stroke with round ends, whose width changes evenly along it.
func (c *Canvas) Line(from, to image.Point, fromWidth, toWidth int, ink Ink) {
	c.stamp(stencils.get(line{to.Sub(from), fromWidth, toWidth}), from, c.image.Rect, ink)
}

// Icon paints an icon within the square of a size around a centre.
func (c *Canvas) Icon(icon Icon, centre image.Point, size int, ink Ink) {
	c.stamp(stencils.get(sizedIcon{icon, size}), centre, c.image.Rect, ink)
}
