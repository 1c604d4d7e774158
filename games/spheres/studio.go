package spheres

import (
	"strconv"
	"strings"

	"turnkeeper/games"
)

const (
	sectors        = 4
	seatsPerSector = 5
	gallerySeats   = sectors * seatsPerSector

	// rungs is the height of a ladder. A seat lifts it once at most, so it cannot overflow.
	rungs = seatsPerSector

	letters        = "ABCDE"
	spheresPerSeat = len(letters)
	highest        = spheresPerSeat - 1 // the 4, which skips a golden sphere
)

// A sector is a quarter of the studio, and the colour in a golden sphere.
type sector int

const (
	red sector = iota
	green
	blue
	ultraviolet
)

func sectorNames() []string { return []string{"red", "green", "blue", "ultraviolet"} }

func (c sector) String() string { return sectorNames()[c] }

func (c sector) title() string { return strings.ToUpper(c.String()[:1]) + c.String()[1:] }

func (c sector) emoji() string { return [sectors]string{"🔴", "🟢", "🔵", "🟣"}[c] }

// seat returns one of the sector's seats, counted from 0. Seats are numbered in
// dealing order (R1, G1, B1, U1, R2, …), so filling them in turn spreads a
// small gallery across the sectors.
func (c sector) seat(n int) games.Seat { return games.Seat(1 + n*sectors + int(c)) }

func sectorOf(seat games.Seat) sector { return sector((seat - 1) % sectors) }

// seatName names a seat of the gallery, as in "R3".
func seatName(seat games.Seat) string {
	return sectorOf(seat).title()[:1] + strconv.Itoa(int(seat-1)/sectors+1)
}

// letter names one of a seat's spheres, counted from 0.
func letter(sphere int) string { return letters[sphere : sphere+1] }

// A ladder is a sector's amounts, lowest first.
type ladder [rungs]int

// shows returns the money on a rung. Rung 0 is the floor.
func (l ladder) shows(rung int) int {
	if rung == 0 {
		return 0
	}
	return l[rung-1]
}
