package rigged

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

func (v view) Prompt() games.Prompt {
	if v.over {
		return games.Prompt{}
	}
	return games.Prompt{Ask: v.ask(), Late: "spin for you", Stakes: v.stakes(), Help: v.help()}
}

func (v view) ask() string {
	var offers []string
	if v.theft != "" {
		offers = append(offers, "**"+string(v.theft)+"**")
	}
	for _, move := range []games.Move{switchMove, deathMove} {
		if slices.Contains(v.moves, move) {
			offers = append(offers, "**"+string(move)+"**")
		}
	}
	switch {
	case v.sabotage != fair && v.theft != "":
		return "**spin** the sabotaged wheel, or dodge it with " + offers[0]
	case v.sabotage != fair:
		return "**spin** the sabotaged wheel"
	case len(offers) > 0:
		return "**spin** the wheel, or pay for " + text.List(offers, "or")
	default:
		return "**spin** the wheel"
	}
}

// stakes says as much as there is room for. What goes first is what the board
// repeats, the purses, and then the landings of a wheel with too many.
func (v view) stakes() string {
	rivals := v.rivals()
	for _, listed := range [][]racer{rivals, nil} {
		if stakes := v.landings() + "\n" + v.offers(listed); text.Length(stakes) <= games.MaxStakes {
			return stakes
		}
	}
	return v.spinInBrief() + "\n" + v.offers(nil)
}

// landings says where each kind of wedge would leave the racer whose turn it is.
func (v view) landings() string {
	lines := []string{fmt.Sprintf("**Spin** from square %d; the finish is %d:", v.mover.Square, len(v.board))}
	if v.outerWheel {
		lines[0] = fmt.Sprintf("**Spin** from %d towards %d, steps ×0, ×1 or ×2:", v.mover.Square, len(v.board))
	}
	for _, s := range v.wheel.shares() {
		var landing string
		switch steps := int(s.wedge); {
		case s.wedge == skull:
			landing = "you are out"
		case v.outerWheel:
			landing = v.shortLanding(steps) + "; ×2 → " + v.shortLanding(2*steps)
		default:
			landing = v.landing(steps)
		}
		lines = append(lines, fmt.Sprintf("%s (%s) → %s", s.wedge, v.wheel.chance(s.count), landing))
	}
	return strings.Join(lines, "\n")
}

func (v view) landing(steps int) string {
	to, springs := v.board.travel(v.mover.Square, steps)
	if to == len(v.board) {
		return "you finish"
	}
	landing := "square " + strconv.Itoa(to)
	if springs > 0 {
		landing = "spring to " + strconv.Itoa(to)
	}
	if pay := v.board[to].coins; pay > 0 {
		landing += ", win " + coins(pay)
	}
	return landing
}

// shortLanding is for a line that must hold two.
func (v view) shortLanding(steps int) string {
	switch to, _ := v.board.travel(v.mover.Square, steps); {
	case to == len(v.board):
		return "finish"
	case v.board[to].coins > 0:
		return fmt.Sprintf("%d (%s)", to, coins(v.board[to].coins))
	default:
		return strconv.Itoa(to)
	}
}

func (v view) spinInBrief() string {
	return fmt.Sprintf("**Spin** from square %d towards %d; a skull (%s) puts you out.",
		v.mover.Square, len(v.board), v.wheel.chance(v.wheel.shares()[0].count))
}

// offers says what the racer can afford, and gives the purses of some rivals.
func (v view) offers(listed []racer) string {
	if len(v.moves) == 1 && v.sabotage != fair {
		return fmt.Sprintf("Thievery would dodge the %s, but costs %s, and you have %d.", v.sabotage.title(), coins(v.prices.Thievery), v.mover.Coins)
	}
	if len(v.moves) == 1 {
		return fmt.Sprintf("Sabotages cost %s or more, and you have %d.", coins(min(v.prices.Thievery, v.prices.Switch, v.prices.Death)), v.mover.Coins)
	}
	lines := []string{fmt.Sprintf("Or give up your spin, and pay from your %s:", coins(v.mover.Coins))}
	if v.mover.Coins >= v.prices.Thievery {
		lines = append(lines, v.thieveryOffer(listed))
	}
	canSwitch, canDeal := slices.Contains(v.moves, switchMove), slices.Contains(v.moves, deathMove)
	if canSwitch {
		effect := switchOut.effect()
		if !slices.Contains(v.wheel, switched) {
			effect = "does nothing to this wheel"
		}
		lines = append(lines, fmt.Sprintf("**switch** (%d): %s.", v.prices.Switch, effect))
	}
	if canDeal {
		lines = append(lines, fmt.Sprintf("**death** (%d): three more skulls.", v.prices.Death))
	}
	if canSwitch || canDeal {
		lines = append(lines, v.target())
	}
	if v.sabotage != fair {
		lines = append(lines, fmt.Sprintf("That dodges the %s, and leaves it for %s.", v.sabotage.title(), title(v.next.Seat)))
	}
	return strings.Join(lines, "\n")
}

func (v view) thieveryOffer(listed []racer) string {
	if v.theft == "" {
		return fmt.Sprintf("Thievery (%d): wins nothing, as no rival has a coin.", v.prices.Thievery)
	}
	offer := fmt.Sprintf("**thievery** (%d): steal %s, up to a rival's purse", v.prices.Thievery, v.loot())
	var purses []string
	for _, r := range listed {
		purses = append(purses, fmt.Sprintf("%s %d", title(r.Seat), r.Coins))
	}
	if len(purses) > 0 {
		offer += ": " + strings.Join(purses, ", ")
	}
	return offer + "."
}

// loot lists the amounts on the Thievery wheel, or gives their range if they are many.
func (v view) loot() string {
	const mostListed = 4
	var amounts []string
	for _, amount := range slices.Compact(slices.Sorted(slices.Values(v.thievery))) {
		amounts = append(amounts, strconv.Itoa(amount))
	}
	if len(amounts) > mostListed {
		return amounts[0] + " to " + amounts[len(amounts)-1]
	}
	return text.List(amounts, "or")
}

// target says whom a sabotage of the wheel would hit.
func (v view) target() string {
	dodge := "unless they dodge it with Thievery"
	if v.next.Coins < v.prices.Thievery {
		dodge = "who cannot afford Thievery to dodge it"
	}
	return fmt.Sprintf("A rigged wheel lasts one spin, and hits %s, %s.", title(v.next.Seat), dodge)
}

// rivals returns those who can be robbed, in turn order.
func (v view) rivals() []racer {
	return slices.DeleteFunc(slices.Clone(v.racers), func(r racer) bool { return !r.racing() || r.Seat == v.turn })
}

const helpText = `The first to reach square %d wins, or the last one alive if nobody does. A turn is one spin or one sabotage, never both.
- **Spin**: a number moves you, and a skull puts you out in the worst free place. Only where you land counts: coins there are yours, and a spring throws you two squares on.%s
- Thievery, %s: name a rival's colour. A small wheel steals %s from them, but never more than they have.
- 5 Switch Out, %s: %s.
- Deal with Death, %s: %s.
Those two last for one spin, whoever makes it. Thievery takes the place of a spin, so it dodges them, and they wait for the next spinner, even their buyer.
Use the buttons, or post your move in bold.`

func (v view) help() string {
	var outer string
	if v.outerWheel {
		outer = " An outer wheel multiplies the steps by 0, 1 or 2."
	}
	return fmt.Sprintf(helpText, len(v.board), outer, coins(v.prices.Thievery), v.loot(),
		coins(v.prices.Switch), switchOut.effect(), coins(v.prices.Death), dealWithDeath.effect())
}
