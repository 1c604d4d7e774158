package simulate

import (
	"math"

	"turnkeeper/games"
)

// A tally sums up games, in room that does not grow with their number.
type tally struct {
	games    int
	shared   int       // games with several winners
	wins     []moments // by seat
	places   []moments // wins by place in the policy's list
	measures map[string]moments
	lengths  Histogram
	winnings Histogram
}

// moments are the sums from which a mean and a standard deviation follow.
type moments struct{ sum, squares float64 }

func (m moments) plus(other moments) moments {
	return moments{m.sum + other.sum, m.squares + other.squares}
}

func (m moments) with(value float64) moments {
	return m.plus(moments{value, value * value})
}

func (m moments) mean(games float64) float64 { return m.sum / games }

// sd is the standard deviation of one game.
func (m moments) sd(games float64) float64 {
	mean := m.mean(games)
	return math.Sqrt(max(m.squares/games-mean*mean, 0))
}

// margin is half the width of a win rate's 95% confidence interval. Two wins and
// two losses are added, after Agresti and Coull, so that few games claim no certainty.
func (m moments) margin(games float64) float64 {
	return 1.96 * m.with(1).with(1).sd(games+4) / math.Sqrt(games+4)
}

func (p Playtest) newTally() *tally {
	return &tally{
		wins: make([]moments, len(p.Game.Info().Seats)), places: make([]moments, len(p.Policy.List())),
		measures: map[string]moments{}, lengths: Histogram{}, winnings: Histogram{},
	}
}

// add counts one game, and each place's share in its win.
func (t *tally) add(result games.Result, shares []float64) {
	t.games++
	if len(result.Winners) > 1 {
		t.shared++
	}
	for _, seat := range result.Winners {
		t.wins[seat] = t.wins[seat].with(1 / float64(len(result.Winners)))
	}
	for place, share := range shares {
		t.places[place] = t.places[place].with(share)
	}
	for name, value := range result.Measures {
		t.measures[name] = t.measures[name].with(value)
	}
	t.lengths[int(result.Measures["turns"])]++
	t.winnings[result.Winnings]++
}

func (t *tally) merge(other *tally) {
	t.games += other.games
	t.shared += other.shared
	for seat, wins := range other.wins {
		t.wins[seat] = t.wins[seat].plus(wins)
	}
	for place, wins := range other.places {
		t.places[place] = t.places[place].plus(wins)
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
		r.Mean[name], r.SD[name] = m.mean(n), m.sd(n)
	}
	for seat, wins := range t.wins {
		// A show's gallery would fill the list with seats that cannot win.
		if wins.sum > 0 || seat < p.Players && !info.Show {
			r.Wins = append(r.Wins, WinRate{Seat: info.Seats[seat], Rate: wins.mean(n), Margin: wins.margin(n)})
		}
	}
	if list := p.Policy.List(); len(list) > 1 {
		for place, wins := range t.places {
			r.PolicyWins = append(r.PolicyWins, PolicyRate{Policy: list[place], Rate: wins.mean(n), Margin: wins.margin(n)})
		}
	}
	if t.winnings[0] < t.games {
		r.Winnings, r.Prizes = t.winnings, prizes(p.Game, t.winnings)
	}
	return r
}
