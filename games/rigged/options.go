package rigged

import (
	"cmp"
	"encoding/json"

	"turnkeeper/games"
	"turnkeeper/games/internal/keyed"
)

// options leaves nil those whose default follows from another: the tiles from
// the size of the board, and the Thievery wheel from its price.
type options struct {
	squares       int
	springs       []int
	coins         map[int]int
	wheel         wheel
	thieveryWheel []int
	prices        prices
	outerWheel    bool
	startingCoins int
}

type prices struct {
	Thievery int `json:"thievery"`
	Switch   int `json:"switch"`
	Death    int `json:"death"`
}

func defaultOptions() options {
	return options{
		squares: 40,
		wheel:   wheelOf(map[wedge]int{skull: 1, -5: 4, +5: 11, +10: 4}),
		prices:  prices{Thievery: 10, Switch: 15, Death: 60},
	}
}

func (g *game) Configure(given json.RawMessage) (games.Game, error) {
	o := g.options
	// A table's saved options leave out those at their defaults, and must not take up the config of a later day.
	if keyed.GivesAll(given, "squares", "springs", "coins", "wheel", "thievery_wheel", "prices", "outer_wheel") {
		o = defaultOptions()
	}
	var coins, wheel, prices keyed.Given
	err := games.ReadOptions(given, map[string]games.Option{
		"squares":        games.OptionAt(&o.squares, wantSquares),
		"springs":        games.OptionAt(&o.springs, "a list of squares, such as [10, 17]"),
		"coins":          games.OptionAt(&coins, "squares with their amounts, such as {5: 10, 7: 15}"),
		"wheel":          games.OptionAt(&wheel, "kinds of wedge with their counts, such as {skull: 1, -5: 4, +5: 11}"),
		"thievery_wheel": games.OptionAt(&o.thieveryWheel, "a list of whole amounts, such as [0, 5, 20]"),
		"prices":         games.OptionAt(&prices, "thievery, switch and death, each with its price"),
		"outer_wheel":    games.OptionAt(&o.outerWheel, "true or false"),
		"starting_coins": games.OptionAt(&o.startingCoins, wantStartingCoins),
	})
	err = cmp.Or(err, o.checkSquares(), o.readCoins(coins), o.readWheel(wheel), o.readPrices(prices), o.checkThieveryWheel(), o.checkStartingCoins())
	if err == nil {
		err = o.checkTiles()
	}
	if err != nil {
		return nil, err
	}
	configured := newGame(o)
	if err := configured.checkEnding(); err != nil {
		return nil, err
	}
	return configured, nil
}

func (g *game) Options() json.RawMessage {
	springs, coins, wheel := []int{}, map[int]int{}, map[string]int{}
	for square, tile := range g.board {
		if tile.spring {
			springs = append(springs, square)
		}
		if tile.coins > 0 {
			coins[square] = tile.coins
		}
	}
	for _, w := range g.wheel {
		wheel[w.String()]++
	}
	all := map[string]any{
		"squares": g.squares, "springs": springs, "coins": coins, "wheel": wheel,
		"thievery_wheel": g.thievery, "prices": g.prices, "outer_wheel": g.outerWheel,
	}
	// Left out at its default, since the digests of older records cover these bytes.
	if g.startingCoins > 0 {
		all["starting_coins"] = g.startingCoins
	}
	// Numbers, strings and booleans always marshal.
	text, _ := json.Marshal(all)
	return text
}

// LaterOptions implements [games.Extended].
func (g *game) LaterOptions() json.RawMessage { return json.RawMessage(`{"starting_coins":0}`) }
