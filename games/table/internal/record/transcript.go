package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

const transcriptTime = "2006-01-02 15:04"

// markup matches what Discord renders and a text file cannot: an escaped
// character, a mention, a timestamp, or a mark of style.
var markup = regexp.MustCompile("(?m)\\\\(.)|<@(\\w+)>|<#(\\d+)>|<t:(\\d+):f>| \\(<t:\\d+:R>\\)|\\*\\*|`|^-?#+ ")

// transcript retells a game's log as plain text.
func transcript(info games.Info, r Record, log []Entry) string {
	names := map[string]string{}
	for _, e := range log {
		if e.Name != "" {
			names[e.User] = text.OneLine(e.Name)
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s, game %d: %s\nCommitment: %s\n", info.Title, r.Number, r.Status, r.Commitment)
	for _, seat := range r.Seats {
		if seat.User != "" {
			names[seat.User] = text.OneLine(seat.Name)
			fmt.Fprintf(&b, "%s: %s\n", text.Title(seat.Seat), names[seat.User])
		}
	}
	b.WriteString("Times are UTC.\n")

	moves := 0
	for _, e := range log {
		fmt.Fprintf(&b, "\n%s", e.At.Format(transcriptTime))
		if e.Event == "" {
			moves++
			fmt.Fprintf(&b, "  %d. %s: %s (%s)", moves, text.Title(e.Seat), e.Move, e.By.describe(names[e.User]))
		}
		for line := range strings.Lines(strings.Join(e.Lines, "\n")) {
			b.WriteString("\n    " + plain(strings.TrimSuffix(line, "\n"), names))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func (by Mover) describe(name string) string {
	switch by {
	case ByHouse:
		return "the house"
	case ByDice:
		return "the magic dice, for " + name
	case ByPlan:
		return name + ", by plan"
	case ByForce:
		return name + ", with no other choice"
	default:
		return name
	}
}

func plain(line string, names map[string]string) string {
	return markup.ReplaceAllStringFunc(line, func(mark string) string {
		parts := markup.FindStringSubmatch(mark)
		escaped, user, channel, stamp := parts[1], parts[2], parts[3], parts[4]
		switch {
		case names[user] != "" && user != "":
			return names[user]
		case user != "":
			return "user " + user
		case channel != "":
			return "channel " + channel
		case stamp != "":
			seconds, _ := strconv.ParseInt(stamp, 10, 64) // the pattern admits only digits
			return time.Unix(seconds, 0).UTC().Format(transcriptTime)
		}
		return escaped
	})
}
