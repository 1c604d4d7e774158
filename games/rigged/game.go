// Package rigged is a race round a board, with a wheel that rivals can tamper
// with. docs/rigged.md has the rules, under the names that the code uses.
package rigged

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
)

const (
	colours    = 8
	minPlayers = 2
)

// colour names a seat, as moves and records spell it. Seats are in turn order.
func colour(seat games.Seat) string {
	return [colours]string{"red", "orange", "yellow", "green", "blue", "purple", "pink", "black and white"}[seat]
}

// title is a seat's colour as a name in a sentence.
func title(seat games.Seat) string {
	name := strings.Replace(colour(seat), " white", " White", 1)
	return strings.ToUpper(name[:1]) + name[1:]
}

func emoji(seat games.Seat) string {
	return [colours]string{"🔴", "🟠", "🟡", "🟢", "🔵", "🟣", "🌸", "🎱"}[seat]
}

// The moves that take no victim.
const (
	spinMove   games.Move = "spin"
	switchMove games.Move = "switch"
	deathMove  games.Move = "death"
)

// New returns Rigged! with its default options.
func New() games.Game { return newGame(defaultOptions()) }

// A game is the options, and the tables that follow from them.
type game struct {
	options

	seats    []string
	thefts   []games.Move // by victim
	board    board
	wheels   map[sabotage]wheel
	thievery []int // the Thievery wheel's wedges
}

func newGame(o options) *game {
	g := &game{options: o, board: o.layBoard(), thievery: o.thieveryWheel, wheels: map[sabotage]wheel{
		fair:          o.wheel,
		switchOut:     o.wheel.switchedOut(),
		dealWithDeath: o.wheel.dealtWithDeath(),
	}}
	if g.thievery == nil {
		g.thievery = []int{0, o.prices.Thievery / 2, o.prices.Thievery * 2}
	}
	for seat := range games.Seat(colours) {
		g.seats = append(g.seats, colour(seat))
		g.thefts = append(g.thefts, games.Move("thievery "+colour(seat)))
	}
	return g
}

func (g *game) Info() games.Info {
	pitch := "Race once round the board on a wheel with a skull in it, and spend your coins rigging it for the others."
	if g.wheel.skulls() == 0 {
		pitch = "Race once round the board on the spin of a wheel, and spend your coins rigging it for the others."
	}
	return games.Info{
		Name:         "rigged",
		Title:        "Rigged!",
		Pitch:        pitch,
		RulesVersion: 1,
		Seats:        g.seats,
		MinPlayers:   minPlayers,
		Switches: []games.Switch{
			{Name: "outer_wheel", Help: "Play Rigged 2: an outer wheel multiplies every spin by 0, 1 or 2"},
		},
		Plans: []games.Move{spinMove},
	}
}

func (g *game) Start(seats []games.Seat, _ *games.Dice, story *games.Story) games.State {
	s := &state{game: g, Racers: make([]racer, len(seats)), Turn: seats[0]}
	for i, seat := range seats {
		s.Racers[i] = racer{Seat: seat, Coins: g.startingCoins}
	}
	s.tellStart(story)
	return s
}

func (g *game) Control(move games.Move) games.Control {
	const buttons = "Spin, or rig the wheel"
	switch move {
	case spinMove:
		return games.Control{Label: "Spin", Group: buttons}
	case switchMove:
		return games.Control{Label: fmt.Sprintf("%s (%s)", switchOut.title(), coins(g.prices.Switch)), Group: buttons}
	case deathMove:
		return games.Control{Label: fmt.Sprintf("%s (%s)", dealWithDeath.title(), coins(g.prices.Death)), Group: buttons}
	}
	if victim, ok := g.readTheft(move); ok {
		group := fmt.Sprintf("Thievery (%s): choose a victim", coins(g.prices.Thievery))
		return games.Control{Label: "Steal from " + title(victim), Group: group, Menu: true}
	}
	return games.Control{}
}

func (g *game) readTheft(move games.Move) (victim games.Seat, ok bool) {
	at := slices.Index(g.thefts, move)
	return games.Seat(at), at >= 0
}
