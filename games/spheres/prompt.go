package spheres

import (
	"fmt"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// Everyone has the same view, so no help says "you".
const (
	aimHelp = "Each of the four colours has a prize, which climbs a ladder. The contender wins just one of them: in the Finale " +
		"they open a golden sphere, and take the prize of the colour inside. A colour with no golden sphere left cannot pay.\n"

	pickHelp = aimHelp + `- Now the contender picks a seat: R is red, G green, B blue and U ultraviolet. Each plays once, and the house plays those that no person holds.
- The seat opens one of its five spheres, which hide 0 to 4. A number above the target lifts its colour's prize one rung, so a low target is the best chance.
- The richer colours have the fewer golden spheres, and one leaves the final draw on each turn that finds no 4.`

	openHelp = aimHelp + `- Now the picked seat helps by opening one of its spheres, A to E. They hide 0 to 4 in an order that nobody knows, so any letter is as good as another.
- A number above the target lifts that seat's colour one rung. A tie does not.
- That number is the next target, and a golden sphere leaves the draw, unless only one colour is left. But after a 4 none leaves, and a second sphere sets the target.
- One tap chooses the main sphere, and another the second. With no second tap, it is played after a short wait, and the magic dice choose a second if they must.`

	finaleHelp = "This is the Finale, the last move of the game. The prizes can climb no further. The contender opens one of the golden spheres that are left, " +
		"and wins the prize of the colour inside. The other three prizes are lost.\nNobody knows which colour is where, so every number is as good as another."
)

func (v view) Prompt() games.Prompt {
	switch v.phase {
	case picking:
		ask := "pick a seat to play for its colour's prize. Tap one, or post it in bold, like **" + v.anyUnpicked() + "**"
		return games.Prompt{Ask: ask, Late: "pick a seat", Stakes: v.pickStakes(), Help: pickHelp}
	case opening:
		aim := "set the next target"
		if c := sectorOf(v.deciding); v.sectors[c].golden > 0 {
			aim = fmt.Sprintf("beat the %d for %s", v.target, c)
		}
		ask := "open a sphere to " + aim + ". Tap one (and a second, in case the first holds the 4), or post in bold, like **A C**"
		return games.Prompt{Ask: ask, Late: "choose your spheres", Stakes: v.openStakes(), Help: openHelp}
	case finale:
		ask := "the Finale! Open one golden sphere, and win the prize of the colour inside. Tap one, or post it in bold, like **golden " + v.remaining(unseen)[0] + "**"
		return games.Prompt{Ask: ask, Late: "open a golden sphere", Stakes: v.finaleStakes(), Help: finaleHelp}
	default:
		return games.Prompt{}
	}
}

func (v view) pickStakes() string {
	var rises, lost []string
	for c := range sector(sectors) {
		switch sec := v.sectors[c]; {
		case !v.canClimb(c):
		case sec.golden == 0:
			lost = append(lost, c.String())
		default:
			rises = append(rises, fmt.Sprintf("%s to **%s**", c, v.prizes.said(c, sec.next())))
		}
	}
	lines := []string{
		"🏆 Your aim: raise the prizes. At the end you draw one golden sphere, and win only the prize of the colour inside.",
		fmt.Sprintf("📈 The seat you pick opens one of its own five spheres, which hide 0 to 4. %s (%d%%) lifts its colour's prize: %s.",
			v.winningNumbers(), v.toBeat(), text.List(rises, "or")),
	}
	if !v.oneColourLeft() {
		lines = append(lines, "✨ Each pick also costs a golden sphere: a random one leaves the final draw, unless the seat finds its 4. A colour with none left pays nothing.")
	}
	if len(lost) > 0 {
		lines = append(lines, "🚫 "+text.Title(text.List(lost, "and"))+" cannot pay, with no golden sphere left.")
	}
	return strings.Join(lines, "\n")
}

func (v view) openStakes() string {
	c := sectorOf(v.deciding)
	sec := v.sectors[c]
	prize := fmt.Sprintf("%s (%d%%) lifts the %s prize from %s to **%s**.", v.winningNumbers(), v.toBeat(), c, v.prizes.said(c, sec.shows()), v.prizes.said(c, sec.next()))
	if sec.golden == 0 {
		prize = c.title() + " has no golden sphere left, so its prize cannot be won."
	}
	lines := []string{
		"🤝 You play for the contender, and win nothing yourself. At the end they draw one golden sphere, and win the prize of its colour.",
		"🔮 Your spheres, A to E, hide 0 to 4 in a random order. " + prize,
		"🎯 The number you find is the next target to beat, so a low one helps. Your second sphere is opened only after a 4, and only sets that target.",
	}
	if !v.oneColourLeft() {
		lines = append(lines, "✨ Unless your first sphere holds the 4, a random golden sphere leaves the final draw. Its colour is then less likely to pay, and the others more.")
	}
	return strings.Join(lines, "\n")
}

func (v view) finaleStakes() string {
	var lines []string
	for c := range sector(sectors) {
		if sec := v.sectors[c]; sec.golden > 0 {
			lines = append(lines, fmt.Sprintf("%s %d of %d %s %s, for **%s**",
				c.emoji(), sec.golden, len(v.remaining(unseen)), text.Plural(sec.golden, "holds", "hold"), c, v.prizes.said(c, sec.shows())))
		}
	}
	return strings.Join(lines, "\n")
}

// winningNumbers begins a sentence with the numbers that beat the target, as in "Finding 3 or 4".
func (v view) winningNumbers() string {
	var numbers []string
	for number := v.target + 1; number <= highest; number++ {
		numbers = append(numbers, strconv.Itoa(number))
	}
	return "Finding " + text.List(numbers, "or")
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
