package rigged

import (
	"cmp"
	"image"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/draw"
)

const (
	pawnRadius = 17
	pawnPitch  = 2*pawnRadius + 3 // between pawns on one square
	groupPitch = pawnPitch + 8    // between pawns on different squares
)

// drawPawn marks each colour with its initial, so that none is known by colour alone.
func drawPawn(c *draw.Canvas, centre image.Point, seat games.Seat) {
	initial := [...]string{"R", "O", "Y", "G", "B", "Pu", "Pk", ""}[seat]
	c.Disc(centre, pawnRadius, inkOf(seat))
	if initial == "" {
		c.Wedge(centre, pawnRadius-2, 0.125, 0.625, draw.Night)
	}
	c.Text(draw.Around(centre, 2*pawnRadius, 2*pawnRadius), initial, 28-4*len(initial), draw.Centre, draw.Night)
}

func inkOf(seat games.Seat) draw.Ink {
	return [...]draw.Ink{draw.Red, draw.Orange, draw.Yellow, draw.Green, draw.Blue, draw.Purple, draw.Pink, draw.White}[seat]
}

// drawPawns stands the pawns beside their squares, where they hide neither a
// tile nor each other. Those on one square share a tray that points to it.
// A finisher has left the ring, and is only in the roster.
func (v view) drawPawns(c *draw.Canvas, track ring) {
	pawns := track.placePawns(slices.DeleteFunc(slices.Clone(v.racers), v.finished))
	first := 0
	for i, p := range pawns {
		rim := v.rim(p.racer)
		c.Disc(p.at, pawnRadius+3, rim)
		if i+1 < len(pawns) && pawns[i+1].Square == p.Square {
			c.Line(p.at, pawns[i+1].at, pawnRadius+8, pawnRadius+8, rim)
			continue
		}
		root := track.lane().at(min(max(p.home, pawns[first].along), p.along))
		c.Line(root, nearestIn(track.box(p.Square).Inset(7), track.lane().at(p.home)), 2*pawnRadius, 2, rim)
		first = i + 1
	}
	for _, p := range pawns {
		c.Disc(p.at, pawnRadius+1, draw.Night)
		if p.Dead {
			c.Icon(draw.Skull, p.at, 27, inkOf(p.Seat))
		} else {
			drawPawn(c, p.at, p.Seat)
		}
	}
}

func (v view) rim(r racer) draw.Ink {
	if slices.ContainsFunc(v.racers, func(other racer) bool { return other.Square == r.Square && !other.Dead }) {
		return draw.White
	}
	return draw.Dim
}

// A placedPawn has two distances along the lane: its square's, and its own.
type placedPawn struct {
	racer
	home, along int
	at          image.Point
}

// placePawns starts each pawn level with its square, and then lets neighbours
// push each other along the lane until all have room.
func (r ring) placePawns(racers []racer) []placedPawn {
	lane := r.lane()
	pawns := make([]placedPawn, len(racers))
	for i, racer := range racers {
		home := lane.along(draw.Middle(r.box(racer.Square)))
		if home == 0 && racer.Square > r.down {
			home = lane.length()
		}
		pawns[i] = placedPawn{racer: racer, home: home, along: home}
	}
	slices.SortStableFunc(pawns, func(a, b placedPawn) int { return cmp.Compare(a.Square, b.Square) })

	for crowded := true; crowded; {
		crowded = false
		for i := range pawns {
			a, b := &pawns[i], &pawns[(i+1)%len(pawns)]
			ahead, pitch := b.along-a.along, groupPitch
			if i == len(pawns)-1 {
				ahead += lane.length()
			}
			if a.Square == b.Square {
				pitch = pawnPitch
			}
			// Round a corner, two pawns are nearer than the lane between them is long.
			apart := lane.at(b.along).Sub(lane.at(a.along))
			if ahead < pitch || ahead < 2*pitch && apart.X*apart.X+apart.Y*apart.Y < pitch*pitch {
				a.along, b.along, crowded = a.along-1, b.along+1, true
			}
		}
	}
	for i := range pawns {
		pawns[i].at = lane.at(pawns[i].along)
	}
	return pawns
}

// A lane is the line on which pawns stand, measured as they race.
type lane struct{ image.Rectangle }

func (r ring) lane() lane { return lane{r.outside.Inset(ringDepth + laneWidth/2 + 1)} }

func (l lane) length() int { return 2 * (l.Dx() + l.Dy()) }

func (l lane) at(along int) image.Point {
	along = (along + l.length()) % l.length()
	if back := along - l.length()/2; back >= 0 {
		return l.Max.Add(l.Min).Sub(l.at(back))
	}
	return l.Min.Add(image.Pt(max(along-l.Dy(), 0), min(along, l.Dy())))
}

// along measures the place on the lane that is nearest to a point outside it.
func (l lane) along(outside image.Point) int {
	p := nearestIn(l.Rectangle, outside).Sub(l.Min)
	if p.X == 0 || p.Y == l.Dy() {
		return p.X + p.Y
	}
	return l.length() - p.X - p.Y
}

func nearestIn(box image.Rectangle, p image.Point) image.Point {
	return image.Pt(min(max(p.X, box.Min.X), box.Max.X), min(max(p.Y, box.Min.Y), box.Max.Y))
}
