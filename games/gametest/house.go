package gametest

import (
	"errors"
	"fmt"
	"slices"

	"turnkeeper/games"
)

// checkHouse sees that the house's choice is legal, and that it follows from
// what its seat may know. Choose is given no dice, so it cannot use the game's.
func (a *audit) checkHouse() error {
	decision, open := a.state.Decision()
	if !open || a.decisions%askHouse != 0 {
		return nil
	}
	move, strategy := games.HouseMove(a.state)
	switch {
	case move != "" && strategy < 1:
		return errors.New("StrategyVersion is counted from 1")
	case move != "" && !slices.Contains(a.state.Moves(), move):
		return fmt.Errorf("the house chooses %q, which is not legal", move)
	}
	other := a.fork()
	if a.Reshuffle != nil {
		a.Reshuffle(other, decision.Seat, a.whim)
	}
	if again, _ := games.HouseMove(other); again != move {
		return fmt.Errorf("the house chooses %q, but %q in a saved copy with the secrets reshuffled", move, again)
	}
	return nil
}
