package rigged

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"turnkeeper/games"
	"turnkeeper/games/draw"
	"turnkeeper/games/internal/words"
)

const (
	rosterHeading = 24
	shortRow      = 49
	tallRow       = 84
	pricesHeight  = 138
)

// listed returns the racers in turn order, or by place once the race is over.
func (v view) listed() []racer {
	racers := slices.Clone(v.racers)
	if v.over {
		slices.SortFunc(racers, func(a, b racer) int { return cmp.Compare(a.Place, b.Place) })
	}
	return racers
}

// drawRoster lists the racers, and under them the prices if there is room.
func (v view) drawRoster(c *draw.Canvas, room image.Rectangle, names games.Names) {
	heading := "square"
	if v.over {
		heading = "place"
	}
	c.Text(draw.Box(room.Max.X-140, room.Min.Y-4, 80, rosterHeading), heading, 18, draw.Centre, draw.Mist)
	c.Text(draw.Box(room.Max.X-60, room.Min.Y-4, 58, rosterHeading), "coins", 18, draw.Centre, draw.Mist)
	room.Min.Y += rosterHeading
	if !v.over && room.Dy()-pricesHeight >= len(v.racers)*shortRow {
		v.drawPrices(c, draw.Box(room.Min.X, room.Max.Y-pricesHeight, room.Dx(), pricesHeight))
		room.Max.Y -= pricesHeight + 6
	}
	step := min(room.Dy()/len(v.racers), tallRow)
	for i, r := range v.listed() {
		v.drawRacer(c, draw.Box(room.Min.X, room.Min.Y+i*step+4, room.Dx(), step-4), r, words.DrawnHolder(names, r.Seat))
	}
}

// drawRacer inverts the row of whoever is to play.
func (v view) drawRacer(c *draw.Canvas, row image.Rectangle, r racer, name string) {
	card, ink, purse := draw.Panel, draw.White, draw.Gold
	switch {
	case r.Seat == v.turn:
		card, ink, purse = draw.White, draw.Night, draw.Night
	case r.Place == 1:
		card, ink, purse = draw.Gold, draw.Night, draw.Night
	case r.Dead:
		card, ink, purse = draw.Night, draw.Dim.Shade(3), draw.Dim.Shade(3)
	}
	c.Fill(row, 12, card)
	pawn := image.Pt(row.Min.X+24, draw.Middle(row).Y)
	c.Disc(pawn, pawnRadius+2, draw.Night)
	drawPawn(c, pawn, r.Seat)

	standing := strconv.Itoa(r.Square)
	if !r.racing() {
		standing = ordinal(r.Place)
	}
	// The colour has a line to itself, since the longest needs the row's whole width.
	upper := draw.Box(row.Min.X+50, pawn.Y-23, row.Dx()-54, 26)
	lower := draw.Box(upper.Min.X, upper.Max.Y-2, upper.Dx(), 22)
	c.Text(draw.Box(upper.Min.X, upper.Min.Y, row.Dx()-176, upper.Dy()), cmp.Or(name, "a player"), 24, draw.Left, ink)
	c.Text(draw.Box(row.Max.X-125, upper.Min.Y, 50, upper.Dy()), standing, 26, draw.Centre, ink)
	c.Text(draw.Box(row.Max.X-60, upper.Min.Y, 56, upper.Dy()), draw.Number(r.Coins, 4), 26, draw.Centre, purse)
	c.Text(lower, title(r.Seat), 20, draw.Left, ink)
	if r.Dead {
		c.Text(lower.Sub(image.Pt(6, 0)), "out", 20, draw.Right, ink)
	} else if v.finished(r) {
		c.Text(lower.Sub(image.Pt(6, 0)), "finished", 20, draw.Right, ink)
	}
}

// drawPrices dims the sabotages that a sabotaged wheel rules out.
func (v view) drawPrices(c *draw.Canvas, card image.Rectangle) {
	c.Fill(card, 12, draw.Panel)
	row := draw.Box(card.Min.X+14, card.Min.Y+6, card.Dx()-28, 31)
	c.Text(row, "SABOTAGE", 20, draw.Left, draw.Gold)
	offer := func(name string, price int, onSale bool) {
		row = row.Add(image.Pt(0, row.Dy()))
		ink, cost, tag := draw.White, draw.Gold, draw.Number(price, 6)
		if !onSale {
			ink, cost, tag = draw.Dim, draw.Dim, "not now"
		}
		c.Text(row, name, 22, draw.Left, ink)
		c.Text(row, tag, 22, draw.Right, cost)
	}
	offer("Thievery", v.prices.Thievery, true)
	offer(switchOut.title(), v.prices.Switch, v.sabotage == fair)
	offer(dealWithDeath.title(), v.prices.Death, v.sabotage == fair)
}
