// Package standings ranks a server's results, each game by itself, and words them.
package standings

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// AllTime stands for every season together.
const AllTime = 0

// Standings are the results of one season, or of all.
type Standings struct {
	boards  []board
	earlier []store.Stats
}

// A board is everyone's results at one game.
type board struct {
	game   games.Game // nil if this release does not have it
	info   games.Info
	people []store.Tally
}

// SeasonName returns what a season is called, as plain text.
func SeasonName(seasons []store.Season, number int) string {
	return cmp.Or(seasons[number-1].Name, "Season "+strconv.Itoa(number))
}

// Of gathers a season's standings at the game of that name, or at every game for "".
func Of(results store.Results, known []games.Game, season int, game string) Standings {
	byGame := map[string]map[string]store.Tally{}
	for _, t := range results.Tallies {
		if season != AllTime && t.Season != season || game != "" && t.Game != game {
			continue
		}
		if byGame[t.Game] == nil {
			byGame[t.Game] = map[string]store.Tally{}
		}
		sum := byGame[t.Game][t.User]
		sum.User = t.User
		sum.Add(t)
		byGame[t.Game][t.User] = sum
	}
	var s Standings
	for _, name := range slices.Sorted(maps.Keys(byGame)) {
		b := board{info: games.Info{Title: name}, people: slices.Collect(maps.Values(byGame[name]))}
		if found := games.Find(known, name); found != nil {
			b.game, b.info = found, found.Info()
		}
		slices.SortFunc(b.people, func(a, b store.Tally) int { return strings.Compare(a.User, b.User) })
		s.boards = append(s.boards, b)
	}
	if season == AllTime || season == 1 {
		s.earlier = slices.Clone(results.Earlier)
		slices.SortStableFunc(s.earlier, func(a, b store.Stats) int {
			return cmp.Or(b.Wins-a.Wins, b.Winnings-a.Winnings, a.Games-b.Games)
		})
	}
	return s
}

// Empty reports whether there is nothing to show.
func (s Standings) Empty() bool { return len(s.boards)+len(s.earlier) == 0 }

// Leaders words up to so many places of each ranking, and fewer if it must to fit the room.
func (s Standings) Leaders(places, room int) string {
	for ; ; places-- {
		var lines []string
		for _, b := range s.boards {
			lines = append(lines, "### "+b.info.Title)
			lines = append(lines, b.leaders(places)...)
		}
		if len(s.earlier) > 0 {
			lines = append(lines, "### Earlier results", "-# From before each game was ranked by itself: all games together, with gallery seats and games against the house.")
			lines = append(lines, numbered(s.earlier, places, describeEarlier)...)
		}
		if n := text.LinesWithin(lines, room); n >= len(lines) || places == 1 {
			return strings.Join(lines[:min(n, len(lines))], "\n")
		}
	}
}

// Person words all of one person's results, whether or not they are among the leaders.
func (s Standings) Person(user, name string) string {
	var lines []string
	for _, b := range s.boards {
		if i := slices.IndexFunc(b.people, func(t store.Tally) bool { return t.User == user }); i >= 0 {
			t := b.people[i]
			t.Name = name
			lines = append(lines, "- **"+b.info.Title+"** · "+b.describeAll(t))
		}
	}
	if i := slices.IndexFunc(s.earlier, func(e store.Stats) bool { return e.User == user }); i >= 0 {
		e := s.earlier[i]
		e.Name = name
		lines = append(lines, "- **Earlier** · "+describeEarlier(e))
	}
	return cmp.Or(strings.Join(lines, "\n"), text.Name(user, name)+": 0 games")
}

func (b board) leaders(places int) (lines []string) {
	if b.info.Show {
		lines = b.byWinnings(places)
	} else {
		lines = b.byWins(places)
	}
	alone := b.ranked(func(t store.Tally) (int, int) { return t.HouseWins, t.HouseGames })
	if len(alone) > 0 {
		lines = append(lines, "**Against the house alone**, which is not ranked")
	}
	for _, t := range alone[:min(places, len(alone))] {
		lines = append(lines, "- "+describe(t, gamesAndWins(t.HouseGames, t.HouseWins)))
	}
	return lines
}

func (b board) byWins(places int) []string {
	ranked := b.ranked(func(t store.Tally) (int, int) { return t.Wins, t.Games })
	if len(ranked) == 0 {
		return []string{"Nobody has finished a game against people."}
	}
	return numbered(ranked, places, func(t store.Tally) string { return describe(t, b.record(t)) })
}

// byWinnings ranks each currency by itself, since there is no rate between them.
func (b board) byWinnings(places int) (lines []string) {
	var all store.Tally
	for _, t := range b.people {
		all.Add(t)
	}
	if all.Games == 0 {
		return []string{"No contender has finished a game."}
	}
	currencies := slices.Sorted(maps.Keys(winnings(all)))
	if len(currencies) == 0 {
		currencies = []string{dollars}
	}
	for _, currency := range currencies {
		ranked := b.ranked(func(t store.Tally) (int, int) { return winnings(t)[currency], t.Games })
		if len(currencies) > 1 {
			lines = append(lines, "**In "+text.Escape(currency)+"**")
			ranked = slices.DeleteFunc(ranked, func(t store.Tally) bool { return winnings(t)[currency] == 0 })
		}
		lines = append(lines, numbered(ranked, places, func(t store.Tally) string { return describe(t, b.record(t)) })...)
	}
	return lines
}

// ranked returns those who have played, by the most gained and then the fewest games.
func (b board) ranked(by func(store.Tally) (gained, played int)) []store.Tally {
	people := slices.DeleteFunc(slices.Clone(b.people), func(t store.Tally) bool {
		_, played := by(t)
		return played == 0
	})
	slices.SortStableFunc(people, func(x, y store.Tally) int {
		gainedX, playedX := by(x)
		gainedY, playedY := by(y)
		return cmp.Or(gainedY-gainedX, playedX-playedY)
	})
	return people
}

func numbered[T any](ranked []T, places int, words func(T) string) (lines []string) {
	for i, entry := range ranked[:min(places, len(ranked))] {
		lines = append(lines, strconv.Itoa(i+1)+". "+words(entry))
	}
	return lines
}
