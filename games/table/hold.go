package table

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"turnkeeper/games/text"
)

// A hold is one reason why a table stands still. Clocks run only while there is none.
type hold struct {
	Kind   holdKind      `json:"kind"`
	By     string        `json:"by,omitempty"`
	Name   string        `json:"name,omitempty"`   // of that host
	Reason string        `json:"reason,omitempty"` // a host's own words, an [Obstacle], or the games that are exposed
	Since  time.Time     `json:"since"`
	Until  time.Time     `json:"until,omitzero"`
	Jumped time.Duration `json:"jumped,omitempty"` // [Moment.Jumped], as far as Until allows for it
	Nudged bool          `json:"nudged,omitempty"`
}

type holdKind string

const (
	hostPause   holdKind = "host"
	ownPause    holdKind = "own" // by [Table.Host], who can neither change nor lift the other two
	serverPause holdKind = "server"
	deserted    holdKind = "deserted" // everyone missed their latest deadline
	allAway     holdKind = "away"
	unreachable holdKind = "unreachable"
	exposed     holdKind = "exposed" // a game that is not over has had its seed posted
)

// A pause with no end gets one nudge after this long.
const nudgeAfter = 7 * 24 * time.Hour

// due returns the wall time at which a hold ends or is nudged, if it ever does.
func (h hold) due() time.Time {
	if !h.Until.IsZero() || h.Nudged || h.Kind == unreachable {
		return h.Until
	}
	return h.Since.Add(nudgeAfter)
}

// holds are a table's holds, with at most one of each kind.
type holds []hold

func (t *Table) holds() *holds { return (*holds)(&t.Holds) }

func (t *Table) held() bool { return len(t.Holds) > 0 }

func (hs holds) find(kind holdKind) *hold {
	if i := slices.IndexFunc(hs, func(h hold) bool { return h.Kind == kind }); i >= 0 {
		return &hs[i]
	}
	return nil
}

// put adds a hold, in place of any of the same kind.
func (hs *holds) put(h hold, now Moment) {
	h.Since, h.Jumped = now.Wall, now.Jumped
	if old := hs.find(h.Kind); old != nil {
		*old = h
		return
	}
	*hs = append(*hs, h)
}

// remove reports whether there was a hold of the kind to remove.
func (hs *holds) remove(kind holdKind) bool {
	was := len(*hs)
	*hs = slices.DeleteFunc(*hs, func(h hold) bool { return h.Kind == kind })
	return len(*hs) < was
}

// followJumps keeps each timed pause to its length when the wall clock has
// jumped. It returns those whose end has moved by more than the slack.
func (hs holds) followJumps(now Moment, slack time.Duration) (moved holds) {
	for i := range hs {
		h := &hs[i]
		if h.Until.IsZero() || h.Kind == allAway {
			continue
		}
		jump := now.Jumped - h.Jumped
		h.Until, h.Jumped = h.Until.Add(jump), now.Jumped
		if jump.Abs() > slack {
			moved = append(moved, *h)
		}
	}
	return moved
}

// describe says what holds the table, and what would lift it.
func (hs holds) describe() string {
	lines := make([]string, len(hs))
	for i, h := range hs {
		lines[i] = h.describe()
	}
	return strings.Join(lines, "\n")
}

func (hs holds) refusePlay() error {
	return Refusal("Nothing can be played just now.\n" + hs.describe())
}

func (h hold) describe() string {
	switch h.Kind {
	case deserted:
		return "⏸️ The table paused itself, as nobody was playing. Any of its players can resume it with `/game back`."
	case allAway:
		return fmt.Sprintf("⏸️ The table paused itself, as everyone is away. It goes on %s, or as soon as someone uses `/game back`.", text.When(h.Until))
	case exposed:
		return "💾 I was restored from a backup that is older than the end of " + h.Reason + ". The seed has been posted here since, " +
			"so anyone could work out the rolls to come. The clocks are stopped until a host uses `/host end`, or `/host resume` to play on regardless."
	case unreachable:
		return "🔌 The table is suspended: " + Obstacle(h.Reason).Describe()
	}
	what, cure := "this table", "`/host resume`"
	if h.Kind == serverPause {
		what, cure = "every table on the server", "`/host resume all:True`"
	}
	line := fmt.Sprintf("⏸️ %s paused %s", text.Mention(h.By), what)
	if h.Reason != "" {
		line += ": “" + text.Escape(h.Reason) + "”"
	}
	if h.Until.IsZero() {
		return line + ". The clocks are stopped until a host uses " + cure + "."
	}
	return line + ". The clocks are stopped, and play goes on " + text.When(h.Until) + "."
}
