package rigged

import (
	"fmt"
	"math"
	"slices"

	"turnkeeper/games/internal/keyed"
)

// maxMeanSpins bounds a pawn's race. A wheel can be sure to end it and still
// take longer than anyone lives, and the house plays its turns without a pause.
const maxMeanSpins = 200

// checkEnding refuses a board and wheel on which a race might not end.
func (g *game) checkEnding() error {
	// Any spin may find a skull, and nobody can put off spinning for ever, since every sabotage costs coins.
	if g.wheel.skulls() > 0 {
		return nil
	}
	fairly := g.landings(g.wheel)
	if square, ok := g.trap(fairly, g.landings(g.wheels[switchOut])); ok {
		return keyed.Refuse(fmt.Sprintf("with no skull, a pawn on square %d could go on for ever, as rivals could hold it back "+
			"with one 5 Switch Out after another; add a skull, or a forward wedge other than +5", square), "wheel")
	}
	if math.Round(fairly.meanSpins()) > maxMeanSpins {
		return keyed.Refuse(fmt.Sprintf("with no skull, a pawn would take more than %d spins on average to finish; "+
			"add a skull or forward wedges, or shorten the board", maxMeanSpins), "wheel")
	}
	return nil
}

// landings lists, by square, the equally likely places where one spin leaves a pawn.
type landings [][]int

// landings is for a wheel with no skull.
func (g *game) landings(w wheel) landings {
	factors := []int{1}
	if g.outerWheel {
		factors = []int{0, 1, 2}
	}
	l := make(landings, g.squares)
	for from := range l {
		for _, kind := range w {
			for _, factor := range factors {
				to, _ := g.board.travel(from, kind.steps()*factor)
				l[from] = append(l[from], to)
			}
		}
	}
	return l
}

// trap returns the first square that a pawn can reach, and from which its rivals
// can deny it any chance of finishing. A Deal with Death is no use to them: its
// skulls may end the race, and its other wedges are the fair wheel's.
func (g *game) trap(fairly, switched landings) (square int, ok bool) {
	reached := reachable(fairly, switched)
	// With no coins to collect the purses run dry, and the wheel is fair from then on.
	if !slices.ContainsFunc(reached, func(square int) bool { return g.board[square].coins > 0 }) {
		switched = fairly
	}

	canFinish := make([]bool, g.squares+1)
	canFinish[g.squares] = true
	leadsOn := func(to int) bool { return canFinish[to] }
	for grown := true; grown; {
		grown = false
		for _, from := range slices.Backward(reached) {
			if !canFinish[from] && slices.ContainsFunc(fairly[from], leadsOn) && slices.ContainsFunc(switched[from], leadsOn) {
				canFinish[from], grown = true, true
			}
		}
	}
	for _, square := range reached {
		if !canFinish[square] {
			return square, true
		}
	}
	return 0, false
}

// reachable lists the squares on which a pawn can rest, given any mix of two wheels.
func reachable(a, b landings) []int {
	reached := []int{0}
	for i := 0; i < len(reached); i++ {
		for _, to := range slices.Concat(a[reached[i]], b[reached[i]]) {
			if to < len(a) && !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return reached
}

// meanSpins returns how many spins a pawn takes from square 0 to the finish, on
// average. It removes the squares from the last down, handing each one's spins
// and exits to those that lead to it. Nothing is subtracted, so even an
// astronomical mean is accurate.
func (l landings) meanSpins() float64 {
	finish := len(l)
	chance, spins := make([][]float64, finish), make([]float64, finish)
	for from, places := range l {
		chance[from], spins[from] = make([]float64, finish+1), 1
		for _, to := range places {
			chance[from][to] += 1 / float64(len(places))
		}
	}
	for gone := finish - 1; gone > 0; gone-- {
		leaving := chance[gone][finish]
		for _, p := range chance[gone][:gone] {
			leaving += p
		}
		for from := range gone {
			visits := chance[from][gone] / leaving
			spins[from] += visits * spins[gone]
			chance[from][finish] += visits * chance[gone][finish]
			for to := range gone {
				chance[from][to] += visits * chance[gone][to]
			}
		}
	}
	return spins[0] / chance[0][finish]
}
