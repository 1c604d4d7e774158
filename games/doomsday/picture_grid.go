package doomsday

import (
	"image"
	"strconv"

	"turnkeeper/games/draw"
)

const (
	cellPitch  = 78
	cellSize   = cellPitch - 4
	rulerDepth = 30
	pawnRadius = 17

	tileBack = draw.Slate + 2
)

func (q square) box() image.Rectangle {
	return draw.Box(pictureMargin+rulerDepth+q.column()*cellPitch, boardTop+rulerDepth+q.row()*cellPitch, cellSize, cellSize)
}

func (v view) drawGrid(c *draw.Canvas) {
	for n := range square(boardSize) {
		diagonal := n * (boardSize + 1)
		box, name := diagonal.box(), diagonal.String()
		c.Text(draw.Box(box.Min.X, boardTop, cellSize, rulerDepth-2), name[:1], 24, draw.Centre, draw.Mist)
		c.Text(draw.Box(pictureMargin, box.Min.Y, rulerDepth-4, cellSize), name[1:], 24, draw.Centre, draw.Mist)
	}
	for at := range square(squareCount) {
		v.drawCell(c, at)
	}
	for at := range square(squareCount) {
		v.drawPawns(c, at)
	}
}

func (v view) pawnsOn(at square) (here suits) {
	for who := range v.pawns.all() {
		if v.sides[who].pawn == at {
			here |= only(who)
		}
	}
	return here
}

// drawCell keeps a tile's lower half free for any pawns. A tile in reach is
// framed, and if there is room it carries the name by which it is chosen.
func (v view) drawCell(c *draw.Canvas, at square) {
	box, cell, crowded, inReach := at.box(), v.grid[at], v.pawnsOn(at) != 0, v.reach.has(at)
	centre, face := draw.Middle(box), draw.Middle(box)
	if crowded || inReach && cell.shows == faceUpTile {
		face.Y -= 16
	}
	if inReach || v.tile != noPiece && cell.tile == v.tile {
		c.Fill(box.Inset(-1), 11, draw.Gold)
		box = box.Inset(3)
		c.Fill(box, 7, draw.Night)
		box = box.Inset(1)
	}

	switch cell.shows {
	case theWell:
		c.Disc(centre, cellSize/2, draw.Teal.Shade(-4))
		c.Disc(centre, cellSize/2-4, draw.Teal.Shade(-10))
		c.Disc(centre, cellSize/2-8, draw.Night)
		c.Text(box, "Well", 22, draw.Centre, draw.Teal)
	case gap:
		c.Fill(box, 8, draw.Night)
	case faceDownTile:
		c.Fill(box, 7, tileBack)
		if inReach {
			c.Text(draw.Around(face, cellSize, 36), at.String(), 30, draw.Centre, draw.Gold.Shade(2))
			return
		}
		// The back of a piecepack tile is quartered.
		c.Fill(draw.Around(centre, 2, cellSize-12), 0, draw.Slate.Shade(-1))
		c.Fill(draw.Around(centre, cellSize-12, 2), 0, draw.Slate.Shade(-1))
	case faceUpTile:
		c.Fill(box, 7, cell.tile.suit().ink())
		c.Icon(cell.tile.suit().icon(), face.Sub(image.Pt(13, 0)), 32, draw.Night)
		c.Text(draw.Around(face.Add(image.Pt(18, 0)), 26, 36), strconv.Itoa(cell.tile.rank()), 36, draw.Centre, draw.Night)
		if inReach && !crowded {
			tag := draw.Around(centre.Add(image.Pt(0, 18)), 50, 26)
			c.Fill(tag, 8, draw.Night)
			c.Text(tag, at.String(), 23, draw.Centre, draw.Gold.Shade(2))
		}
	}
}

// drawPawns stands a square's pawns as large as there is room for: in a row
// under anything that must be read, and otherwise in the middle.
func (v view) drawPawns(c *draw.Canvas, at square) {
	here, middle := v.pawnsOn(at), draw.Middle(at.box())
	radius, pitch, perRow := pawnRadius, 2*pawnRadius+2, 2
	switch {
	case v.grid[at].shows == faceUpTile || v.reach.has(at):
		middle.Y += 19
		if perRow = here.count(); perRow > 2 {
			radius, pitch = 14, 33-2*perRow
		}
	case here.count() == 1:
		radius, perRow = pawnRadius+6, 1
	case here.count() > perRow:
		middle.Y -= pitch / 2
	}
	n := 0
	for who := range here.all() {
		v.drawPawn(c, who, middle.Add(image.Pt((2*(n%perRow)+1-perRow)*pitch/2, n/perRow*pitch)), radius)
		n++
	}
}

// drawPawn is a dark disc, unlike any tile or coin. The pawn in play is white,
// and a True Neutral's has a grey rim.
func (v view) drawPawn(c *draw.Canvas, who suit, centre image.Point, radius int) {
	rim, face, ink := draw.White, draw.Night, who.ink()
	if !v.players.has(who) {
		rim = draw.Dim.Shade(3)
	}
	if who == v.turn && v.step != stepOver {
		rim, face, ink = draw.White, draw.White, who.ink().Shade(-6)
	}
	c.Disc(centre, radius+2, draw.Night)
	c.Disc(centre, radius, rim)
	c.Disc(centre, radius-2, face)
	c.Icon(who.icon(), centre, radius*4/3, ink)
}
