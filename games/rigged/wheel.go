package rigged

import (
	"fmt"
	"slices"
)

// A wedge is a number of steps, or the skull.
type wedge int

// skull can be 0 because a wedge of no steps is refused.
const skull wedge = 0

// String spells a wedge as options and facts do: "skull", "+5", "-5".
func (w wedge) String() string {
	if w == skull {
		return "skull"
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

// wheelOf lays out a wheel: the skulls first, then the steps from lowest to highest.
func wheelOf(counts map[wedge]int) wheel {
	var steps wheel
	for w, count := range counts {
		if w != skull {
			steps = append(steps, slices.Repeat(wheel{w}, count)...)
		}
	}
	slices.Sort(steps)
	return append(slices.Repeat(wheel{skull}, counts[skull]), steps...)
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

// skullChance relies on every wheel beginning with a skull.
func (w wheel) skullChance() string { return w.chance(w.shares()[0].count) }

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

// effect says what a sabotage does to the wheel.
func (s sabotage) effect() string {
	if s == switchOut {
		return "every +5 is a -5"
	}
	return "the wheel has three more skulls"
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
