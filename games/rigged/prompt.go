package rigged

import (
	"fmt"
	"maps"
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
	switch {
	case v.sabotage != fair && v.theft != "":
		return "**spin** the sabotaged wheel, or dodge it by buying Thievery"
	case v.sabotage != fair:
		return "**spin** the sabotaged wheel"
	case v.theft != "" || slices.Contains(v.moves, switchMove) || slices.Contains(v.moves, deathMove):
		return "**spin** the wheel, or buy one sabotage instead"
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
		switch steps := s.wedge.steps(); {
		case s.wedge == skull:
			landing = "you are out"
		case s.wedge == stay:
			landing = "you stay put"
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
	var risk string
	if v.wheel.skulls() > 0 {
		risk = "; a skull puts you out"
	}
	return fmt.Sprintf("**Spin** from square %d towards %d%s. %s.", v.mover.Square, len(v.board), risk, v.wheelLine())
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
		effect := switchOut.effect(v.fairWheel)
		if !slices.Contains(v.wheel, switched) {
			effect = "does nothing to this wheel"
		}
		lines = append(lines, fmt.Sprintf("- **%s** (%s): %s.", switchOut.title(), coins(v.prices.Switch), effect))
	}
	if canDeal {
		lines = append(lines, fmt.Sprintf("- **%s** (%s): the chance of a skull goes from %s to %s.",
			dealWithDeath.title(), coins(v.prices.Death), v.wheel.skullChance(), v.wheel.dealtWithDeath().skullChance()))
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
		return fmt.Sprintf("- Thievery (%s): wins nothing, as no rival has a coin.", coins(v.prices.Thievery))
	}
	offer := fmt.Sprintf("- Thievery (%s): name a rival, like **steal from %s**. You take %s, up to all they have",
		coins(v.prices.Thievery), strings.ToLower(title(v.victim)), v.loot())
	var purses []string
	for _, r := range listed {
		purses = append(purses, fmt.Sprintf("%s %d", title(r.Seat), r.Coins))
	}
	if len(purses) > 0 {
		offer += " (" + strings.Join(purses, ", ") + ")"
	}
	return offer + "."
}

// loot gives the amounts on the Thievery wheel with their odds, or their range if they are many.
func (v view) loot() string {
	const mostListed = 4
	counts := map[int]int{}
	for _, amount := range v.thievery {
		counts[amount]++
	}
	amounts := slices.Sorted(maps.Keys(counts))
	if len(amounts) == 1 {
		return coins(amounts[0])
	}
	if len(amounts) > mostListed {
		return fmt.Sprintf("%d to %d coins at random", amounts[0], amounts[len(amounts)-1])
	}
	var listed, odds []string
	for _, amount := range amounts {
		listed = append(listed, strconv.Itoa(amount))
		odds = append(odds, percent(counts[amount], len(v.thievery)))
	}
	chances := strings.Join(odds, ", ")
	if slices.Min(odds) == slices.Max(odds) {
		chances = odds[0] + " each"
	}
	return fmt.Sprintf("%s coins at random (%s)", text.List(listed, "or"), chances)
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

// Everyone has the same view, so the help does not say "you".
const helpText = `The first to reach square %d wins, or the last one alive if nobody does. A turn is one spin or one sabotage, never both.
- **Spin**: a number moves the pawn, and a skull puts it out in the worst free place. Only where it lands counts: coins there are won, and a spring throws it two squares on.%s
- Thievery, %s: the buyer names a rival, and takes %s, up to all they have.
- 5 Switch Out, %s: %s.
- Deal with Death, %s: %s.
Those two last for one spin, whoever makes it. Thievery takes the place of a spin, so it dodges them, and they wait for the next spinner, even their buyer.
A move is a tap on a button, or a post in bold.`

func (v view) help() string {
	var notes string
	if slices.Contains(v.wheel, stay) {
		notes = " A 0 wins nothing."
	}
	if v.outerWheel {
		notes += " An outer wheel multiplies the steps by 0, 1 or 2."
	}
	return fmt.Sprintf(helpText, len(v.board), notes, coins(v.prices.Thievery), v.loot(),
		coins(v.prices.Switch), switchOut.effect(v.fairWheel), coins(v.prices.Death), dealWithDeath.effect(v.fairWheel))
}
