package post

import (
	_ "embed"
	"math"
	"strconv"
	"strings"
	"sync"
)

//go:embed weights.txt
var weightsFile string

// weights returns what each piece of evidence adds to the log of a guess's odds.
var weights = sync.OnceValue(func() map[string]float64 {
	all := map[string]float64{}
	for line := range strings.Lines(weightsFile) {
		number, evidence, _ := strings.Cut(strings.TrimSpace(line), " ")
		if weight, err := strconv.ParseFloat(number, 64); err == nil { // or it is a comment
			all[evidence] = weight
		}
	}
	return all
})

// weigh sets the chance of each guess.
func weigh(guesses []guess) []guess {
	weights, highest, total := weights(), 0.0, 0.0
	for i, g := range guesses {
		for _, list := range g.evidence {
			for _, evidence := range list {
				guesses[i].chance += weights[evidence]
			}
		}
		highest = max(highest, guesses[i].chance)
	}
	for i, g := range guesses {
		guesses[i].chance = math.Exp(g.chance - highest)
		total += guesses[i].chance
	}
	for i := range guesses {
		guesses[i].chance /= total
	}
	return guesses
}
