package draw

import (
	"image"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

var typeface = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return font
})

// plainZero is the font's alternative to its slashed zero, which would make
// money look like source code.
const plainZero sfnt.GlyphIndex = 711

// glyphIndex returns 0 for a character that the font lacks.
func glyphIndex(char rune) sfnt.GlyphIndex {
	if char == '0' {
		return plainZero
	}
	index, _ := typeface().GlyphIndex(nil, char)
	return index
}

// A letter is a character at a size.
type letter struct {
	char rune
	size int
}

// A glyph is a letter ready to stamp, with its origin on the baseline.
type glyph struct {
	stencil stencil
	advance int
}

// newGlyph returns an empty glyph, never a box, for what the font cannot draw.
func newGlyph(l letter) glyph {
	index := glyphIndex(l.char)
	outline, err := typeface().LoadGlyph(nil, index, fixed.I(l.size), nil)
	if index == 0 || err != nil {
		return glyph{}
	}
	advance, _ := typeface().GlyphAdvance(nil, index, fixed.I(l.size), 0)
	extent := outline.Bounds()
	bounds := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil(), extent.Max.Y.Ceil())

	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(p.X)/64-float32(bounds.Min.X), float32(p.Y)/64-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(bounds)
	pen.Draw(mask, bounds, image.Opaque, image.Point{})
	cover := func(x, y int) float64 { return float64(mask.AlphaAt(x, y).A) / 0xff }
	return glyph{stencil: newStencil(bounds, cover), advance: advance.Round()}
}
