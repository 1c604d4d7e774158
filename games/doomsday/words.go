package doomsday

import (
	"cmp"
	"strconv"
	"strings"
)

// winning returns "a wins" or "a, b and c share the win".
func winning(winners suits, name func(suit) string) string {
	names := each(winners, name)
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last] + " share the win"
	}
	return strings.Join(names, "") + " wins"
}

// A tile and a coin share each name, so a sentence says which it means.
func (p piece) asTile() string { return "the " + p.title() + " tile" }
func (p piece) asCoin() string { return "the " + p.title() + " coin" }

// each words every member of a set.
func each[T ~int](members set[T], word func(T) string) []string {
	var words []string
	for member := range members.all() {
		words = append(words, word(member))
	}
	return words
}

// bySuit lists tiles or coins briefly: "Suns 0 3, Arms 5".
func bySuit(pile pieces) string {
	var groups []string
	for s := range allSuits.all() {
		ranks := each(pile&ofSuit(s), func(p piece) string { return strconv.Itoa(p.rank()) })
		if len(ranks) > 0 {
			groups = append(groups, s.title()+" "+strings.Join(ranks, " "))
		}
	}
	return cmp.Or(strings.Join(groups, ", "), "empty")
}
