// Package words has the phrases that several games build in the same way.
package words

import "turnkeeper/games"

// Held follows a seat's label with the mention of its holder, unless that is the house.
func Held(mentions games.Names, seat games.Seat, label string) string {
	if mentions == nil || mentions(seat) == "" {
		return label
	}
	return label + " " + mentions(seat)
}

// HeldInAlt follows a seat's label with its [DrawnHolder] in brackets, for a picture's alt text.
func HeldInAlt(names games.Names, seat games.Seat, label string) string {
	if name := DrawnHolder(names, seat); name != "" {
		return label + " (" + name + ")"
	}
	return label
}
