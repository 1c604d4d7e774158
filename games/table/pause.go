package table

import (
	"cmp"
	"slices"
	"time"

	"turnkeeper/games/text"
)

// Pause is a host's hold on the table, alone or with all of its server's.
type Pause struct {
	By     Player
	Reason string
	For    time.Duration // 0 for no end
	All    bool
}

func (in Pause) kind() holdKind {
	if in.All {
		return serverPause
	}
	return hostPause
}

// hold returns the hold that is asked for. It keeps what is not given of an old one.
func (in Pause) hold(old *hold, now Moment) (hold, error) {
	h := hold{Kind: in.kind(), By: in.By.User, Name: in.By.Name, Reason: text.OneLine(in.Reason)}
	if in.For > 0 {
		h.Until = now.Wall.Add(in.For)
	}
	if old == nil {
		return h, nil
	}
	if h.Reason == "" && h.Until.IsZero() {
		return h, refuse("It is paused already. Give a `reason` or a time in `for` to change that pause.\n%s", old.describe())
	}
	h.Reason, h.Until = cmp.Or(h.Reason, old.Reason), cmp.Or(h.Until, old.Until)
	return h, nil
}

func (in Pause) apply(s *step) error {
	kind := in.kind()
	if s.byOwnHost {
		kind = ownPause
	}
	h, err := in.hold(s.holds().find(kind), s.env.Now)
	if err != nil {
		return err
	}
	h.Kind = kind
	s.addHold(h, s.env.Now)
	s.announce(in.By, "pause", h.Reason, "%s", h.describe())
	s.reply("The table is paused.")
	return nil
}

// Resume lifts a pause. Anyone but a host can lift only the one that a deserted
// table placed on itself.
type Resume struct {
	By   Player
	Host bool
	All  bool // lift only the server's pause
	Own  bool // lift only the table's own
}

func (in Resume) apply(s *step) error {
	var lifted bool
	switch {
	case !s.held():
		return Refusal("This table is not paused. `/game status` shows where things stand.")
	case s.byOwnHost && !in.Own:
		own := s.lift(deserted)
		lifted = s.lift(ownPause) || own || s.lift(exposed)
	case in.All:
		lifted = s.lift(serverPause)
	case in.Host && !in.Own:
		// The table's own pauses go together. Each of the others takes a command to itself.
		own := s.lift(deserted)
		own = s.lift(ownPause) || own
		lifted = s.lift(hostPause) || own || s.lift(serverPause) || s.lift(exposed)
	case in.Host || s.Has(in.By.User):
		lifted = s.lift(deserted)
	}
	if !lifted && s.byOwnHost && cmp.Or(s.holds().find(hostPause), s.holds().find(serverPause)) != nil {
		return refuse("That is not a pause that you can lift. Ask one of the server's hosts.\n%s", s.holds().describe())
	}
	if !lifted {
		return refuse("That is not a pause that you can lift.\n%s", s.holds().describe())
	}
	s.announceResume(in.By, text.Mention(in.By.User)+" lifts the pause.")
	s.reply("Play goes on.")
	if s.held() {
		s.reply("That pause is lifted, but the table is still held.\n%s", s.holds().describe())
	}
	return nil
}

// addHold also stops the clocks.
func (s *step) addHold(h hold, now Moment) {
	if !s.held() {
		s.HeldSince = now.Wall
	}
	if s.holds().find(h.Kind) == nil {
		for _, w := range s.waits() {
			w.Stop(now.Play)
			w.Wondered = false
		}
	}
	if p := s.pencil(); p != nil && p.Running() {
		p.Stop(now.Play)
		s.retimed = true
	}
	s.holds().put(h, now)
}

// lift removes a hold and reports whether there was one. Lifting the last gives
// back the time that was left.
func (s *step) lift(kind holdKind) bool {
	lifted := s.holds().remove(kind)
	if !lifted || s.held() {
		return lifted
	}
	for _, w := range s.waits() {
		s.onOwnTime(w, func() { s.allowAfterHold(w, s.env.Now.Wall.Sub(s.HeldSince)) })
	}
	s.reopen()
	s.HeldSince = time.Time{}
	return true
}

// announceResume tells of a hold that was lifted, and of any that remain.
func (s *step) announceResume(by Player, news string) {
	s.announce(by, "resume", "", "▶️ %s", news)
	if s.held() {
		s.say("Play cannot go on just yet.\n%s", s.holds().describe())
	}
}

// expireHolds ends the pauses whose time is up, and nudges whoever could lift a
// forgotten one. A server's pause pings nobody, as all its tables are nudged at once.
func (s *step) expireHolds() {
	for _, h := range slices.Clone(s.Holds) {
		switch due := h.due(); {
		case due.IsZero() || due.After(s.env.Now.Wall) || h.Kind == allAway:
		case h.Until.IsZero():
			s.holds().find(h.Kind).Nudged = true
			s.say("🕰️ This table has stood still for a week.\n%s", h.describe())
			switch h.Kind {
			case hostPause, ownPause:
				s.send(Message{Ping: []string{h.By}})
			case deserted:
				s.askToResume()
			}
		default:
			s.lift(h.Kind)
			s.announceResume(Player{}, "The pause is over.")
		}
	}
}
