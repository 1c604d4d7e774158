package spheres

import (
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/spheres/internal/adviser"
)

// A pastPick is a seat, and what the contender knew when they picked it.
type pastPick struct {
	seat   games.Seat
	studio adviser.Studio
}

// history plays the game's turns again, to list its picks. It returns none for a
// game that was begun by a release that did not save their order.
func (s *state) history() []pastPick {
	if len(s.Picks) < s.turns() {
		return nil
	}
	again := &state{game: s.game, Line: s.Line, Marks: make(digits, len(s.Line)), Spheres: s.Spheres, Opened: make([]string, gallerySeats)}
	picks := make([]pastPick, len(s.Picks))
	for turn, seat := range s.Picks {
		again.Target = s.Targets[turn]
		picks[turn] = pastPick{seat, again.view().studio()}

		// The last letter is the second sphere, if one was needed, so no dice are.
		named := s.Opened[seat-1]
		again.Seat = seat
		again.open(strings.IndexByte(letters, named[0]), strings.IndexByte(letters, named[len(named)-1]), nil)
	}
	return picks
}
