// Package spheres is a game show for one contender and a gallery of twenty.
// docs/spheres.md has the rules, under the names that the code uses.
package spheres

import (
	"fmt"
	"strconv"

	"turnkeeper/games"
)

// New returns Spheres with its default options.
func New() games.Game { return newGame(defaultOptions()) }

// A game is the options, and the tables that spare play from building strings.
type game struct {
	options

	seats   []string
	picks   []games.Move // by gallery index
	opens   []games.Move // the five single spheres, then the twenty pairs
	goldens []games.Move // by place in the line
}

func newGame(o options) *game {
	g := &game{options: o, seats: []string{"contender"}}
	for seat := games.Seat(1); seat <= gallerySeats; seat++ {
		g.seats = append(g.seats, seatName(seat))
		g.picks = append(g.picks, games.Move("pick "+seatName(seat)))
	}
	for _, main := range letters {
		g.opens = append(g.opens, games.Move("open "+string(main)))
	}
	for _, main := range letters {
		for _, second := range letters {
			if second != main {
				g.opens = append(g.opens, games.Move(fmt.Sprintf("open %c %c", main, second)))
			}
		}
	}
	for _, count := range o.golden {
		for range count {
			g.goldens = append(g.goldens, games.Move("golden "+strconv.Itoa(len(g.goldens)+1)))
		}
	}
	return g
}

func (g *game) Info() games.Info {
	return games.Info{
		Name:         "spheres",
		Title:        "Spheres",
		Pitch:        "One contender, a gallery of twenty, four money ladders, and a golden sphere to say which one pays.",
		RulesVersion: 1,
		Seats:        g.seats,
		MinPlayers:   1,
		Show:         true,
		ShareSeats:   g.shareSeats,
		Switches: []games.Switch{
			{Name: "share_seats", Help: "Deal the gallery round all twenty seats, leaving none to the house"},
		},
		Plans: g.opens,
	}
}

// Start ignores the seats that it is given, since a show always has them all.
func (g *game) Start(_ []games.Seat, dice *games.Dice, story *games.Story) games.State {
	s := &state{
		game:    g,
		Line:    make(digits, 0, len(g.goldens)),
		Marks:   make(digits, len(g.goldens)),
		Spheres: make(digits, gallerySeats*spheresPerSeat),
		Opened:  make([]string, gallerySeats),
		Picks:   make([]games.Seat, 0, gallerySeats),
		Targets: make(digits, 0, gallerySeats),
	}
	for colour, count := range g.golden {
		for range count {
			s.Line = append(s.Line, colour)
		}
	}
	games.Shuffle(dice, s.Line)
	for seat := games.Seat(1); seat <= gallerySeats; seat++ {
		spheres := s.spheresOf(seat)
		for number := range spheres {
			spheres[number] = number
		}
		games.Shuffle(dice, spheres)
	}
	s.Target = dice.Roll(highest)
	s.tellStart(story)
	return s
}

// What a row of a message holds.
const (
	buttonsPerRow  = 5
	entriesPerMenu = 25
)

// maxGoldenButtons is the longest line that the Finale offers as buttons.
const maxGoldenButtons = 4 * buttonsPerRow

func (g *game) Control(move games.Move) games.Control {
	if seat, ok := g.readPick(move); ok {
		return games.Control{Label: seatName(seat), Group: "Pick a " + sectorOf(seat).String() + " seat"}
	}
	if main, second, ok := g.readOpen(move); ok {
		if second == unnamed {
			return games.Control{Label: "Open " + letter(main), Group: "Open a sphere", Alone: "Just " + letter(main) + ", now"}
		}
		return games.Control{
			Label: letter(main) + " then " + letter(second),
			Group: "If " + letter(main) + " holds the 4, a second sphere sets the next target. Tap yours, or leave it to the magic dice.",
			After: g.opens[main],
		}
	}
	if at, ok := g.readGolden(move); ok {
		menu, size := false, buttonsPerRow
		if len(g.goldens) > maxGoldenButtons {
			menu, size = true, entriesPerMenu
		}
		first := at - at%size
		group := fmt.Sprintf("Open a golden sphere: %d to %d", first+1, min(first+size, len(g.goldens)))
		return games.Control{Label: "Golden " + strconv.Itoa(at+1), Group: group, Menu: menu}
	}
	return games.Control{}
}
