package doomsday

import (
	"image"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/draw"
	"turnkeeper/games/internal/words"
	"turnkeeper/games/text"
)

const (
	cardGap       = 6
	neutralHeight = 44
	safeHeight    = 52
)

// drawSides gives each True Neutral a line, and shares the rest among the players.
func (v view) drawSides(c *draw.Canvas, room image.Rectangle, names games.Names) {
	neutrals := (v.pawns &^ v.players).count()
	height := (room.Dy()+cardGap-neutrals*(neutralHeight+cardGap))/v.players.count() - cardGap
	for who := range v.pawns.all() {
		card := draw.Box(room.Min.X, room.Min.Y, room.Dx(), neutralHeight)
		if v.players.has(who) {
			card.Max.Y = card.Min.Y + height
			v.drawSide(c, card, who, words.DrawnHolder(names, who.seat()))
		} else {
			c.Fill(card, 12, draw.Panel.Shade(-2))
			c.Text(image.Rect(card.Min.X+50, card.Min.Y, card.Max.X, card.Max.Y), who.title()+" · True Neutral", 22, draw.Left, draw.Mist)
		}
		v.drawPawn(c, who, card.Min.Add(image.Pt(25, 23)), pawnRadius-1)
		room.Min.Y = card.Max.Y + cardGap
	}
}

// drawSide frames the card of whoever must decide, or has won.
func (v view) drawSide(c *draw.Canvas, card image.Rectangle, who suit, name string) {
	side, frame := v.sides[who], draw.Panel
	heading := image.Rect(card.Min.X+50, card.Min.Y+5, card.Max.X-12, card.Min.Y+41)
	won := v.step == stepOver && v.verdict.winners.has(who)
	if won {
		frame = draw.Gold
	} else if v.step != stepOver && who == v.decider {
		frame = draw.White
	}
	c.Fill(card, 12, frame)
	c.Fill(card.Inset(3), 9, draw.Panel)

	heading.Max.X -= c.Text(heading, strconv.Itoa(side.score), 30, draw.Right, draw.Gold) + 6
	heading.Max.X -= c.Text(heading.Add(image.Pt(0, 3)), "score", 20, draw.Right, draw.Mist) + 10
	if won {
		c.Icon(draw.Star, image.Pt(heading.Max.X-12, card.Min.Y+24), 26, draw.Gold)
		heading.Max.X -= 30
	}
	heading.Min.X += c.Text(heading, who.title(), 22, draw.Left, who.ink()) + 8
	c.Text(heading, name, 22, draw.Left, draw.White)

	shelf := image.Rect(card.Min.X+70, card.Min.Y+42, card.Max.X-6, card.Max.Y-5)
	purse := draw.Box(card.Min.X+6, draw.Middle(shelf).Y-26, 58, 28)
	count, unit, _ := strings.Cut(text.Count(side.coins, "coin"), " ")
	c.Text(purse, count, 26, draw.Centre, draw.White)
	c.Text(purse.Add(image.Pt(0, 22)), unit, 20, draw.Centre, draw.Mist)
	side.drawSafeTiles(c, shelf)
}

// drawSafeTiles shows a face-down safe tile, which is public too, in the
// dark of a tile's back.
func (s side) drawSafeTiles(c *draw.Canvas, shelf image.Rectangle) {
	const perRow = 6
	safe := s.armed | s.spent
	c.Fill(shelf, 8, draw.Stage)
	if safe == 0 {
		c.Text(shelf, "no tiles yet", 20, draw.Centre, draw.Dim.Shade(2))
		return
	}
	rows := min((safe.count()+perRow-1)/perRow, max(shelf.Dy()/safeHeight, 1))
	columns := max((safe.count()+rows-1)/rows, perRow)
	pitch, top := (shelf.Dx()-2)/columns, draw.Middle(shelf).Y-rows*safeHeight/2
	n := 0
	for tile := range safe.all() {
		box := draw.Box(shelf.Min.X+3+n%columns*pitch, top+1+n/columns*safeHeight, pitch-3, safeHeight-2)
		face, ink := tile.suit().ink(), draw.Night
		if s.spent.has(tile) {
			face, ink = tileBack, face.Shade(3)
		}
		c.Fill(box, 6, face)
		tile.drawUpright(c, draw.Middle(box).Add(image.Pt(0, 1)), 24, ink)
		n++
	}
}
