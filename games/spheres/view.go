package spheres

import (
	"slices"
	"strings"

	"turnkeeper/games"
)

// unseen stands in a view for the contents of a sealed sphere.
const unseen = -1

// A view is the Mega Monitor. Nobody knows more than the channel does, so
// every viewer has the same one.
type view struct {
	title    string // a host's own, or ""
	phase    phase
	deciding games.Seat // games.Public once the game is over
	target   int
	sectors  [sectors]sectorView
	prizes   prizes
	line     []goldenView // golden sphere n is line[n-1]

	// Once the game is over:
	paying sector
	payoff int
	picks  []pastPick // none if their order is unknown
}

type sectorView struct {
	ladder ladder
	rung   int // the lit rung, from 1; 0 is the floor
	golden int // its golden spheres still in the game, the Finale's among them
	odds   int // its chance of being drawn in the Finale, in per cent
	seats  [seatsPerSector]seatView
}

type seatView struct {
	seat    games.Seat
	picked  bool                 // true also while it is deciding
	opened  [spheresPerSeat]bool // opened in play, A to E
	numbers [spheresPerSeat]int  // unseen until opened, or until the game is over
}

type goldenView struct {
	mark   mark
	colour sector // unseen until opened, or until the game is over
	next   bool   // next in line; none is once the line has stopped
	chosen bool   // opened in the Finale
}

func (s *state) View(games.Seat) games.View { return s.view() }

func (s *state) view() view {
	v := view{phase: s.phase(), deciding: s.Seat, target: s.Target, prizes: s.game.prizes, paying: unseen}
	if v.phase == over {
		v.deciding, v.paying, v.payoff = games.Public, s.paying(), s.shows(s.paying())
		v.picks = s.history()
	}

	moving := (v.phase == picking || v.phase == opening) && s.coloursLeft() > 1
	remaining := 0
	for at, colour := range s.Line {
		golden := goldenView{mark: mark(s.Marks[at]), colour: unseen, next: moving && at == s.Next, chosen: at+1 == s.Chosen}
		if golden.mark == opened || v.phase == over {
			golden.colour = sector(colour)
		}
		if golden.mark != opened {
			remaining++
		}
		v.line = append(v.line, golden)
	}

	// A closed golden sphere is as likely to be any one colour as its neighbour
	// is, so a sector's share of them is its exact chance, however play goes on.
	for c, left := range s.goldenLeft() {
		v.sectors[c] = sectorView{ladder: s.game.ladders[c], rung: s.Rungs[c], golden: left, odds: percent(left, remaining)}
		for n := range seatsPerSector {
			v.sectors[c].seats[n] = s.viewSeat(sector(c).seat(n))
		}
	}
	return v
}

func (s *state) viewSeat(seat games.Seat) seatView {
	v := seatView{seat: seat, picked: s.picked(seat)}
	for sphere, number := range s.spheresOf(seat) {
		v.opened[sphere], v.numbers[sphere] = strings.Contains(s.Opened[seat-1], letter(sphere)), unseen
		if v.opened[sphere] || s.Chosen != 0 {
			v.numbers[sphere] = number
		}
	}
	return v
}

// toBeat returns the chance, in per cent, that a main sphere beats the target.
func (v view) toBeat() int { return percent(highest-v.target, spheresPerSeat) }

// oneColourLeft reports whether the golden line has stopped for want of a second colour.
func (v view) oneColourLeft() bool {
	left := len(v.remaining(unseen))
	return slices.ContainsFunc(v.sectors[:], func(sec sectorView) bool { return sec.golden == left })
}

// shows returns the money on the sector's ladder.
func (c sectorView) shows() int { return c.ladder.shows(c.rung) }

// next returns the money on the rung above. Only a sector with a seat still to play has one.
func (c sectorView) next() int { return c.ladder.shows(c.rung + 1) }

// percent rounds a share to the nearest whole per cent.
func percent(part, whole int) int { return (200*part + whole) / (2 * whole) }
