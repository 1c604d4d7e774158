package post_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// These were chosen by cross-validation.
const (
	rounds    = 20
	rate      = 0.1
	hidden    = 0.3 // the share of a post's evidence that each round hides
	leastSeen = 3   // evidence in fewer posts gets no weight
	leastUse  = 0.5 // nor does that whose weight, times the root of its posts, is less
)

// fitWeights makes the right guesses as likely as it can, by AdaGrad on a
// conditional logit. Hiding evidence at random keeps a guess from resting on one
// piece, and the weights are averaged over the later rounds.
func fitWeights(all []lesson) map[string]float64 {
	seen := seenIn(all)
	maps.DeleteFunc(seen, func(_ string, n int) bool { return n < leastSeen })
	names := slices.Sorted(maps.Keys(seen))
	numbered := number(all, names)

	f := fitting{random: rand.New(rand.NewPCG(7, 8)), terms: make([]term, len(names))}
	mean := make([]float64, len(names))
	for round := range rounds {
		for _, n := range f.random.Perm(len(all)) {
			f.learn(numbered[n])
		}
		for i, t := range f.terms {
			if round >= rounds/2 {
				mean[i] += t.weight / (rounds / 2)
			}
		}
	}
	weights := map[string]float64{}
	for i, name := range names {
		if math.Abs(mean[i])*math.Sqrt(float64(seen[name])) >= leastUse {
			weights[name] = mean[i]
		}
	}
	return weights
}

type fitting struct {
	random *rand.Rand
	terms  []term
}

// A term is one piece of evidence in the middle of a fitting.
type term struct {
	weight, squares float64 // squares sums those of its slopes so far
	shown, slope    float64 // in the lesson in hand
}

func (f *fitting) learn(l numberedLesson) {
	for _, i := range l.seen {
		f.terms[i].shown, f.terms[i].slope = 0, 0
		if f.random.Float64() >= hidden {
			f.terms[i].shown = 1 / (1 - hidden)
		}
	}
	odds := make([]float64, len(l.guesses))
	for g, evidence := range l.guesses {
		for _, i := range evidence {
			odds[g] += f.terms[i].weight * f.terms[i].shown
		}
	}
	highest, total, totalRight := slices.Max(odds), 0.0, math.SmallestNonzeroFloat64
	for g := range odds {
		odds[g] = math.Exp(odds[g] - highest)
		total += odds[g]
		if l.right[g] {
			totalRight += odds[g]
		}
	}
	for g, evidence := range l.guesses {
		gap := -odds[g] / total
		if l.right[g] {
			gap += odds[g] / totalRight
		}
		for _, i := range evidence {
			f.terms[i].slope += gap * f.terms[i].shown
		}
	}
	for _, i := range l.seen {
		t := &f.terms[i]
		t.squares += t.slope * t.slope
		t.weight += rate * t.slope / math.Sqrt(t.squares+1)
	}
}

// seenIn returns how many lessons each piece of evidence occurs in.
func seenIn(all []lesson) map[string]int {
	count := map[string]int{}
	for _, l := range all {
		seen := map[string]bool{}
		for _, g := range l.guesses {
			for _, evidence := range g.Evidence {
				seen[evidence] = true
			}
		}
		for evidence := range seen {
			count[evidence]++
		}
	}
	return count
}

// A numberedLesson has numbers in place of its evidence.
type numberedLesson struct {
	guesses [][]int
	right   []bool
	seen    []int
}

// number numbers the named evidence, and drops the rest.
func number(all []lesson, names []string) (numbered []numberedLesson) {
	numbers := map[string]int{}
	for i, name := range names {
		numbers[name] = i
	}
	for _, l := range all {
		n := numberedLesson{guesses: make([][]int, len(l.guesses)), right: l.right}
		for g, guess := range l.guesses {
			for _, evidence := range guess.Evidence {
				if i, kept := numbers[evidence]; kept {
					n.guesses[g] = append(n.guesses[g], i)
				}
			}
		}
		n.seen = slices.Compact(slices.Sorted(slices.Values(slices.Concat(n.guesses...))))
		numbered = append(numbered, n)
	}
	return numbered
}
