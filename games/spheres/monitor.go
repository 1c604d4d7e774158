package spheres

import (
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
		for c := range sector(sectors) {
			lines = append(lines, v.sectorLine(c))
			if waiting := v.waiting(c, mentions); waiting != "" {
				lines = append(lines, "↳ "+waiting)
			}
		}
		lines = append(lines, v.targetLine(mentions))
	case finale:
		for c := range sector(sectors) {
			lines = append(lines, v.sectorLine(c))
		}
		lines = append(lines, "✨ Still closed: "+strings.Join(v.remaining(unseen), ", "))
	case over:
		lines = append(lines, fmt.Sprintf("**%s** won on %s. All is revealed, each seat from A to E:", money(v.payoff), v.paying))
		for c := range sector(sectors) {
			lines = append(lines, v.reveal(c)...)
		}
	}
	return strings.Join(lines, "\n")
}

func (v view) heading(c sector) string {
	return fmt.Sprintf("%s **%s %s**", c.emoji(), c.title(), money(v.sectors[c].shows()))
}

func (v view) sectorLine(c sector) string {
	sec, line := v.sectors[c], v.heading(c)
	if v.canClimb(c) {
		line += " · next " + money(sec.ladder.shows(sec.rung+1))
	}
	if sec.golden == 0 {
		return line + " · no golden, cannot pay"
	}
	return fmt.Sprintf("%s · %d golden, %d%% to pay", line, sec.golden, sec.odds)
}

func (v view) targetLine(mentions games.Names) string {
	line := fmt.Sprintf("🎯 Target **%d** · %d%% to beat it", v.target, v.toBeat())
	if v.phase == opening {
		line += " · over to " + words.Held(mentions, v.deciding, seatName(v.deciding))
	}
	return line
}

// canClimb reports whether a seat of the sector may yet open a sphere.
func (v view) canClimb(c sector) bool {
	toPlay := func(seat seatView) bool { return !seat.picked || seat.seat == v.deciding }
	return v.phase != finale && slices.ContainsFunc(v.sectors[c].seats[:], toPlay)
}

// waiting lists the sector's seats that are left to pick.
func (v view) waiting(c sector, mentions games.Names) string {
	var seats []string
	for _, seat := range v.sectors[c].seats {
		if !seat.picked {
			seats = append(seats, words.Held(mentions, seat.seat, seatName(seat.seat)))
		}
	}
	return strings.Join(seats, ", ")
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

func (v view) Prompt() games.Prompt {
	switch v.phase {
	case picking:
		return games.Prompt{Ask: "pick a seat, by button or in bold, like **" + v.anyUnpicked() + "**", Late: "pick a seat"}
	case opening:
		ask := fmt.Sprintf("beat the **%d** for %s! Name a sphere from A to E, and a second in case it holds the 4, like **A C**",
			v.target, sectorOf(v.deciding))
		return games.Prompt{Ask: ask, Late: "choose your spheres"}
	case finale:
		ask := "open a golden sphere and win what its ladder shows, like **golden " + v.remaining(unseen)[0] + "**"
		return games.Prompt{Ask: ask, Late: "open a golden sphere"}
	default:
		return games.Prompt{}
	}
}

// anyUnpicked names a seat that is worth picking, to serve as an example.
func (v view) anyUnpicked() string {
	for _, sec := range v.sectors {
		for _, seat := range sec.seats {
			if sec.golden > 0 && !seat.picked {
				return seatName(seat.seat)
			}
		}
	}
	return ""
}
