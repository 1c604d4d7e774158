package doomsday

import (
	"image"
	"strconv"

	"turnkeeper/games/draw"
	"turnkeeper/games/text"
)

// drawWell racks the coins by suit and rank, so that what is missing shows too.
func (v view) drawWell(c *draw.Canvas, card image.Rectangle) {
	c.Fill(card, 12, draw.Panel)
	heading := draw.Box(card.Min.X+12, card.Min.Y+6, card.Dx()-24, 28)
	c.Text(heading, "THE WELL", 21, draw.Left, draw.Teal)
	c.Text(heading, text.Count(v.well.count(), "spent coin"), 20, draw.Right, draw.Mist)
	for s := range allSuits.all() {
		rack := draw.Box(card.Min.X+5+int(s)%2*205, card.Min.Y+40+int(s)/2*43, 201, 39)
		at := image.Pt(rack.Min.X+18, draw.Middle(rack).Y)
		c.Fill(rack, 10, draw.Stage)
		c.Icon(s.icon(), at, 25, s.ink())
		at.X += 4
		for rank := range rankCount {
			if at.X += 27; !v.well.has(pieceOf(s, rank)) {
				c.Disc(at, 5, draw.Panel.Shade(2))
				continue
			}
			c.Disc(at, 13, s.ink())
			c.Text(draw.Around(at, 26, 26), strconv.Itoa(rank), 22, draw.Centre, draw.Night)
		}
	}
}

// draw shows each condition as a gauge that brings Doomsday when it is full.
func (o omens) draw(c *draw.Canvas, card image.Rectangle, dealt int) {
	c.Fill(card, 12, draw.Panel)
	row := draw.Box(card.Min.X+12, card.Min.Y+6, card.Dx()-24, 28)
	if o.stranded {
		c.Text(row, "NO TILE CAN BE REACHED", 21, draw.Left, draw.Red.Shade(2))
	} else {
		c.Text(row, "THE GAME ENDS WITH ANY OF", 21, draw.Left, draw.Orange)
	}

	// next writes a condition, and returns the room for its gauge.
	next := func(condition string, met bool) image.Rectangle {
		row = row.Add(image.Pt(0, 29))
		gauge := image.Rect(row.Min.X+136, row.Min.Y+2, row.Max.X, row.Max.Y-1)
		ink := draw.White
		if met {
			ink = draw.Red.Shade(2)
			c.Icon(draw.Skull, image.Pt(gauge.Min.X-14, draw.Middle(row).Y), 22, ink)
		}
		c.Text(draw.Box(row.Min.X, row.Min.Y, 110, row.Dy()), condition, 21, draw.Left, ink)
		return gauge
	}
	drawCountdown(c, next("No coins", o.noCoins()), o.fewestCoins, dealt, "coin")
	drawCountdown(c, next("All face-up", o.allFaceUp()), o.faceDown, pieceCount, "tile")

	gauge := next("3 face-up", o.threeOfASuit())
	for s := range allSuits.all() {
		at := image.Pt(gauge.Min.X+11+int(s)*50, draw.Middle(gauge).Y+1)
		c.Icon(s.icon(), at, 22, s.ink())
		count, ink := draw.Around(at.Add(image.Pt(22, 0)), 20, 26), draw.White
		if o.faceUp[s] >= fatalSuitCount-1 {
			c.Fill(count, 6, draw.Orange)
			ink = draw.Night
		}
		c.Text(count, strconv.Itoa(o.faceUp[s]), 22, draw.Centre, ink)
	}
}

func drawCountdown(c *draw.Canvas, gauge image.Rectangle, left, from int, noun string) {
	c.Fill(gauge, 6, draw.Night)
	c.Fill(draw.Box(gauge.Min.X, gauge.Min.Y, gauge.Dx()*(from-left)/from, gauge.Dy()), 6, draw.Red.Shade(-7))
	c.Text(gauge, text.Count(left, noun)+" to go", 21, draw.Centre, draw.White)
}

func (v view) drawHand(c *draw.Canvas, card image.Rectangle) {
	const radius, pitch = 28, 57
	c.Fill(card, 12, draw.Gold)
	c.Fill(card.Inset(2), 10, draw.Night)
	c.Text(draw.Box(card.Min.X+6, card.Min.Y+10, 76, 26), "YOUR", 21, draw.Centre, draw.Gold)
	c.Text(draw.Box(card.Min.X+6, card.Min.Y+36, 76, 26), "COINS", 21, draw.Centre, draw.Gold)
	at := image.Pt(card.Min.X+86+radius, draw.Middle(card).Y)
	if v.hand == 0 {
		c.Text(card, "No coins left", 22, draw.Centre, draw.Mist)
	}
	for coin := range v.hand.all() {
		c.Disc(at, radius, coin.suit().ink().Shade(-4))
		c.Disc(at, radius-2, coin.suit().ink())
		coin.drawUpright(c, at.Add(image.Pt(0, 1)), 26, draw.Night)
		at.X += pitch
	}
}
