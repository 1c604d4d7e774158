package gametest

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"turnkeeper/games"
)

// A Policy makes a decision.
type Policy func(state games.State, dice *games.Dice) games.Move

// Auto plays as the magic dice would for a late player.
func Auto(state games.State, dice *games.Dice) games.Move { return state.Auto(dice) }

// Random chooses evenly among the legal verbs, and then among that verb's forms.
func Random(state games.State, dice *games.Dice) games.Move {
	moves := state.Moves()
	verbs := make([]string, 0, 8)
	for _, move := range moves {
		if !slices.Contains(verbs, move.Verb()) {
			verbs = append(verbs, move.Verb())
		}
	}
	verb := games.Choose(dice, verbs)
	if len(verbs) > 1 {
		moves = slices.DeleteFunc(slices.Clone(moves), func(move games.Move) bool { return move.Verb() != verb })
	}
	return games.Choose(dice, moves)
}

// seedOf makes a seed from a number, and a different one for each purpose.
func seedOf(purpose string, n int) games.Seed { return sha256.Sum256(fmt.Append(nil, purpose, n)) }

// firstSeats seats some players in the first seats. A show fills them all.
func firstSeats(info games.Info, players int) []games.Seat {
	if info.Show {
		players = len(info.Seats)
	}
	seats := make([]games.Seat, players)
	for i := range seats {
		seats[i] = games.Seat(i)
	}
	return seats
}

// anySeats seats some players wherever the dice say.
func anySeats(info games.Info, players int, dice *games.Dice) []games.Seat {
	seats := firstSeats(info, len(info.Seats))
	if !info.Show {
		games.Shuffle(dice, seats)
		seats = slices.Sorted(slices.Values(seats[:players]))
	}
	return seats
}
