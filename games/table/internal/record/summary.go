package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// summary lists the players, options and result of a record that has replayed.
// The options are the game's own account of them, so they are those that were used.
func (r *Record) summary(game games.Game) string {
	lines := []string{"Players"}
	holder := map[string]string{}
	for _, s := range r.Seats {
		holder[s.Seat] = describeUser(s.User)
		if s.Name != "" {
			holder[s.Seat] = fmt.Sprintf("%q (%s)", s.Name, holder[s.Seat])
		}
		lines = append(lines, fmt.Sprintf("  %s: %s%s", s.Seat, holder[s.Seat], r.earlierMovers(s)))
	}

	lines = append(lines, "Options")
	var options map[string]json.RawMessage
	_ = json.Unmarshal(game.Options(), &options) // a game without any lists none
	for _, name := range slices.Sorted(maps.Keys(options)) {
		lines = append(lines, fmt.Sprintf("  %s: %s", name, asJSON(options[name])))
	}

	lines = append(lines, "Result")
	switch {
	case r.closesChapter():
		lines = append(lines, "  None: this is one chapter, and the game went on in the next.")
	case r.Result == nil:
		lines = append(lines, "  None: the game was cut short.")
	case len(r.Result.Winners) == 0:
		lines = append(lines, "  Nobody won.")
	default:
		for _, seat := range r.Result.Winners {
			lines = append(lines, fmt.Sprintf("  Winner: %s, %s, with winnings of %d", seat, holder[seat], r.Result.Winnings))
		}
	}
	for _, s := range cmp.Or(r.Result, &outcome{}).Standings {
		lines = append(lines, fmt.Sprintf("  Place %d: %s, with a score of %d", s.Place, s.Seat, s.Score))
	}
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n")
}

// earlierMovers names those who moved for a seat before its last holder had it.
func (r *Record) earlierMovers(s Seat) string {
	var others []string
	seen := map[string]bool{s.User: true}
	for _, m := range r.Moves {
		if m.Seat == s.Seat && !seen[m.User] {
			seen[m.User], others = true, append(others, describeUser(m.User))
		}
	}
	if len(others) == 0 {
		return ""
	}
	return ", after " + text.List(others, "and")
}

func describeUser(user string) string {
	switch {
	case user == house:
		return "the house"
	case user == erased:
		return "an erased person"
	case strings.Trim(user, "0123456789") != "":
		return "user " + strconv.Quote(user)
	}
	return "user " + user
}

// printable spells out whatever a terminal would obey rather than show.
func printable(line string) string {
	var b strings.Builder
	for _, r := range line {
		if strconv.IsPrint(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}
