package standings

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"turnkeeper/games"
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

// money has the game spell an amount in a currency, as it did when that was won.
func (b board) money(amount int, currency string) string {
	if b.game != nil {
		options, _ := json.Marshal(map[string]string{"currency": currency}) // strings always encode
		game, err := b.game.Configure(options)
		if paying, ok := game.(games.Paying); ok && err == nil {
			return text.Escape(paying.Money(amount))
		}
	}
	if currency == dollars {
		return inDollars(amount)
	}
	return strconv.Itoa(amount) + " " + text.Escape(currency)
}

func inDollars(amount int) string { return message.NewPrinter(language.English).Sprintf("$%d", amount) }

func gamesAndWins(games, wins int) string {
	return text.Count(games, "game") + ", " + text.Count(wins, "win")
}

// record words the results by which a person is ranked.
func (b board) record(t store.Tally) string {
	var amounts []string
	won := winnings(t)
	for _, currency := range slices.Sorted(maps.Keys(won)) {
		amounts = append(amounts, b.money(won[currency], currency))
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
		words += ", " + inDollars(s.Winnings) + " won"
	}
	return words
}
