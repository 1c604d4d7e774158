package draw

import (
	"image"
	"math"
	"slices"
)

// A figure is a comparable description of a shape, which keys its stencil.
type figure interface{ cut() stencil }

type disc struct{ radius int }

func (d disc) cut() stencil { return circle(0, 0, float64(d.radius)).within(reach(d.radius)) }

type wedge struct {
	radius   int
	from, to float64
}

func (w wedge) cut() stencil {
	// The side of a line through the centre that lies clockwise of an angle.
	after := func(turns float64) shape {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		return func(x, y float64) float64 { return -x*cos - y*sin }
	}
	outside := union(after(w.from+0.5), after(w.to))
	if w.to-w.from > 0.5 {
		outside = after(w.to).without(after(w.from))
	}
	return circle(0, 0, float64(w.radius)).without(outside).within(reach(w.radius))
}

type line struct {
	to                 image.Point
	fromWidth, toWidth int
}

func (l line) cut() stencil {
	bounds := image.Rectangle{Max: l.to}.Canon().Inset(-max(l.fromWidth, l.toWidth))
	return taper(0, 0, float64(l.to.X), float64(l.to.Y), float64(l.fromWidth), float64(l.toWidth)).within(bounds)
}

type sizedIcon struct {
	icon Icon
	size int
}

func (i sizedIcon) cut() stencil {
	outline, scale := i.icon.shape(), float64(i.size)/100
	scaled := shape(func(x, y float64) float64 { return outline(x/scale, y/scale) * scale })
	return scaled.within(reach(i.size/2 + 1))
}

func reach(radius int) image.Rectangle { return image.Rect(-radius, -radius, radius, radius) }

// A shape gives the distance from a point to its edge, negative inside. That
// is also how much of a pixel it covers, so smooth edges come for nothing.
type shape func(x, y float64) float64

func (s shape) within(bounds image.Rectangle) stencil {
	return newStencil(bounds, func(x, y int) float64 { return 0.5 - s(float64(x)+0.5, float64(y)+0.5) })
}

func (s shape) without(holes ...shape) shape {
	hole := union(holes...)
	return func(x, y float64) float64 { return max(s(x, y), -hole(x, y)) }
}

// grown pushes the edge outwards, which rounds the corners.
func (s shape) grown(by float64) shape {
	return func(x, y float64) float64 { return s(x, y) - by }
}

// mirrored replaces the left half with a reflection of the right.
func (s shape) mirrored() shape {
	return func(x, y float64) float64 { return s(math.Abs(x), y) }
}

// turned rotates the shape clockwise about the origin.
func (s shape) turned(turns float64) shape {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return func(x, y float64) float64 { return s(x*cos+y*sin, y*cos-x*sin) }
}

// repeated sets copies of the shape evenly round the origin.
func (s shape) repeated(times int) shape {
	copies := make([]shape, times)
	for i := range copies {
		copies[i] = s.turned(float64(i) / float64(times))
	}
	return union(copies...)
}

func union(shapes ...shape) shape {
	return func(x, y float64) float64 {
		distance := math.Inf(1)
		for _, s := range shapes {
			distance = min(distance, s(x, y))
		}
		return distance
	}
}

func circle(cx, cy, radius float64) shape {
	return func(x, y float64) float64 { return math.Hypot(x-cx, y-cy) - radius }
}

func taper(ax, ay, bx, by, fromWidth, toWidth float64) shape {
	dx, dy := bx-ax, by-ay
	squared := max(dx*dx+dy*dy, 1e-9)
	return func(x, y float64) float64 {
		along := min(max(((x-ax)*dx+(y-ay)*dy)/squared, 0), 1)
		return math.Hypot(x-ax-along*dx, y-ay-along*dy) - (fromWidth+along*(toWidth-fromWidth))/2
	}
}

// stroke joins the points x0, y0, x1, y1 and so on.
func stroke(width float64, xy ...float64) shape {
	var segments []shape
	for ; len(xy) >= 4; xy = xy[2:] {
		segments = append(segments, taper(xy[0], xy[1], xy[2], xy[3], width, width))
	}
	return union(segments...)
}

// polygon fills the outline through the points x0, y0, x1, y1 and so on.
func polygon(xy ...float64) shape {
	closed := slices.Concat(xy, xy[:2])
	edge := stroke(0, closed...)
	return func(x, y float64) float64 {
		distance := edge(x, y)
		for p := closed; len(p) >= 4; p = p[2:] {
			if (p[1] > y) != (p[3] > y) && x < p[0]+(y-p[1])/(p[3]-p[1])*(p[2]-p[0]) {
				distance = -distance
			}
		}
		return distance
	}
}
