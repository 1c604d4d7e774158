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

func (t *Table) held() bool { return len(t.Holds) > 0 }

func (t *Table) holding(kind holdKind) *hold {
	if i := slices.IndexFunc(t.Holds, func(h hold) bool { return h.Kind == kind }); i >= 0 {
		return &t.Holds[i]
	}
	return nil
}

// place adds a hold, in place of any of the same kind, and stops the clock.
func (s *step) place(h hold) {
	h.Since, h.Jumped = s.env.Now.Wall, s.env.Now.Jumped
	if old := s.holding(h.Kind); old != nil {
		*old = h
		return
	}
	if !s.held() {
		s.HeldSince = h.Since
	}
	s.Holds = append(s.Holds, h)
	if s.Wait != nil {
		s.Wait.stop(s.env.Now.Play)
		s.Wait.Wondered = false
	}
}

// lift removes a hold and reports whether there was one. Lifting the last gives
// back the time that was left, and half a deadline at least after a long stop.
func (s *step) lift(kind holdKind) bool {
	if s.holding(kind) == nil {
		return false
	}
	s.Holds = slices.DeleteFunc(s.Holds, func(h hold) bool { return h.Kind == kind })
	if s.held() {
		return true
	}
	if w := s.Wait; w != nil {
		if s.env.Now.Wall.Sub(s.HeldSince) > s.whole() {
			w.Allowed = max(w.Allowed, w.Elapsed+s.whole()/2)
		}
		s.reopen()
	}
	s.HeldSince = time.Time{}
	return true
}

// followJumps keeps a timed pause to its length when the wall clock has jumped.
func (s *step) followJumps() {
	for i := range s.Holds {
		h := &s.Holds[i]
		jump := s.env.Now.Jumped - h.Jumped
		if h.Until.IsZero() || h.Kind == allAway || jump == 0 {
			continue
		}
		h.Until, h.Jumped = h.Until.Add(jump), s.env.Now.Jumped
		if jump.Abs() > s.Clocks.Blip() {
			s.say("🔌 My clock jumped, or I was asleep. The pause keeps its length.\n%s", h.describe())
		}
	}
}

// tendHolds ends the pauses whose time is up, and nudges forgotten ones.
func (s *step) tendHolds() {
	for _, h := range slices.Clone(s.Holds) {
		switch due := h.due(); {
		case due.IsZero() || due.After(s.env.Now.Wall) || h.Kind == allAway:
		case h.Until.IsZero():
			s.holding(h.Kind).Nudged = true
			s.nudge(h)
		default:
			s.lift(h.Kind)
			s.announce(Player{}, "resume", "", "▶️ The pause is over.")
			s.sayIfStillHeld()
		}
	}
}

// nudge pings whoever could lift a hold. A server's pause pings nobody, as every
// one of its tables is nudged at once.
func (s *step) nudge(h hold) {
	s.say("🕰️ This table has stood still for a week.\n%s", h.describe())
	switch h.Kind {
	case hostPause:
		s.send(Message{Ping: []string{h.By}})
	case deserted:
		s.callBack()
	default:
	}
}

func (s *step) sayIfStillHeld() {
	if s.held() {
		s.say("Play cannot go on just yet.\n%s", s.whyHeld())
	}
}

// whyHeld says what holds the table, and what would lift it.
func (t *Table) whyHeld() string {
	lines := make([]string, len(t.Holds))
	for i, h := range t.Holds {
		lines[i] = h.describe()
	}
	return strings.Join(lines, "\n")
}

func (h hold) describe() string {
	switch h.Kind {
	case deserted:
		return "⏸️ The table paused itself, as only the dice were playing. Any of its players can resume it with `/game back`."
	case allAway:
		return fmt.Sprintf("⏸️ The table paused itself, as everyone is away. It goes on %s, or as soon as someone uses `/game back`.", when(h.Until))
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
	return line + ". The clocks are stopped, and play goes on " + when(h.Until) + "."
}
