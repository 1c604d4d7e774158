// Package words has the phrases that several games build in the same way.
package words

import (
	"turnkeeper/games"
	"turnkeeper/games/draw"
)

// Held follows a seat's label with the mention of its holder, unless that is the house.
func Held(mentions games.Names, seat games.Seat, label string) string {
	if mentions == nil || mentions(seat) == "" {
		return label
	}
	return label + " " + mentions(seat)
}

// HeldInAlt is [Held] for a picture's alt text, which has a name in brackets.
func HeldInAlt(names games.Names, seat games.Seat, label string) string {
	if name := draw.Name(names(seat), ""); name != "" {
		return label + " (" + name + ")"
	}
	return label
}
