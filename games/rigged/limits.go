package rigged

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"turnkeeper/games/internal/keyed"
)

const (
	minSquares  = 20
	maxSquares  = 80
	wantSquares = "a multiple of 4, from 20 to 80"
	maxWedges   = 60

	wantStartingCoins = "a whole number from 0 to 10000"

	// These keep the board and the rules within a message.
	maxSteps  = 100
	maxAmount = 10_000        // of a price, a coin tile or the starting coins
	maxTheft  = 2 * maxAmount // the default Thievery wheel doubles its price
)

func (o *options) checkSquares() error {
	if o.squares < minSquares || o.squares > maxSquares || o.squares%4 != 0 {
		return keyed.Refuse("must be "+wantSquares, "squares")
	}
	return nil
}

func (o *options) checkStartingCoins() error {
	if o.startingCoins < 0 || o.startingCoins > maxAmount {
		return keyed.Refuse("must be "+wantStartingCoins, "starting_coins")
	}
	return nil
}

func (o *options) readCoins(given keyed.Given) (err error) {
	if given == nil {
		return nil
	}
	o.coins, err = keyed.Read("coins", given, readSquare, keyed.Whole(1, maxAmount))
	return err
}

func readSquare(key string) (square int, problem string) {
	square, err := strconv.Atoi(key)
	if err != nil {
		return 0, "must be the number of a square"
	}
	return square, ""
}

func (o *options) readWheel(given keyed.Given) error {
	if given == nil {
		return nil
	}
	counts, err := keyed.Read("wheel", given, readWedge, keyed.Whole(0, maxWedges))
	if err != nil {
		return err
	}
	switch o.wheel = wheelOf(counts); {
	case len(o.wheel) > maxWedges:
		return keyed.Refuse(fmt.Sprintf("has %d wedges, and at most %d fit", len(o.wheel), maxWedges), "wheel")
	case !slices.ContainsFunc(o.wheel, func(w wedge) bool { return w.steps() > 0 }):
		return keyed.Refuse("needs at least one wedge that moves forward", "wheel")
	}
	return nil
}

func readWedge(key string) (w wedge, problem string) {
	if key == skull.String() {
		return skull, ""
	}
	steps, err := strconv.Atoi(key)
	switch {
	case err != nil || steps < -maxSteps || steps > maxSteps:
		return 0, fmt.Sprintf("a wedge is skull, or a number of steps from -%d to +%[1]d", maxSteps)
	case steps == 0:
		return stay, ""
	}
	return wedge(steps), ""
}

func (o *options) readPrices(given keyed.Given) error {
	if given == nil {
		return nil
	}
	names := []string{"thievery", "switch", "death"}
	price, err := keyed.Read("prices", given, func(key string) (string, string) {
		if !slices.Contains(names, key) {
			return "", "no such sabotage; they are thievery, switch and death"
		}
		return key, ""
	}, keyed.Whole(1, maxAmount))
	if err != nil {
		return err
	}
	for _, name := range names {
		if price[name] == 0 {
			return keyed.Refuse(name+" is missing; this option is replaced whole, so give all three prices", "prices")
		}
	}
	o.prices = prices{Thievery: price["thievery"], Switch: price["switch"], Death: price["death"]}
	return nil
}

func (o *options) checkThieveryWheel() error {
	switch w := o.thieveryWheel; {
	case w == nil:
		return nil
	case len(w) == 0 || len(w) > maxWedges:
		return keyed.Refuse(fmt.Sprintf("must have from 1 to %d wedges", maxWedges), "thievery_wheel")
	case slices.Min(w) < 0 || slices.Max(w) > maxTheft:
		return keyed.Refuse(fmt.Sprintf("each amount must be from 0 to %d", maxTheft), "thievery_wheel")
	}
	return nil
}

// checkTiles sees that every given tile has a square to itself.
func (o *options) checkTiles() error {
	outside := fmt.Sprintf("is outside 1 to %d, where tiles lie", o.squares-1)
	springs, coins := o.tiles()
	for _, square := range slices.Sorted(maps.Keys(o.coins)) {
		switch key := strconv.Itoa(square); {
		case square < 1 || square >= o.squares:
			return keyed.Refuse("this square "+outside, "coins", key)
		case slices.Contains(springs, square):
			return keyed.Refuse("this square also has a spring; move the coins, or set springs without it", "coins", key)
		}
	}
	for i, square := range o.springs {
		switch {
		case square < 1 || square >= o.squares:
			return keyed.Refuse(fmt.Sprintf("square %d %s", square, outside), "springs")
		case slices.Contains(o.springs[:i], square):
			return keyed.Refuse(fmt.Sprintf("square %d is given twice", square), "springs")
		case coins[square] > 0:
			return keyed.Refuse(fmt.Sprintf("square %d also has coins; move the spring, or set coins without it", square), "springs")
		}
	}
	return nil
}
