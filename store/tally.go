package store

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games/table"
)

// A Tally is one person's results at one game in one season.
type Tally struct {
	Season int    `json:"-"` // counted from 1
	Game   string `json:"-"`
	User   string `json:"-"`
	table.Pace

	Games      int            `json:"games,omitempty"` // against people, or as a show's contender
	Wins       int            `json:"wins,omitempty"`
	HouseGames int            `json:"house_games,omitempty"` // against the house alone
	HouseWins  int            `json:"house_wins,omitempty"`
	Gallery    int            `json:"gallery,omitempty"`
	Winnings   map[string]int `json:"winnings,omitempty"` // by currency
}

// A tally keeps the times of this many turns.
const timedTurns = 100

// Add takes in later results of the same person.
func (t *Tally) Add(later Tally) {
	t.Name = later.Name
	t.Seconds = slices.Concat(t.Seconds, later.Seconds)
	t.Seconds = t.Seconds[max(0, len(t.Seconds)-timedTurns):]
	t.Missed += later.Missed
	t.Games += later.Games
	t.Wins += later.Wins
	t.HouseGames += later.HouseGames
	t.HouseWins += later.HouseWins
	t.Gallery += later.Gallery
	for currency, amount := range later.Winnings {
		if t.Winnings == nil {
			t.Winnings = map[string]int{}
		}
		t.Winnings[currency] += amount
	}
}

func tallyOf(score table.Score) Tally {
	t, wins := Tally{Pace: table.Pace{Name: score.Name}}, 0
	if score.Won {
		wins = 1
	}
	switch {
	case score.Gallery && !score.Won:
		t.Gallery = 1
	case score.Alone:
		t.HouseGames, t.HouseWins = 1, wins
	default:
		t.Games, t.Wins = 1, wins
	}
	if score.Winnings != 0 {
		t.Winnings = map[string]int{score.Currency: score.Winnings}
	}
	return t
}

// tally adds to the open season what a step hands in as a game leaves its table.
func (tx txn) tally(t *Snapshot, out table.Output) error {
	if len(out.Scores)+len(out.Paces) == 0 {
		return nil
	}
	seasons, err := tx.seasons(t.Guild)
	add := func(user string, more Tally) error {
		var tally Tally
		k := memberKey(t.Guild, fmt.Sprintf("%08d/%s/%s", len(seasons), t.Game, user))
		if err := tx.get(talliesBucket, k, &tally); err != nil {
			return err
		}
		tally.Add(more)
		return tx.put(talliesBucket, k, tally)
	}
	for user, paces := range out.Paces {
		for _, pace := range paces {
			err = errors.Join(err, add(user, Tally{Pace: pace}))
		}
	}
	for _, score := range out.Scores {
		err = errors.Join(err, add(score.User, tallyOf(score)))
	}
	return err
}

// Results are all that a server's standings are made from.
type Results struct {
	Seasons []Season // oldest first; the last is open
	Tallies []Tally  // by season, oldest first
	Earlier []Stats  // from releases that did not tell the games apart. They belong to the first season
}

// Results returns a server's results as they stand at one moment.
func (s *Store) Results(guild string) (results Results, err error) {
	err = s.view(func(tx txn) error {
		results, err = tx.results(guild)
		return err
	})
	return results, err
}

func (tx txn) results(guild string) (Results, error) {
	seasons, seasonsErr := tx.seasons(guild)
	tallies, talliesErr := tx.tallies(guild)
	totals, totalsErr := tx.stats(guild)
	return Results{seasons, tallies, untallied(totals, tallies)}, errors.Join(seasonsErr, talliesErr, totalsErr)
}

func (tx txn) tallies(guild string) (all []Tally, err error) {
	prefix := memberKey(guild, "")
	for k, v := range tx.scan(talliesBucket, prefix) {
		var t Tally
		season, rest, _ := strings.Cut(string(k[len(prefix):]), "/")
		t.Game, t.User, _ = strings.Cut(rest, "/")
		t.Season, err = strconv.Atoi(season)
		if err != nil {
			return nil, damaged(err)
		}
		if err := decode(v, &t); err != nil {
			return nil, err
		}
		all = append(all, t)
	}
	return all, nil
}

// untallied returns what the totals have beyond the tallies. Every release adds to
// the totals, so this needs no migration, and holds after a return to an older one.
func untallied(totals []Stats, tallies []Tally) (rest []Stats) {
	byUser := map[string][]Tally{}
	for _, t := range tallies {
		byUser[t.User] = append(byUser[t.User], t)
	}
	for _, total := range totals {
		for _, t := range byUser[total.User] {
			total.Games -= t.Games + t.HouseGames + t.Gallery
			total.Wins -= t.Wins + t.HouseWins
			for _, amount := range t.Winnings {
				total.Winnings -= amount
			}
		}
		if total.Games > 0 {
			rest = append(rest, total)
		}
	}
	return rest
}
