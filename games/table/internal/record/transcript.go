package record

import (
	"cmp"
	"fmt"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// transcript retells a game's log as plain text.
func transcript(info games.Info, r Record, log []Entry, names map[string]string) string {
	name := func(user string) string { return text.Plain(text.Mention(user), names) }
	var b strings.Builder
	fmt.Fprintf(&b, "%s, game %d: %s\nCommitment: %s\n", cmp.Or(r.Title, info.Title), r.Number, r.Status, r.Commitment)
	for _, seat := range r.Seats {
		if seat.User != "" {
			fmt.Fprintf(&b, "%s: %s\n", text.Title(seat.Seat), name(seat.User))
		}
	}
	b.WriteString("Times are UTC.\n")

	moves := 0
	for _, e := range log {
		fmt.Fprintf(&b, "\n%s", text.PlainTime(e.At))
		if e.Event == "" {
			moves++
			fmt.Fprintf(&b, "  %d. %s: %s (%s)", moves, text.Title(e.Seat), e.Move.Move, describeMover(e.By, name(e.User)))
		}
		for line := range strings.Lines(strings.Join(e.Lines, "\n")) {
			b.WriteString("\n    " + text.Plain(strings.TrimSuffix(line, "\n"), names))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func describeMover(by, name string) string {
	switch by {
	case ByHouse:
		return "the house"
	case ByDice:
		return "the magic dice, for " + name
	case ByPlan:
		return name + ", by plan"
	case ByClock, ByHost:
		return "the " + by + ", for " + name
	case ByForce:
		return name + ", with no other choice"
	default:
		return name
	}
}
