package simulate

import (
	"math"

	"turnkeeper/games"
)

// A tally sums up games, in room that does not grow with their number.
type tally struct {
	games    int
	shared   int       // games with several winners
	wins     []float64 // by seat
	measures map[string]moments
	lengths  Histogram
	winnings Histogram
}

// moments are the sums from which a mean and a standard deviation follow.
type moments struct{ sum, squares float64 }

func (m moments) plus(other moments) moments {
	return moments{m.sum + other.sum, m.squares + other.squares}
}

func newTally(seats int) *tally {
	return &tally{wins: make([]float64, seats), measures: map[string]moments{}, lengths: Histogram{}, winnings: Histogram{}}
}

func (t *tally) add(result games.Result) {
	t.games++
	if len(result.Winners) > 1 {
		t.shared++
	}
	for _, seat := range result.Winners {
		t.wins[seat] += 1 / float64(len(result.Winners))
	}
	for name, value := range result.Measures {
		t.measures[name] = t.measures[name].plus(moments{value, value * value})
	}
	t.lengths[int(result.Measures["turns"])]++
	t.winnings[result.Winnings]++
}

func (t *tally) merge(other *tally) {
	t.games += other.games
	t.shared += other.shared
	for seat, wins := range other.wins {
		t.wins[seat] += wins
	}
	for name, m := range other.measures {
		t.measures[name] = t.measures[name].plus(m)
	}
	t.lengths.merge(other.lengths)
	t.winnings.merge(other.winnings)
}

func (p Playtest) report(t *tally) Report {
	if t.games == 0 {
		return Report{}
	}
	info, n := p.Game.Info(), float64(t.games)
	r := Report{
		Game: info.Name, Games: t.games, Players: p.Players, Policy: p.Policy, Seed: p.Seed, Options: p.Game.Options(),
		Mean: map[string]float64{}, SD: map[string]float64{},
		SharedWins: float64(t.shared) / n, Lengths: t.lengths,
	}
	for name, m := range t.measures {
		mean := m.sum / n
		r.Mean[name], r.SD[name] = mean, math.Sqrt(max(m.squares/n-mean*mean, 0))
	}
	for seat, wins := range t.wins {
		// A show's gallery would fill the list with seats that cannot win.
		if wins > 0 || seat < p.Players && !info.Show {
			r.Wins = append(r.Wins, WinRate{Seat: info.Seats[seat], Rate: wins / n})
		}
	}
	if t.winnings[0] < t.games {
		r.Winnings, r.Prizes = t.winnings, prizes(p.Game, t.winnings)
	}
	return r
}
