package simulate

import (
	"strings"

	"turnkeeper/games"
)

// prizes names the amounts that were won. It returns nil for plain dollars, of
// which the chart of winnings says all that there is.
func prizes(game games.Game, won Histogram) map[int]string {
	paying, ok := game.(games.Paying)
	if !ok {
		return nil
	}
	names, plain := map[int]string{}, strings.HasPrefix(paying.Money(0), "$")
	for amount := range won {
		names[amount] = paying.Money(amount)
		if labels := paying.Labels(amount); len(labels) > 0 {
			names[amount] += " (including " + strings.Join(labels, ", ") + ")" // another ladder may have it unlabelled
			plain = false
		}
	}
	if plain {
		return nil
	}
	return names
}
