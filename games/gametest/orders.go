package gametest

import (
	"errors"
	"fmt"
	"slices"

	"turnkeeper/games"
)

// maxOrder leaves room in a button's id for the table's number.
const maxOrder = 60

// checkOrderKinds sees that every standing order can be offered, and typed as it is shown.
func checkOrderKinds(game games.Game) error {
	var faults []error
	for _, kind := range games.OrderKinds(game) {
		faults = append(faults, fits("the name of a kind of order", kind.Name, maxOrder/2), fits("its label", kind.Label, maxLabel), fits("its help", kind.Help, games.MaxHelp))
		for _, order := range kind.Orders {
			faults = append(faults, fits("an order", order.Text, maxOrder))
			if len(kind.Orders) > 1 {
				faults = append(faults, fits("an order's label", order.Control.Label, maxLabel), fits("an order's group", order.Control.Group, maxGroup))
			}
			if read, err := kind.Read(order.Text); read != order.Text {
				faults = append(faults, errors.Join(fmt.Errorf("the order %q is read as %q", order.Text, read), err))
			}
		}
		for _, plan := range game.Info().Plans {
			if read, _ := kind.Read(string(plan)); read != "" {
				faults = append(faults, fmt.Errorf("the plan %q is read as the order %q", plan, read))
			}
		}
	}
	return errors.Join(faults...)
}

// checkOrders sees that every standing order gives a legal move or nothing, and
// that nobody could learn a secret from which of the two it is.
func (a *audit) checkOrders() error {
	decision, open := a.state.Decision()
	kinds := games.OrderKinds(a.game)
	if !open || len(kinds) == 0 || !slices.Contains(a.seats, decision.Seat) {
		return nil
	}
	other := a.fork()
	if a.Reshuffle != nil {
		a.Reshuffle(other, games.Public, a.whim)
	}
	view, otherView, moves := a.state.View(decision.Seat), other.View(decision.Seat), a.state.Moves()
	for _, kind := range kinds {
		for _, order := range kind.Orders {
			switch move := order.Answer(view); {
			case move != "" && !slices.Contains(moves, move):
				return fmt.Errorf("the order %q gives %q, which is not legal", order.Text, move)
			case move == "" && order.Final != nil && order.Final(view):
				return fmt.Errorf("the order %q is final, but gives no move", order.Text)
			case (move == "") != (order.Answer(otherView) == ""):
				return fmt.Errorf("whether the order %q gives a move depends on a secret", order.Text)
			}
		}
	}
	return nil
}
