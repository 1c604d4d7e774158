package spheres

import (
	"slices"

	"turnkeeper/games"
)

// A state is one contender's game. Its exported fields are the saved form.
type state struct {
	game *game

	Line  digits `json:"line"`  // the sector in each golden sphere
	Marks digits `json:"marks"` // what has become of each golden sphere
	Next  int    `json:"next"`  // the place in the line of the next one to open

	Spheres digits   `json:"spheres"` // each gallery seat's numbers, A to E
	Opened  []string `json:"opened"`  // each gallery seat's opened letters, main first

	Rungs  [sectors]int `json:"rungs"`
	Target int          `json:"target"`
	Seat   games.Seat   `json:"seat"`             // who decides
	Chosen int          `json:"chosen,omitempty"` // the number of the Finale's golden sphere

	// The turns in order, for the review. Earlier releases did not save them.
	Picks   []games.Seat `json:"picks,omitempty"`
	Targets digits       `json:"targets,omitempty"` // that each pick had to beat
}

// A mark is what has become of a golden sphere. Its values are saved.
type mark int

const (
	closed  mark = iota
	skipped      // still closed, and still in the game
	opened       // out of the game
)

// A phase is the kind of decision that is open.
type phase int

const (
	picking phase = iota
	opening
	finale
	over
)

func (s *state) phase() phase {
	switch {
	case s.Chosen != 0:
		return over
	case s.Seat != games.Contender:
		return opening
	case s.cashCanBeWon():
		return picking
	default:
		return finale
	}
}

// cashCanBeWon reports whether some sector has both a golden sphere and an unpicked seat.
func (s *state) cashCanBeWon() bool {
	left := s.goldenLeft()
	for seat := games.Seat(1); seat <= gallerySeats; seat++ {
		if left[sectorOf(seat)] > 0 && !s.picked(seat) {
			return true
		}
	}
	return false
}

// goldenLeft counts each sector's golden spheres that are still in the game.
func (s *state) goldenLeft() (left [sectors]int) {
	for at, colour := range s.Line {
		if s.inGame(at) {
			left[colour]++
		}
	}
	return left
}

func (s *state) inGame(at int) bool { return mark(s.Marks[at]) != opened }

func (s *state) picked(seat games.Seat) bool { return seat == s.Seat || s.Opened[seat-1] != "" }

// turns counts the seats that have opened a sphere.
func (s *state) turns() (turns int) {
	for _, named := range s.Opened {
		if named != "" {
			turns++
		}
	}
	return turns
}

func (s *state) spheresOf(seat games.Seat) []int {
	return s.Spheres[int(seat-1)*spheresPerSeat:][:spheresPerSeat]
}

// shows returns the money on a sector's ladder.
func (s *state) shows(c sector) int { return s.game.ladders[c].shows(s.Rungs[c]) }

// paying returns the sector in the Finale's golden sphere.
func (s *state) paying() sector { return sector(s.Line[s.Chosen-1]) }

func (s *state) Decision() (games.Decision, bool) {
	return games.Decision{Seat: s.Seat}, s.Chosen == 0
}

func (s *state) Auto(dice *games.Dice) games.Move { return games.Choose(dice, s.Moves()) }

func (s *state) Plan(move games.Move) games.PlanFit {
	if s.phase() == opening && slices.Contains(s.game.opens, move) {
		return games.PlanPlays
	}
	return games.PlanWaits
}

func (s *state) Playing(seat games.Seat) bool {
	if s.Chosen != 0 || seat < games.Contender || seat > gallerySeats {
		return false
	}
	return seat == games.Contender || s.Opened[seat-1] == ""
}

func (s *state) Result() games.Result {
	if s.Chosen == 0 {
		return games.Result{}
	}
	payoff, remaining := s.shows(s.paying()), 0
	for _, left := range s.goldenLeft() {
		remaining += left
	}
	result := games.Result{
		Standings: []games.Standing{{Seat: games.Contender, Place: 1, Score: payoff}},
		Winnings:  payoff,
		Measures:  map[string]float64{"turns": float64(s.turns()), "finale_spheres": float64(remaining), "payoff": float64(payoff)},
	}
	if payoff > 0 {
		result.Winners = []games.Seat{games.Contender}
	}
	return result
}
