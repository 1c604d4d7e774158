package rigged

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
)

// A view is the race. Nothing in it is secret, so every viewer has the same one.
type view struct {
	board  []tile     // by square; a finisher stands on len(board)
	racers []racer    // in turn order
	turn   games.Seat // games.Public once the game is over
	over   bool

	wheel      wheel // as it stands, sabotage included
	sabotage   sabotage
	outerWheel bool
	thievery   []int // the Thievery wheel's wedges
	prices     prices

	last  outcome      // the latest move
	moves []games.Move // those open to the racer whose turn it is
}

func (s *state) View(games.Seat) games.View {
	g := s.game
	v := view{
		board: slices.Clone(g.board), racers: slices.Clone(s.Racers), turn: s.Turn, over: s.over(),
		wheel: slices.Clone(g.wheels[s.Sabotage]), sabotage: s.Sabotage, outerWheel: g.outerWheel,
		thievery: slices.Clone(g.thievery), prices: g.prices, last: s.Last, moves: s.Moves(),
	}
	if v.over {
		v.turn = games.Public
	}
	return v
}

// What a phone's screen has room for.
const (
	tilesAhead = 5
	wedgeKinds = 6
)

func (v view) Text(mentions games.Names) string {
	lines := []string{fmt.Sprintf("🎡 **Rigged!** · first to square %d", len(v.board))}
	if v.over {
		lines[0] = "🎡 **Rigged!** · final places"
	}
	var ahead string
	for _, r := range v.listed() {
		lines = append(lines, named(mentions, r.Seat)+" · "+v.standing(r))
		if r.Seat == v.turn {
			ahead = v.ahead(r)
		}
	}
	if !v.over {
		lines = append(lines, v.wheelLine(), ahead)
	}
	return strings.Join(lines, "\n")
}

func (v view) standing(r racer) string {
	switch {
	case r.racing():
		return fmt.Sprintf("square **%d** · %s", r.Square, coins(r.Coins))
	case r.Dead:
		return fmt.Sprintf("**%s** · died on %d", ordinal(r.Place), r.Square)
	case r.Square == len(v.board):
		return fmt.Sprintf("**%s** · finished", ordinal(r.Place))
	default:
		return fmt.Sprintf("**%s** · last one racing", ordinal(r.Place))
	}
}

func (v view) wheelLine() string {
	line := "Wheel: "
	if v.sabotage != fair {
		line = fmt.Sprintf("⚠️ Wheel under a **%s**: ", v.sabotage.title())
	}
	line += strings.Join(v.odds(), " · ")
	if v.outerWheel {
		line += ", then × 0, 1 or 2"
	}
	return line
}

// odds gives the chance of each kind of wedge, or of each direction if there are too many kinds.
func (v view) odds() []string {
	shares := v.wheel.shares()
	var labels []string
	counts := map[string]int{}
	for _, share := range shares {
		label := share.wedge.String()
		if len(shares) > wedgeKinds && share.wedge != skull {
			label = "forward"
			if share.wedge < 0 {
				label = "back"
			}
		}
		if counts[label] == 0 {
			labels = append(labels, label)
		}
		counts[label] += share.count
	}
	for i, label := range labels {
		labels[i] = fmt.Sprintf("**%s** %.0f%%", label, 100*float64(counts[label])/float64(len(v.wheel)))
	}
	return labels
}

// ahead lists the next few tiles in a racer's way.
func (v view) ahead(r racer) string {
	var tiles []string
	for square := r.Square + 1; square < len(v.board) && len(tiles) < tilesAhead; square++ {
		if tile := v.board[square]; tile.spring {
			tiles = append(tiles, fmt.Sprintf("spring on %d", square))
		} else if tile.coins > 0 {
			tiles = append(tiles, fmt.Sprintf("%s on %d", coins(tile.coins), square))
		}
	}
	if len(tiles) < tilesAhead {
		tiles = append(tiles, fmt.Sprintf("the finish on %d", len(v.board)))
	}
	return fmt.Sprintf("Ahead of %s: %s", title(r.Seat), strings.Join(tiles, ", "))
}

func (v view) Prompt() games.Prompt {
	if v.over {
		return games.Prompt{}
	}
	ask := "**spin** the wheel"
	if v.sabotage != fair {
		ask = "**spin** the sabotaged wheel"
	}
	var offers []string
	if at := slices.IndexFunc(v.moves, func(m games.Move) bool { return m.Verb() == "thievery" }); at >= 0 {
		offers = append(offers, fmt.Sprintf("%s to rob a rival, like **%s**", coins(v.prices.Thievery), v.moves[at]))
	}
	if slices.Contains(v.moves, switchMove) {
		offers = append(offers, fmt.Sprintf("%s for **switch** (+5 becomes -5)", coins(v.prices.Switch)))
	}
	if slices.Contains(v.moves, deathMove) {
		offers = append(offers, fmt.Sprintf("%s for **death** (three more skulls)", coins(v.prices.Death)))
	}
	if len(offers) > 0 {
		ask += ", or pay " + strings.Join(offers, ", or ")
	}
	return games.Prompt{Ask: ask, Late: "spin for you"}
}
