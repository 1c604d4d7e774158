package draw

import "image"

// A stencil is a shape cut into runs of equal cover, so that stamping it costs
// little more than its outline.
type stencil []run

type run struct {
	x, y, length int16
	cover        uint8
}

// newStencil reads the cover, from 0 to 1, of each pixel within bounds.
func newStencil(bounds image.Rectangle, coverAt func(x, y int) float64) stencil {
	var s stencil
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		var last uint8
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			cover := uint8(min(max(coverAt(x, y), 0), 1)*solid + 0.5)
			switch cover {
			case 0:
			case last:
				s[len(s)-1].length++
			default:
				s = append(s, run{x: int16(x), y: int16(y), length: 1, cover: cover})
			}
			last = cover
		}
	}
	return s
}

func (s stencil) weight() int {
	const entry, perRun = 128, 8
	return entry + perRun*cap(s)
}

// stamp paints a stencil with its origin at a point, and nothing outside clip.
func (c *Canvas) stamp(s stencil, at image.Point, clip image.Rectangle, ink Ink) {
	clip = clip.Intersect(c.image.Rect)
	blend := blends.get(ink)
	for _, r := range s {
		x, y := at.X+int(r.x), at.Y+int(r.y)
		from, to := max(x, clip.Min.X), min(x+int(r.length), clip.Max.X)
		if y < clip.Min.Y || y >= clip.Max.Y || from >= to {
			continue
		}
		pixels := c.image.Pix[y*Width+from : y*Width+to]
		if r.cover == solid {
			flood(pixels, ink)
			continue
		}
		for i, under := range pixels {
			pixels[i] = blend[r.cover][under]
		}
	}
}

// flood fills a long run by doubling, since copy moves many bytes at once.
func flood(pixels []uint8, ink Ink) {
	done := min(len(pixels), 16)
	for i := range done {
		pixels[i] = uint8(ink)
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}
