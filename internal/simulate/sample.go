package simulate

import "errors"

// ErrEndless is the error for a game that passed its limit of moves.
var ErrEndless = errors.New("no end")

// Sample plays games on one core until it has played them all, or made so many
// moves in all. The work is thus bounded, and the same on any machine. A game
// that takes more than longest moves fails it with [ErrEndless]. Its report has no waits.
func (p Playtest) Sample(moves, longest int) (Report, error) {
	info := p.Game.Info()
	if info.Show {
		p.Players = len(info.Seats)
	}
	places, err := p.lineup()
	if err != nil {
		return Report{}, err
	}
	total := p.newTally()
	for total.games < p.Games && moves > 0 {
		game, err := p.play(places, nil, total.games, longest)
		if err != nil {
			return Report{}, err
		}
		total.add(game.Result, p.placeShares(places, total.games, game.Result))
		moves -= game.moves
	}
	return p.report(total), nil
}

// MeanWinnings is what a game paid its winner on average.
func (r Report) MeanWinnings() float64 {
	var sum int64
	for amount, games := range r.Winnings {
		sum += int64(amount) * int64(games)
	}
	return float64(sum) / float64(r.Games)
}
