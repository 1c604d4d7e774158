package rigged

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/internal/words"
)

// A view is the race. Nothing in it is secret, so every viewer has the same one.
type view struct {
	title  string // a host's own, or ""
	board  board
	racers []racer    // in turn order
	turn   games.Seat // games.Public once the game is over
	over   bool

	wheel      wheel // as it stands, sabotage included
	fairWheel  wheel
	sabotage   sabotage
	outerWheel bool
	thievery   []int // the Thievery wheel's wedges
	prices     prices

	played int          // how many moves have been made
	last   outcome      // the latest move
	moves  []games.Move // those open to the racer whose turn it is
	theft  games.Move   // the best of them to suggest for Thievery, if any
	victim games.Seat   // whom that robs

	mover, next racer // whose turn it is, and whose follows; nobody once the game is over
}

// View shares the game's board and wheels, which never change.
func (s *state) View(games.Seat) games.View {
	g := s.game
	v := view{
		board: g.board, racers: slices.Clone(s.Racers), turn: s.Turn, over: s.over(),
		wheel: g.wheels[s.Sabotage], fairWheel: g.wheel, sabotage: s.Sabotage, outerWheel: g.outerWheel,
		thievery: g.thievery, prices: g.prices, played: s.Tally.moves(), last: s.Last, moves: s.Moves(),
	}
	if v.over {
		v.turn = games.Public
	} else {
		v.mover, v.next, v.theft = *s.racer(s.Turn), *s.nextRacer(), s.bestTheft()
		v.victim, _ = g.readTheft(v.theft)
	}
	return v
}

// wedgeKinds is how many a phone's screen has room for.
const wedgeKinds = 6

func (v view) Text(mentions games.Names) string {
	var lines []string
	for _, r := range v.listed() {
		lines = append(lines, fmt.Sprintf("%s %s (%s): %s", emoji(r.Seat), title(r.Seat), words.Holder(mentions, r.Seat), v.standing(r)))
	}
	if !v.over && v.sabotage != fair {
		lines = append(lines, fmt.Sprintf("The next spin is under a %s.", v.sabotage.title()))
	}
	return strings.Join(lines, "\n")
}

func (v view) standing(r racer) string {
	switch {
	case r.racing():
		return fmt.Sprintf("square %d, %s", r.Square, coins(r.Coins))
	case r.Dead:
		return fmt.Sprintf("%s, died on %d", ordinal(r.Place), r.Square)
	case v.finished(r):
		return ordinal(r.Place) + ", finished"
	default:
		return ordinal(r.Place) + ", last one racing"
	}
}

func (v view) finished(r racer) bool { return r.Square == len(v.board) }

func (v view) wheelLine() string {
	line := "Wheel: "
	if v.sabotage != fair {
		line = fmt.Sprintf("Wheel under a %s: ", v.sabotage.title())
	}
	line += strings.Join(v.odds(), ", ")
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
		if len(shares) > wedgeKinds && share.wedge.steps() != 0 {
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
		labels[i] = label + " " + v.wheel.chance(counts[label])
	}
	return labels
}
