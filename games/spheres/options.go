package spheres

import (
	"encoding/json"
	"fmt"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/internal/keyed"
)

const (
	maxGolden = 30
	maxAmount = 1_000_000_000 // keeps the Mega Monitor within a message
)

type options struct {
	golden     [sectors]int
	ladders    [sectors]ladder
	shareSeats bool
	prizes     prizes
}

func defaultOptions() options {
	return options{
		prizes: prizes{currency: dollar},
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
	// A table's saved options leave out those at their defaults, and must not take up the config of a later day.
	if keyed.GivesAll(given, "golden", "ladders", "share_seats") {
		o = defaultOptions()
	}
	var golden, ladders, labels keyed.Given
	unit := string(o.prizes.currency)
	err := games.ReadOptions(given, map[string]games.Option{
		"golden":      games.OptionAt(&golden, "the four sectors, each with its number of golden spheres"),
		"ladders":     games.OptionAt(&ladders, "the four sectors, each with a list of five rising amounts"),
		"share_seats": games.OptionAt(&o.shareSeats, "true or false"),
		"currency":    games.OptionAt(&unit, wantCurrency),
		"labels":      games.OptionAt(&labels, "sectors, each with "+wantLabels),
	})
	if err == nil {
		o.prizes.currency, err = readCurrency(unit)
	}
	if err == nil && golden != nil {
		o.golden, err = bySector("golden", golden, keyed.Whole(1, maxGolden))
	}
	if err == nil && ladders != nil {
		o.ladders, err = bySector("ladders", ladders, o.readLadder)
	}
	if err == nil && labels != nil {
		o.prizes.labels, err = readLabels(labels)
	}
	if err == nil {
		err = o.checkLabels()
	}
	if err != nil {
		return nil, err
	}
	return newGame(o), nil
}

func (g *game) Options() json.RawMessage {
	golden, ladders, labels := map[string]int{}, map[string]ladder{}, map[string]map[int]string{}
	for c := range sector(sectors) {
		golden[c.String()], ladders[c.String()] = g.golden[c], g.ladders[c]
		if own := g.prizes.labelsOf(c); len(own) > 0 {
			labels[c.String()] = own
		}
	}
	all := map[string]any{"golden": golden, "ladders": ladders, "share_seats": g.shareSeats}
	// These are left out at their defaults, since the digests of older records cover these bytes.
	if g.prizes.currency != dollar {
		all["currency"] = g.prizes.currency
	}
	if len(labels) > 0 {
		all["labels"] = labels
	}
	// Numbers, strings and booleans always marshal.
	text, _ := json.Marshal(all)
	return text
}

// LaterOptions implements [games.Extended].
func (g *game) LaterOptions() json.RawMessage { return json.RawMessage(`{"currency":"$","labels":{}}`) }

// bySector reads an option that has a value for each sector.
func bySector[T any](option string, given keyed.Given, readValue keyed.Reader[json.RawMessage, T]) (values [sectors]T, err error) {
	read, err := keyed.Read(option, given, readSector, readValue)
	if err != nil {
		return values, err
	}
	for c := range sector(sectors) {
		value, ok := read[c]
		if !ok {
			return values, keyed.Refuse(c.String()+" is missing; this option is replaced whole, so give all four sectors", option)
		}
		values[c] = value
	}
	return values, nil
}

func readSector(key string) (c sector, problem string) {
	if at := slices.Index(sectorNames(), key); at >= 0 {
		return sector(at), ""
	}
	return 0, "no such sector; they are red, green, blue and ultraviolet"
}

func (o options) readLadder(raw json.RawMessage) (l ladder, problem string) {
	var amounts []int
	if json.Unmarshal(raw, &amounts) != nil || len(amounts) != rungs {
		return l, "must be a list of five whole amounts without separators, such as [2000, 3000, 4000, 5000, 7500]"
	}
	l = ladder(amounts)
	for below, amount := range l {
		switch {
		case amount < 1 || amount > maxAmount:
			return l, fmt.Sprintf("each amount must be from %s to %s", o.prizes.currency.spell(1), o.prizes.currency.spell(maxAmount))
		case amount <= l.shows(below):
			return l, fmt.Sprintf("amounts must rise, but %d follows %d", amount, l.shows(below))
		}
	}
	return l, ""
}
