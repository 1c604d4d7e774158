package draw

import (
	"image"
	"strings"
	"unicode/utf8"
)

// An Align says which side of its box a text keeps to.
type Align int

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

const ellipsis = "…"

// Text writes one line halfway up a box, and never leaves the box. A line that
// is too wide is made up to a quarter smaller, and then cut short. Text returns
// the width that it used.
func (c *Canvas) Text(box image.Rectangle, text string, size int, align Align, ink Ink) int {
	smallest := size - size/4
	width := measure(text, size)
	for width > box.Dx() && size > smallest {
		size--
		width = measure(text, size)
	}
	if width > box.Dx() {
		text = cutTo(text, size, box.Dx())
		width = measure(text, size)
	}

	// Capitals and digits, which are 0.72 of the size high, are what is centred.
	pen := image.Pt(box.Min.X, (box.Min.Y+box.Max.Y+size*72/100+1)/2)
	switch align {
	case Centre:
		pen.X += (box.Dx() - width) / 2
	case Right:
		pen.X += box.Dx() - width
	}
	for _, char := range text {
		g := glyphs.get(letter{char, size})
		c.stamp(g.stencil, pen, box, ink)
		pen.X += g.advance
	}
	return width
}

func measure(text string, size int) int {
	width := 0
	for _, char := range text {
		width += glyphs.get(letter{char, size}).advance
	}
	return width
}

// cutTo returns as much of a text as fits in a width beside an ellipsis.
func cutTo(text string, size, width int) string {
	width -= measure(ellipsis, size)
	for at, char := range text {
		if width -= glyphs.get(letter{char, size}).advance; width < 0 {
			return strings.TrimSpace(text[:at]) + ellipsis
		}
	}
	return text
}

// shorten returns a text of at most limit characters.
func shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + ellipsis
}
