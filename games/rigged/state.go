package rigged

import (
	"slices"

	"turnkeeper/games"
)

// A state is one race. Its exported fields are the saved form.
type state struct {
	game *game

	Racers   []racer    `json:"racers"` // in turn order
	Turn     games.Seat `json:"turn"`
	Sabotage sabotage   `json:"sabotage,omitempty"`
	Last     outcome    `json:"last,omitzero"`
	Tally    tally      `json:"tally,omitzero"`
}

// A racer is a pawn and its purse.
type racer struct {
	Seat   games.Seat `json:"seat"`
	Square int        `json:"square,omitempty"` // the number of squares, once finished
	Coins  int        `json:"coins,omitempty"`
	Place  int        `json:"place,omitempty"` // 0 while racing
	Dead   bool       `json:"dead,omitempty"`
}

func (r racer) racing() bool { return r.Place == 0 }

// An outcome is what came of a move.
type outcome struct {
	Seat  games.Seat `json:"seat"`
	Verb  string     `json:"verb"`            // spin, thievery, switch or death; "" before the first move
	Coins int        `json:"coins,omitempty"` // collected or stolen

	// Of a spin:
	Under      sabotage `json:"under,omitempty"` // what had been done to the wheel
	Wedge      wedge    `json:"wedge,omitempty"`
	Multiplier int      `json:"multiplier,omitempty"` // 1 without the outer wheel
	From       int      `json:"from,omitempty"`
	To         int      `json:"to,omitempty"`
	Springs    int      `json:"springs,omitempty"`

	// Of Thievery:
	Victim games.Seat `json:"victim,omitempty"`
	Loot   int        `json:"loot,omitempty"` // what its wheel showed, which the victim may not have had
}

// A tally counts the moves made.
type tally struct {
	Spins    int `json:"spins,omitempty"`
	Thefts   int `json:"thefts,omitempty"`
	Switches int `json:"switches,omitempty"`
	Deals    int `json:"deals,omitempty"`
}

func (t tally) moves() int { return t.Spins + t.Thefts + t.Switches + t.Deals }

// racer returns the racer in a seat, or nil if that colour is not in the game.
func (s *state) racer(seat games.Seat) *racer {
	for i := range s.Racers {
		if s.Racers[i].Seat == seat {
			return &s.Racers[i]
		}
	}
	return nil
}

func (s *state) over() bool { return !s.Playing(s.Turn) }

func (s *state) Playing(seat games.Seat) bool {
	r := s.racer(seat)
	return r != nil && r.racing()
}

func (s *state) Decision() (games.Decision, bool) { return games.Decision{Seat: s.Turn}, !s.over() }

// Auto spins: the magic dice never buy.
func (s *state) Auto(*games.Dice) games.Move { return spinMove }

func (s *state) Plan(move games.Move) games.PlanFit {
	switch {
	case move != spinMove || s.over():
		return games.PlanWaits
	case s.Sabotage != fair:
		return games.PlanYields
	default:
		return games.PlanPlays
	}
}

// Result scores each racer by the square that they reached.
func (s *state) Result() games.Result {
	if !s.over() {
		return games.Result{}
	}
	var deaths, finishers float64
	standings := make([]games.Standing, len(s.Racers))
	for _, r := range s.Racers {
		standings[r.Place-1] = games.Standing{Seat: r.Seat, Place: r.Place, Score: r.Square}
		if r.Dead {
			deaths++
		} else if r.Square == s.game.squares {
			finishers++
		}
	}
	t := s.Tally
	return games.Result{
		Winners:   []games.Seat{standings[0].Seat},
		Standings: standings,
		Measures: map[string]float64{
			"turns":           float64(t.moves()),
			"deaths":          deaths,
			"finishers":       finishers,
			"thievery":        float64(t.Thefts),
			"switch_out":      float64(t.Switches),
			"deal_with_death": float64(t.Deals),
		},
	}
}

// freePlaces returns the best and the worst place that nobody has taken. They
// are the same when one racer is left.
func (s *state) freePlaces() (best, worst int) {
	taken := func(place int) bool {
		return slices.ContainsFunc(s.Racers, func(r racer) bool { return r.Place == place })
	}
	best, worst = 1, len(s.Racers)
	for taken(best) {
		best++
	}
	for taken(worst) {
		worst--
	}
	return best, worst
}
