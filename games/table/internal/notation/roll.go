package notation

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
)

// A Result is a sum that has been rolled.
type Result struct {
	Total int
	terms []rolledTerm
}

type rolledTerm struct {
	term
	values  []int // in the order rolled
	dropped []bool
}

// Roll throws the sum's dice from left to right, with one roll of the stream for each.
func (s Sum) Roll(dice *games.Dice) (r Result) {
	for _, t := range s.terms {
		values := make([]int, t.count)
		for i := range values {
			values[i] = t.die.first + dice.Roll(t.die.sides)
		}
		rolled := rolledTerm{t, values, t.drop(values)}
		r.terms, r.Total = append(r.terms, rolled), r.Total+rolled.total()
	}
	return r
}

// drop marks the dice that do not count. Among equals, the earlier are kept.
func (t term) drop(values []int) []bool {
	best := make([]int, len(values))
	for i := range best {
		best[i] = i
	}
	slices.SortStableFunc(best, func(a, b int) int {
		if t.lowest {
			return values[a] - values[b]
		}
		return values[b] - values[a]
	})
	dropped := make([]bool, len(values))
	for _, i := range best[t.keep:] {
		dropped[i] = true
	}
	return dropped
}

func (t rolledTerm) total() int {
	total := t.constant
	for i, value := range t.values {
		if !t.dropped[i] {
			total += value
		}
	}
	if t.negative {
		return -total
	}
	return total
}

// Markdown shows each die, with the dropped ones struck out: [5, ~~1~~, 6] + 2 = **13**.
func (r Result) Markdown() string { return fmt.Sprintf("%s = **%d**", r.working("~~", "~~"), r.Total) }

// Fact shows each die, with the dropped ones in brackets: [5, (1), 6] + 2 = 13.
// Records are verified against it, so it must not be reworded.
func (r Result) Fact() string { return fmt.Sprintf("%s = %d", r.working("(", ")"), r.Total) }

// working lists the terms, with each dropped die between two marks.
func (r Result) working(before, after string) string {
	var b strings.Builder
	for i, t := range r.terms {
		switch {
		case t.negative && i == 0:
			b.WriteString("-")
		case t.negative:
			b.WriteString(" - ")
		case i > 0:
			b.WriteString(" + ")
		}
		if t.count == 0 {
			b.WriteString(t.text())
			continue
		}
		faces := make([]string, t.count)
		for n, value := range t.values {
			faces[n] = t.die.face(value)
			if t.dropped[n] {
				faces[n] = before + faces[n] + after
			}
		}
		b.WriteString("[" + strings.Join(faces, ", ") + "]")
	}
	return b.String()
}
