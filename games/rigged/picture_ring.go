package rigged

import (
	"image"
	"slices"
	"strconv"

	"turnkeeper/games/draw"
)

// A ring lays the squares round the edge of the picture, anticlockwise from
// the top left, sharing them between the sides so that all are much of a size.
type ring struct {
	outside      image.Rectangle
	across, down int // the squares between the corners
}

func newRing(squares int) ring {
	r := ring{outside: draw.Box(0, 0, draw.Width, pictureHeight).Inset(ringMargin)}
	inside, sides := r.outside.Inset(ringDepth), squares/2-2
	r.down = (sides*inside.Dy() + (inside.Dx()+inside.Dy())/2) / (inside.Dx() + inside.Dy())
	r.across = sides - r.down
	return r
}

// box returns the place of a square.
func (r ring) box(square int) image.Rectangle {
	right, bottom := r.across+1, r.down+1
	var column, row int
	switch {
	case square <= bottom:
		row = square
	case square <= bottom+right:
		column, row = square-bottom, bottom
	case square <= 2*bottom+right:
		column, row = right, 2*bottom+right-square
	default:
		column = 2*bottom + 2*right - square
	}
	left, width := slot(column, r.across, r.outside.Dx())
	top, height := slot(row, r.down, r.outside.Dy())
	return draw.Box(left, top, width, height).Add(r.outside.Min)
}

// slot divides a side into two corners and so many squares between them.
func slot(n, between, length int) (start, size int) {
	edge := func(n int) int { return ringDepth + n*(length-2*ringDepth)/between }
	switch n {
	case 0:
		return 0, ringDepth
	case between + 1:
		return length - ringDepth, ringDepth
	default:
		return edge(n - 1), edge(n) - edge(n-1)
	}
}

func (v view) drawRing(c *draw.Canvas, track ring) {
	for square, t := range v.board {
		box := track.box(square).Inset(1)
		if slices.ContainsFunc(v.racers, func(r racer) bool { return !r.Dead && r.Square == square }) {
			c.Fill(box.Inset(-1), 9, draw.White)
			box = box.Inset(2)
		}
		if square == 0 {
			c.Fill(box, 7, draw.Green)
			c.Icon(draw.Flag, draw.Middle(box), 38, draw.Night)
			continue
		}
		t.draw(c, box, track.box(square), square)
	}
}

// draw paints a square's face within its slot: its number at the top left, and
// its spring or coin as near the middle as that leaves room for.
func (t tile) draw(c *draw.Canvas, face, slot image.Rectangle, square int) {
	radius, size := min(19, min(slot.Dx(), slot.Dy())/2-1), 20
	label := draw.Box(slot.Min.X+3, slot.Min.Y+3, 26, 22)
	if radius < 19 {
		size = 18
	}
	if slot.Dx() < 44 {
		label = draw.Box(slot.Min.X, slot.Min.Y+3, slot.Dx(), 22)
	} else if slot.Dy() < 44 {
		label = draw.Box(slot.Min.X+2, slot.Min.Y, 26, slot.Dy())
	}
	nudge := func(length int) int { return min(max(length/2-radius-3, 0), 14) }
	centre := draw.Middle(slot).Add(image.Pt(nudge(slot.Dx()), nudge(slot.Dy())))

	switch {
	case t.spring:
		c.Fill(face, 7, draw.Teal.Shade(-10))
		c.Icon(draw.Spring, centre, radius*5/3, draw.Teal.Shade(3))
	case t.coins > 0:
		c.Fill(face, 7, draw.Slate.Shade(-2))
		c.Disc(centre, radius, draw.Gold.Shade(-4))
		c.Disc(centre, radius-2, draw.Gold)
		c.Text(draw.Around(centre, 2*radius-2, 2*radius), draw.Number(t.coins, 3), radius+4, draw.Centre, draw.Night)
	default:
		c.Fill(face, 7, draw.Slate.Shade(-2))
	}
	c.Text(label, strconv.Itoa(square), size, draw.Centre, draw.Mist)
}
