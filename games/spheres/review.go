package spheres

import (
	"cmp"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/spheres/internal/adviser"
)

// A review accounts for a prize: it is what the adviser's picks were worth at
// the start, less what each of the contender's cost, plus luck.
type review struct {
	turns []verdict
	prize adviser.Worth
}

// A verdict compares one pick with the others that were open, by their expected prizes.
type verdict struct {
	turn    int // from 1
	seat    games.Seat
	advised sector

	picked, best, worst adviser.Worth
	random              adviser.Worth // of any open seat
}

// smallPrize is the expected prize below which a review keeps the hundredths.
const smallPrize = 100 * adviser.Whole

// newReview asks the adviser once for each pick, so at most twenty times.
func newReview(picks []pastPick, payoff int) review {
	r, precision := review{prize: adviser.Worth(payoff) * adviser.Whole}, adviser.Worth(1)
	// Rounding comes before any sum, so that the figures add up as they are shown.
	round := func(w adviser.Worth) adviser.Worth { return (w + precision/2) / precision * precision }
	for i, pick := range picks {
		advice := adviser.Advise(pick.studio)
		if i == 0 && advice.Worth[advice.Best] >= smallPrize {
			precision = adviser.Whole
		}
		var sum, seats adviser.Worth
		worst := advice.Worth[advice.Best]
		for c, sec := range pick.studio.Sectors {
			if open := adviser.Worth(sec.Seats()); open > 0 {
				sum, seats, worst = sum+open*advice.Worth[c], seats+open, min(worst, advice.Worth[c])
			}
		}
		r.turns = append(r.turns, verdict{
			turn: i + 1, seat: pick.seat, advised: sector(advice.Best),
			picked: round(advice.Worth[sectorOf(pick.seat)]), best: round(advice.Worth[advice.Best]),
			worst: round(worst), random: round(sum / seats),
		})
	}
	return r
}

func (v verdict) cost() adviser.Worth { return v.best - v.picked }
func (v verdict) lead() adviser.Worth { return v.picked - v.random }

// advisers is what the adviser's picks were worth.
func (r review) advisers() adviser.Worth { return r.turns[0].best }

// contenders is what the contender's picks were worth. It is below 0 if they
// gave up more than there was at the start, after luck had added to it.
func (r review) contenders() adviser.Worth {
	worth := r.advisers()
	for _, v := range r.turns {
		worth -= v.cost()
	}
	return worth
}

func (r review) luck() adviser.Worth { return r.prize - r.contenders() }

// costliest returns the first of the picks that cost the most.
func (r review) costliest() verdict {
	return slices.MaxFunc(r.turns, func(a, b verdict) int { return cmp.Compare(a.cost(), b.cost()) })
}

// finest returns the pick that cost the least, and of those the one that led a
// random seat by the most. It reports false if no choice made a difference.
func (r review) finest() (verdict, bool) {
	choices := slices.DeleteFunc(slices.Clone(r.turns), func(v verdict) bool { return v.worst == v.best })
	if len(choices) == 0 {
		return verdict{}, false
	}
	return slices.MinFunc(choices, func(a, b verdict) int {
		return cmp.Or(cmp.Compare(a.cost(), b.cost()), cmp.Compare(b.lead(), a.lead()))
	}), true
}
