package simulate

import (
	"maps"
	"slices"
	"strings"
)

const (
	maxRows = 25
	maxBar  = 40
)

// A Histogram counts games by a value that is never negative.
type Histogram map[int]int

func (h Histogram) merge(other Histogram) {
	for value, games := range other {
		h[value] += games
	}
}

type row struct {
	low, high int
	games     int
	bar       string
}

// rows gives each value a row of its own if they are few, as a ladder's
// amounts are, and otherwise groups them in equal ranges.
func (h Histogram) rows() []row {
	values := slices.Sorted(maps.Keys(h))
	var rows []row
	if len(values) <= maxRows {
		for _, value := range values {
			rows = append(rows, row{low: value, high: value, games: h[value]})
		}
	} else {
		least, most := values[0], values[len(values)-1]
		width := rangeWidth(least, most)
		for i := least / width; i <= most/width; i++ {
			rows = append(rows, row{low: i * width, high: (i+1)*width - 1})
		}
		for value, games := range h {
			rows[value/width-least/width].games += games
		}
	}

	tallest := slices.MaxFunc(rows, func(a, b row) int { return a.games - b.games }).games
	for i := range rows {
		rows[i].bar = strings.Repeat("#", (rows[i].games*maxBar+tallest/2)/tallest)
	}
	return rows
}

// rangeWidth returns the smallest round width that needs no more than maxRows.
func rangeWidth(least, most int) int {
	for power := 1; ; power *= 10 {
		for _, width := range []int{power, 2 * power, 5 * power} {
			if most/width-least/width < maxRows {
				return width
			}
		}
	}
}
