package doomsday

import (
	"slices"

	"turnkeeper/games"
)

// A move is dropped once the leader is ahead by more than chance would explain.
const (
	// standardErrors is how far ahead that is.
	standardErrors = 2

	// doubt is added to every spread, so that a few lucky rounds decide nothing.
	doubt = 2 * wholeWin * wholeWin

	// roundsPerPart widens every gap by one part of a wholeWin in so many rounds,
	// so that a contest between equals ends too.
	roundsPerPart = 10
)

// A contest finds which of some moves wins most. It drops a move as soon as
// that is unlikely to beat the leader, so an easy decision takes little work.
type contest struct {
	left   []*entrant
	rounds int
}

// An entrant is a move with its record in a contest.
type entrant struct {
	number int
	move   games.Move
	action action
	latest int   // its share of a wholeWin in the latest round
	wins   int   // the sum of its shares
	spread []int // by another entrant's number, the sum of the squared differences between their shares
}

// newContest gives the first of the moves a start of one win.
func newContest(moves []games.Move) *contest {
	c := &contest{}
	for i, move := range moves {
		c.left = append(c.left, &entrant{number: i, move: move, action: actions[move], spread: make([]int, len(moves))})
	}
	c.left[0].wins = wholeWin
	return c
}

// round scores every move that is left, and drops those that are beaten.
func (c *contest) round(score func(action) int) {
	c.rounds++
	for _, e := range c.left {
		e.latest = score(e.action)
		e.wins += e.latest
	}
	for _, e := range c.left {
		for _, other := range c.left {
			e.spread[other.number] += (e.latest - other.latest) * (e.latest - other.latest)
		}
	}
	leader := c.leader()
	c.left = slices.DeleteFunc(c.left, func(e *entrant) bool {
		gap := leader.wins - e.wins + c.rounds/roundsPerPart
		return e != leader && gap*gap > standardErrors*standardErrors*(leader.spread[e.number]+doubt)
	})
}

func (c *contest) decided() bool { return len(c.left) == 1 }

// leader returns the first of the moves that have won most.
func (c *contest) leader() *entrant {
	return slices.MaxFunc(c.left, func(a, b *entrant) int { return a.wins - b.wins })
}
