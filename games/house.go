package games

// Strategic is a [View] from which the house plays to win. It has nothing but
// the view to go by, so it knows no more than a person in its seat would.
type Strategic interface {
	// Choose returns the move for the viewer, who faces the open decision, or ""
	// to leave it to [State.Auto], as for a neutral. Its work is bounded by a
	// count, and equal views give the same move on every machine, since verify
	// asks again.
	Choose() Move

	// StrategyVersion is counted from 1, and raised when a view would give another move.
	StrategyVersion() int
}

// HouseMove returns the move that the house chooses at the open decision, and
// the version of its strategy. That is 0 where the magic dice are to choose.
func HouseMove(state State) (move Move, strategy int) {
	decision, _ := state.Decision()
	view, ok := state.View(decision.Seat).(Strategic)
	if !ok {
		return "", 0
	}
	if move = view.Choose(); move == "" {
		return "", 0
	}
	return move, view.StrategyVersion()
}
