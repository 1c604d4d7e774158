package gametest

import (
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
)

// A gameWithOrder takes one standing order.
type gameWithOrder struct {
	games.Game
	order games.Order
}

func (g gameWithOrder) OrderKinds() []games.OrderKind {
	read := func(typed string) (string, error) {
		if typed == "always" {
			return typed, nil
		}
		return "", nil
	}
	return []games.OrderKind{{Name: "turns", Label: "Play for me", Help: "It plays.", Orders: []games.Order{g.order}, Read: read}}
}

func TestFaultyOrdersAreCaught(t *testing.T) {
	gives := func(move games.Move) func(games.View) games.Move { return func(games.View) games.Move { return move } }
	spinOnSecret := func(v games.View) games.Move {
		if v.(leakyView).leak {
			return "spin"
		}
		return ""
	}
	for want, order := range map[string]games.Order{
		"which is not legal":  {Text: "always", Answer: gives("death")},
		"but gives no move":   {Text: "always", Answer: gives(""), Final: func(games.View) bool { return true }},
		"depends on a secret": {Text: "always", Answer: spinOnSecret},
		`is read as ""`:       {Text: "at all times", Answer: gives("spin")},
	} {
		game := gameWithOrder{faultyGame{rigged.New(), "leaks"}, order}
		a := &audit{game: game, seats: []games.Seat{0, 1}}
		a.Reshuffle = func(s games.State, viewer games.Seat, _ *games.Dice) { s.(*faultyState).viewer = viewer }
		a.state = game.Start(a.seats, nil, nil)
		a.saved = save(a.state)
		err := checkOrderKinds(game)
		if err == nil {
			err = a.checkOrders()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
