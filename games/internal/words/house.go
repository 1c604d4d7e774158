package words

import (
	"turnkeeper/games"
	"turnkeeper/games/draw"
)

// House stands where a holder's name would, for a seat that nobody holds.
const House = "the house"

// Holder returns the mention of whoever holds a seat, or [House].
func Holder(mentions games.Names, seat games.Seat) string {
	if mentions == nil || mentions(seat) == "" {
		return House
	}
	return mentions(seat)
}

// DrawnHolder is [Holder] for a picture. It is "" for a person whose name cannot be drawn.
func DrawnHolder(names games.Names, seat games.Seat) string {
	return draw.Name(Holder(names, seat), "")
}
