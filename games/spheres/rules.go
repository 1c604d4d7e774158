package spheres

import (
	"fmt"
	"strings"
)

const rulesText = `**Spheres** is a game show for one contender and a gallery of twenty seats, five in each of four sectors. Every sector has a money ladder, which starts at %s, and some golden spheres that hold its colour:
%s
The golden spheres are shuffled into a numbered line. Each seat has five sealed spheres, A to E, which hide 0, 1, 2, 3 and 4. Nobody knows what is where.

**A turn**
1. The contender picks a seat that has not played: **pick R3**.
2. Its player names a main sphere and a second: **open A C**. Name just one, and the magic dice choose the second if it is needed.
3. If the main sphere is above the target, that sector's ladder climbs a rung.
4. The next golden sphere is opened and leaves the game. But a 4 skips it, so it stays in, and opens the second sphere, which moves no ladder. Once the remaining golden spheres are all one colour, no more leave.
5. The last number opened is the new target. The first is a random 0 to 3.

**The Finale** comes when no sector has both a golden sphere and an unpicked seat. The contender opens one remaining golden sphere, **golden 7**, and wins what the ladder of its colour shows. The other ladders pay nothing.

%s`

func (g *game) Rules() string {
	var ladders []string
	for c := range sector(sectors) {
		var amounts []string
		for _, amount := range g.ladders[c] {
			amounts = append(amounts, g.prizes.listed(c, amount))
		}
		ladders = append(ladders, fmt.Sprintf("%s **%s**, %d golden: %s", c.emoji(), c.title(), g.golden[c], strings.Join(amounts, " · ")))
	}
	seating := "Empty seats belong to the house, which opens its spheres at once."
	if g.shareSeats {
		seating = "The gallery is dealt round all twenty seats, so one person may hold several."
	}
	return fmt.Sprintf(rulesText, g.prizes.said(red, 0), strings.Join(ladders, "\n"), seating)
}
