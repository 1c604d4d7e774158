package rigged

import (
	"slices"

	"turnkeeper/games"
)

// maxForecasts bounds a search. The house's present turn, which is always searched, takes at most 243.
const maxForecasts = 2000

// A search finds the house's chance of the best free place. It tries each of the
// house's moves and each result of the wheels for some rounds, with the rivals
// spinning, and leaves the rest of the race to a forecast.
type search struct {
	*forecast

	seat  games.Seat // the house's
	place int        // the one that it plays for
}

func newSearch(s *state) *search {
	place, _ := s.freePlaces()
	return &search{forecast: newForecast(s.game), seat: s.Turn, place: place}
}

// depth is how many of the house's turns can be searched within maxForecasts. It is at least one.
func (h *search) depth(s *state) int {
	spins := len(h.spinners[dealWithDeath].shares) // no wheel has more kinds of result
	turn := spins + len(s.game.thievery) + 2       // with a 5 Switch Out and a Deal with Death
	forecasts := turn
	for depth := 1; ; depth++ {
		for _, r := range s.Racers {
			if r.Seat == h.seat {
				forecasts *= turn
			} else if r.racing() {
				forecasts *= spins
			}
			if forecasts > maxForecasts {
				return depth
			}
		}
	}
}

// best returns the house's best move and its chance, searching depth turns of
// the house's. A sabotage must beat a spin by more than the forecast's error, and
// only the richest rival is worth robbing.
func (h *search) best(s *state, depth int) (best games.Move, most chance) {
	best, most = spinMove, h.spin(s, depth-1)
	consider := func(move games.Move, c chance) {
		if c > most+negligible {
			best, most = move, c
		}
	}
	var theft games.Move
	var victim *racer
	for _, move := range s.Moves() {
		if seat, ok := s.game.readTheft(move); ok {
			if victim == nil || s.racer(seat).Coins > victim.Coins {
				theft, victim = move, s.racer(seat)
			}
		} else if move != spinMove {
			consider(move, h.after(s, depth-1, func(next *state, r *racer) { next.rig(r, sabotage(move)) }))
		}
	}
	if victim != nil {
		consider(theft, h.steal(s, depth-1, victim.Seat))
	}
	return best, most
}

func (h *search) spin(s *state, depth int) (sum chance) {
	spinner := h.spinners[s.Sabotage]
	for _, share := range spinner.shares {
		sum += chance(share.count) * h.after(s, depth, func(next *state, r *racer) { next.land(r, share.wedge, 1) })
	}
	return sum / spinner.wedges
}

func (h *search) steal(s *state, depth int, victim games.Seat) (sum chance) {
	for _, loot := range s.game.thievery {
		sum += h.after(s, depth, func(next *state, r *racer) { next.thievery(r, next.racer(victim), loot) })
	}
	return sum / chance(len(s.game.thievery))
}

// after returns the house's chance once the racer whose turn it is has played, with depth turns of the house's left to search.
func (h *search) after(s *state, depth int, play func(next *state, mover *racer)) chance {
	next := &state{game: s.game, Racers: slices.Clone(s.Racers), Turn: s.Turn, Sabotage: s.Sabotage}
	play(next, next.racer(next.Turn))
	next.endTurn()

	house := next.racer(h.seat)
	switch free, _ := next.freePlaces(); {
	case house.Place == h.place:
		return certain
	case !house.racing() || free != h.place:
		return 0
	case depth == 0:
		return h.winning(next, house)
	case next.Turn != h.seat:
		return h.spin(next, depth)
	}
	_, most := h.best(next, depth)
	return most
}
