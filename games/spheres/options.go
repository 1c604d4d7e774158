package spheres

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnkeeper/games"
)

const (
	maxGolden = 30
	maxAmount = 1_000_000_000 // keeps the Mega Monitor within a message
)

type options struct {
	golden     [sectors]int
	ladders    [sectors]ladder
	shareSeats bool
}

func defaultOptions() options {
	return options{
		golden: [sectors]int{red: 8, green: 6, blue: 4, ultraviolet: 2},
		ladders: [sectors]ladder{
			red:         {2_000, 3_000, 4_000, 5_000, 7_500},
			green:       {1_500, 3_000, 5_000, 8_000, 15_000},
			blue:        {1_000, 3_000, 7_500, 15_000, 30_000},
			ultraviolet: {1_000, 4_000, 10_000, 35_000, 100_000},
		},
	}
}

func (g *game) Configure(given json.RawMessage) (games.Game, error) {
	o := g.options
	var golden, ladders map[string]json.RawMessage
	err := games.ReadOptions(given, map[string]games.Option{
		"golden":      games.OptionAt(&golden, "the four sectors, each with its number of golden spheres"),
		"ladders":     games.OptionAt(&ladders, "the four sectors, each with a list of five rising amounts"),
		"share_seats": games.OptionAt(&o.shareSeats, "true or false"),
	})
	if err == nil && golden != nil {
		o.golden, err = bySector("golden", golden, readGoldenCount)
	}
	if err == nil && ladders != nil {
		o.ladders, err = bySector("ladders", ladders, readLadder)
	}
	if err != nil {
		return nil, err
	}
	return newGame(o), nil
}

func (g *game) Options() json.RawMessage {
	golden, ladders := map[string]int{}, map[string]ladder{}
	for c := range sector(sectors) {
		golden[c.String()], ladders[c.String()] = g.golden[c], g.ladders[c]
	}
	// Numbers, strings and booleans always marshal.
	text, _ := json.Marshal(map[string]any{"golden": golden, "ladders": ladders, "share_seats": g.shareSeats})
	return text
}

// bySector reads an option that has a value for each sector. read returns the
// problem with a value, or "".
func bySector[T any](option string, given map[string]json.RawMessage, read func(json.RawMessage) (T, string)) ([sectors]T, error) {
	var values [sectors]T
	var seen [sectors]bool
	for _, key := range slices.Sorted(maps.Keys(given)) {
		var problem string
		switch c := slices.Index(sectorNames(), strings.ToLower(strings.TrimSpace(key))); {
		case c < 0:
			problem = "no such sector; they are red, green, blue and ultraviolet"
		case seen[c]:
			problem = fmt.Sprintf("%s is given twice", sector(c))
		default:
			seen[c] = true
			values[c], problem = read(given[key])
		}
		if problem != "" {
			return values, &games.OptionError{Path: []string{option, key}, Problem: problem}
		}
	}
	if missing := slices.Index(seen[:], false); missing >= 0 {
		problem := fmt.Sprintf("%s is missing; this option is replaced whole, so give all four sectors", sector(missing))
		return values, &games.OptionError{Path: []string{option}, Problem: problem}
	}
	return values, nil
}

func readGoldenCount(raw json.RawMessage) (count int, problem string) {
	if json.Unmarshal(raw, &count) != nil || count < 1 || count > maxGolden {
		return 0, fmt.Sprintf("must be a whole number from 1 to %d", maxGolden)
	}
	return count, ""
}

func readLadder(raw json.RawMessage) (l ladder, problem string) {
	var amounts []int
	if json.Unmarshal(raw, &amounts) != nil || len(amounts) != rungs {
		return l, "must be a list of five whole amounts without separators, such as [2000, 3000, 4000, 5000, 7500]"
	}
	l = ladder(amounts)
	for below, amount := range l {
		switch {
		case amount < 1 || amount > maxAmount:
			return l, fmt.Sprintf("each amount must be from $1 to %s", money(maxAmount))
		case amount <= l.shows(below):
			return l, fmt.Sprintf("amounts must rise, but %d follows %d", amount, l.shows(below))
		}
	}
	return l, ""
}
