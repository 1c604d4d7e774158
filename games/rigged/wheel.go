package rigged

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A wedge is a number of steps, or the skull.
type wedge int

// Saved games hold the skull as 0, so the wedge of no steps has a value beyond any other's.
const (
	skull wedge = 0
	stay  wedge = 1000
)

// steps is how far the wedge moves a pawn.
func (w wedge) steps() int {
	if w == stay {
		return 0
	}
	return int(w)
}

// compareWedges puts the skull first, then the steps from lowest to highest.
func compareWedges(a, b wedge) int {
	rank := func(w wedge) int {
		if w == skull {
			return math.MinInt
		}
		return w.steps()
	}
	return cmp.Compare(rank(a), rank(b))
}

// String spells a wedge as options and facts do: "skull", "+5", "-5", "0".
func (w wedge) String() string {
	switch w {
	case skull:
		return "skull"
	case stay:
		return "0"
	}
	return fmt.Sprintf("%+d", int(w))
}

// A wheel is equal wedges, in the order in which a roll counts them.
type wheel []wedge

// A share is the number of wedges of one kind on a wheel.
type share struct {
	wedge wedge
	count int
}

// wheelOf lays out a wheel in the order of [compareWedges].
func wheelOf(counts map[wedge]int) wheel {
	var laid wheel
	for w, count := range counts {
		laid = append(laid, slices.Repeat(wheel{w}, count)...)
	}
	slices.SortFunc(laid, compareWedges)
	return laid
}

// shares counts the wheel's wedges by kind, in order of first appearance.
func (w wheel) shares() []share {
	var shares []share
	for _, kind := range w {
		at := slices.IndexFunc(shares, func(s share) bool { return s.wedge == kind })
		if at < 0 {
			at, shares = len(shares), append(shares, share{wedge: kind})
		}
		shares[at].count++
	}
	return shares
}

// chance words the odds of so many of the wheel's wedges.
func (w wheel) chance(wedges int) string { return percent(wedges, len(w)) }

func (w wheel) skulls() (count int) {
	for _, kind := range w {
		if kind == skull {
			count++
		}
	}
	return count
}

func (w wheel) skullChance() string { return w.chance(w.skulls()) }

func percent(part, whole int) string {
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}

// A sabotage is what has been done to the wheel for its next spin. Its values are saved.
type sabotage string

const (
	fair          sabotage = ""
	switchOut     sabotage = "switch"
	dealWithDeath sabotage = "death"
)

// switched is the wedge that a 5 Switch Out reverses.
const switched wedge = 5

const (
	addedSkulls = 3 // by a Deal with Death
	multipliers = 3 // the outer wheel's wedges: 0, 1 and 2
)

func (s sabotage) title() string {
	if s == switchOut {
		return "5 Switch Out"
	}
	return "Deal with Death"
}

// effect says what a sabotage does to a fair wheel.
func (s sabotage) effect(on wheel) string {
	switch {
	case s == switchOut:
		return "every +5 is a -5"
	case on.skulls() == 0:
		return "the wheel has three skulls"
	default:
		return "the wheel has three more skulls"
	}
}

func (w wheel) switchedOut() wheel {
	w = slices.Clone(w)
	for i := range w {
		if w[i] == switched {
			w[i] = -switched
		}
	}
	return w
}

func (w wheel) dealtWithDeath() wheel {
	return slices.Concat(w, slices.Repeat(wheel{skull}, addedSkulls))
}
