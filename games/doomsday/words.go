package doomsday

import (
	"strconv"
	"strings"
)

// counted returns "1 coin" or "3 coins".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// listed returns "a", "a and b" or "a, b and c".
func listed(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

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
	if len(groups) == 0 {
		return "empty"
	}
	return strings.Join(groups, ", ")
}
