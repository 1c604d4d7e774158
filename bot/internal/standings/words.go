package standings

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"turnkeeper/games/span"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// dollars is the currency of a game that has no option for one.
const dollars = "$"

func winnings(t store.Tally) map[string]int {
	won := map[string]int{}
	for currency, amount := range t.Winnings {
		won[cmp.Or(currency, dollars)] += amount
	}
	return won
}

// money puts a sign before the amount, and a word after it. A word may have two forms, as in "ruby/rubies".
func money(amount int, currency string) string {
	if one, many, both := strings.Cut(currency, "/"); both && many != "" {
		currency = text.Plural(amount, one, many)
	}
	number := message.NewPrinter(language.English).Sprintf("%d", amount)
	if strings.ContainsFunc(currency, func(r rune) bool { return unicode.Is(unicode.Sc, r) }) {
		return text.Escape(currency) + number
	}
	return number + " " + text.Escape(currency)
}

func gamesAndWins(games, wins int) string {
	return text.Count(games, "game") + ", " + text.Count(wins, "win")
}

// record words the results by which a person is ranked.
func (b board) record(t store.Tally) string {
	var amounts []string
	won := winnings(t)
	for _, currency := range slices.Sorted(maps.Keys(won)) {
		amounts = append(amounts, money(won[currency], currency))
	}
	switch {
	case b.info.Show:
		return text.Count(t.Games, "game") + ", " + cmp.Or(text.List(amounts, "and"), "nothing") + " won"
	case len(amounts) > 0:
		return gamesAndWins(t.Games, t.Wins) + ", " + text.List(amounts, "and") + " won"
	}
	return gamesAndWins(t.Games, t.Wins)
}

func (b board) describeAll(t store.Tally) string {
	var parts []string
	if t.Games > 0 {
		parts = append(parts, b.record(t))
	}
	if t.HouseGames > 0 {
		parts = append(parts, gamesAndWins(t.HouseGames, t.HouseWins)+" against the house alone")
	}
	if t.Gallery > 0 {
		parts = append(parts, text.Count(t.Gallery, "time")+" in the gallery")
	}
	return describe(t, cmp.Or(strings.Join(parts, "; "), "no finished game"))
}

func describe(t store.Tally, results string) string {
	words := text.Name(t.User, t.Name) + ": " + results
	if len(t.Seconds) > 0 {
		words += " · usually moves in " + span.Format(median(t.Seconds))
	}
	return words + " · " + text.Count(t.Missed, "missed deadline")
}

func median(seconds []int) time.Duration {
	sorted := slices.Sorted(slices.Values(seconds))
	return time.Duration(sorted[(len(sorted)-1)/2]+sorted[len(sorted)/2]) * time.Second / 2
}

func describeEarlier(s store.Stats) string {
	words := text.Name(s.User, s.Name) + ": " + gamesAndWins(s.Games, s.Wins)
	if s.Winnings > 0 {
		words += ", " + money(s.Winnings, dollars) + " won"
	}
	return words
}
