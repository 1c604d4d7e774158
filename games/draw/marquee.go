package draw

import "image"

// Marquee paints a title as a sign framed by light bulbs, the mark that every
// game's picture carries.
func (c *Canvas) Marquee(box image.Rectangle, title string) {
	const frame, pitch = 12, 17
	c.Fill(box, frame, Gold.Shade(-9))
	c.Fill(box.Inset(frame-1), 4, Night)

	bulbs := box.Inset(frame / 2)
	bulb := func(x, y int) {
		c.Disc(image.Pt(x, y), 4, Gold.Shade(-2))
		c.Disc(image.Pt(x, y), 3, Gold.Shade(6))
	}
	across, down := max(bulbs.Dx()/pitch, 1), max(bulbs.Dy()/pitch, 1)
	for i := range across + 1 {
		x := bulbs.Min.X + i*bulbs.Dx()/across
		bulb(x, bulbs.Min.Y)
		bulb(x, bulbs.Max.Y)
	}
	for i := 1; i < down; i++ {
		y := bulbs.Min.Y + i*bulbs.Dy()/down
		bulb(bulbs.Min.X, y)
		bulb(bulbs.Max.X, y)
	}
	c.Text(box.Inset(frame+2), title, 28, Centre, Gold)
}
