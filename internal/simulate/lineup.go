package simulate

import (
	"fmt"

	"turnkeeper/games"
)

// A lineup is the places in a policy's list. From one game to the next each
// place moves on by a seat, so that none gains by where it sits.
type lineup []chooser

// lineup checks that the policy suits the game and its players.
func (p Playtest) lineup() (lineup, error) {
	info, list := p.Game.Info(), p.Policy.List()
	if len(list) > 1 && info.Show {
		return nil, fmt.Errorf("--policy takes one name for %s, which has one contender", info.Name)
	}
	if len(list) > len(info.Seats) {
		return nil, fmt.Errorf("--policy lists %d players, but %s has %d seats", len(list), info.Name, len(info.Seats))
	}
	if len(list) > 1 && len(list) != p.Players {
		return nil, fmt.Errorf("--policy lists %d players, but --players is %d", len(list), p.Players)
	}
	places := make(lineup, len(list))
	for i, name := range list {
		var err error
		if places[i], err = name.chooser(p.Game); err != nil {
			return nil, err
		}
	}
	return places, nil
}

// place returns the place that holds a seat in the game of a number.
func (l lineup) place(seat games.Seat, number int) int {
	return (int(seat) + len(l) - number%len(l)) % len(l)
}

// placeShares returns each place's share in the win of one game.
func (p Playtest) placeShares(places lineup, number int, result games.Result) []float64 {
	shares := make([]float64, len(places))
	for _, seat := range result.Winners {
		if int(seat) < p.Players {
			shares[places.place(seat, number)] += 1 / float64(len(result.Winners))
		}
	}
	return shares
}

func firstSeats(count int) []games.Seat {
	seats := make([]games.Seat, count)
	for i := range seats {
		seats[i] = games.Seat(i)
	}
	return seats
}
