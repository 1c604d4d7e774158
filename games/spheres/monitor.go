package spheres

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/internal/words"
)

func (v view) Text(mentions games.Names) string {
	lines := []string{"📺 **Mega Monitor** · " + words.Held(mentions, games.Contender, "contender")}
	switch v.phase {
	case picking, opening:
		lines[0] += fmt.Sprintf(" · target **%d**", v.target)
		if v.phase == opening {
			lines[0] += " · over to " + seatLabel(mentions, v.deciding, seatName(v.deciding))
		}
		for c := range sector(sectors) {
			lines = append(lines, v.sectorLine(c))
			if waiting := v.waiting(c, mentions); waiting != "" {
				lines = append(lines, "↳ "+waiting)
			}
		}
	case finale:
		for c := range sector(sectors) {
			lines = append(lines, v.sectorLine(c))
		}
		lines = append(lines, "✨ Still closed: "+strings.Join(v.remaining(unseen), ", "))
	case over:
		lines = append(lines, fmt.Sprintf("**%s** won on %s. All is revealed, each seat from A to E:", v.prizes.said(v.paying, v.payoff), v.paying))
		for c := range sector(sectors) {
			lines = append(lines, v.reveal(c)...)
		}
	}
	return strings.Join(lines, "\n")
}

func (v view) heading(c sector) string {
	return fmt.Sprintf("%s **%s %s**", c.emoji(), c.title(), v.prizes.said(c, v.sectors[c].shows()))
}

func (v view) sectorLine(c sector) string {
	sec, line := v.sectors[c], v.heading(c)
	if sec.golden == 0 {
		return line + " · no golden, cannot pay"
	}
	if v.canClimb(c) {
		line += ", next " + v.prizes.said(c, sec.next())
	}
	return fmt.Sprintf("%s · %d golden (%d%%)", line, sec.golden, sec.odds)
}

// canClimb reports whether a seat of the sector may yet open a sphere.
func (v view) canClimb(c sector) bool {
	toPlay := func(seat seatView) bool { return !seat.picked || seat.seat == v.deciding }
	return v.phase != finale && slices.ContainsFunc(v.sectors[c].seats[:], toPlay)
}

// waiting lists the sector's seats that are left to pick: people's, and then the house's.
func (v view) waiting(c sector, mentions games.Names) string {
	var held, house []string
	for _, seat := range v.sectors[c].seats {
		switch name := seatName(seat.seat); {
		case seat.picked:
		case mentions(seat.seat) == "":
			house = append(house, name)
		default:
			held = append(held, name+" "+mentions(seat.seat))
		}
	}
	if len(house) > 0 {
		held = append(held, "house "+strings.Join(house, " "))
	}
	return strings.Join(held, ", ")
}

// seatLabel follows a gallery seat's label with its holder, who may be the house.
func seatLabel(mentions games.Names, seat games.Seat, label string) string {
	return label + " " + cmp.Or(mentions(seat), "(the house)")
}

// remaining numbers the golden spheres still in the game that show a colour, or are unseen.
func (v view) remaining(colour sector) []string {
	var numbers []string
	for at, golden := range v.line {
		if golden.mark != opened && golden.colour == colour {
			numbers = append(numbers, strconv.Itoa(at+1))
		}
	}
	return numbers
}

// reveal shows all that a sector had left sealed.
func (v view) reveal(c sector) []string {
	heading := v.heading(c)
	if numbers := v.remaining(c); len(numbers) > 0 {
		heading += " · golden #" + strings.Join(numbers, ", ")
	}
	var seats []string
	for _, seat := range v.sectors[c].seats {
		numbers := ""
		for _, number := range seat.numbers {
			numbers += strconv.Itoa(number)
		}
		seats = append(seats, fmt.Sprintf("%s `%s`", seatName(seat.seat), numbers))
	}
	return []string{heading, "↳ " + strings.Join(seats, " ")}
}
