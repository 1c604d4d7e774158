package simulate

import (
	"maps"

	"turnkeeper/games"
)

// waits counts how often a table of people would stop and prod one of them.
type waits struct {
	count int
	last  games.Seat // whose answer came last
}

// ask notes a person's decision. A forced move is made without asking, and a
// further step of their turn comes under the same prod.
func (w *waits) ask(d games.Decision) {
	if d.Forced {
		return
	}
	if !d.Continues || w.count == 0 || w.last != d.Seat {
		w.count++
	}
	w.last = d.Seat
}

// heldOrders are the standing orders of each seat.
type heldOrders map[games.Seat][]games.Order

// drawOrders gives each player any one order of each kind, with dice other than the game's.
func (p Playtest) drawOrders(number int) heldOrders {
	seed := p.seedOf(number)
	seed[len(seed)-1] = 1
	dice, held := games.NewDice(seed, 0), heldOrders{}
	for _, kind := range games.OrderKinds(p.Game) {
		for seat := range games.Seat(p.Players) {
			held[seat] = append(held[seat], games.Choose(dice, kind.Orders))
		}
	}
	return held
}

// move returns what a seat's orders play at the open decision, or "".
func (h heldOrders) move(state games.State, seat games.Seat) games.Move {
	if len(h[seat]) == 0 {
		return ""
	}
	view := state.View(seat)
	for _, order := range h[seat] {
		if move := order.Answer(view); move != "" {
			return move
		}
	}
	return ""
}

// playWithWaits adds a game's waits to its measures. Orders change the course of
// a game, so it is played again from the same seed with them in force.
func (p Playtest) playWithWaits(places lineup, number int) (games.Result, error) {
	plain, err := p.play(places, nil, number, maxMoves)
	if err != nil {
		return games.Result{}, err
	}
	ordered := plain
	if len(games.OrderKinds(p.Game)) > 0 {
		ordered, err = p.play(places, p.drawOrders(number), number, maxMoves)
	}
	measures := map[string]float64{"waits": float64(plain.waits), "waits_with_orders": float64(ordered.waits)}
	maps.Copy(measures, plain.Measures)
	plain.Measures = measures
	return plain.Result, err
}
