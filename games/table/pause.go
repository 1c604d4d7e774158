package table

import (
	"cmp"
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

func (in Pause) apply(s *step) error {
	if err := s.needLive(); err != nil {
		return err
	}
	h := hold{Kind: hostPause, By: in.By.User, Name: in.By.Name, Reason: text.OneLine(in.Reason)}
	if in.All {
		h.Kind = serverPause
	}
	if in.For > 0 {
		h.Until = s.env.Now.Wall.Add(in.For)
	}
	if old := s.holding(h.Kind); old != nil {
		if h.Reason == "" && in.For == 0 {
			return refuse("It is paused already. Give a `reason` or a time in `for` to change that pause.\n%s", old.describe())
		}
		h.Reason, h.Until = cmp.Or(h.Reason, old.Reason), cmp.Or(h.Until, old.Until)
	}
	s.place(h)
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
	if err := s.needLive(); err != nil {
		return err
	}
	var lifted bool
	switch {
	case !s.held():
		return Refusal("This table is not paused. `/game status` shows where things stand.")
	case in.All:
		lifted = s.lift(serverPause)
	case in.Host && !in.Own:
		own := s.lift(deserted)
		lifted = s.lift(hostPause) || own || s.lift(serverPause) || s.lift(exposed)
	case in.Host || s.Has(in.By.User):
		lifted = s.lift(deserted)
	}
	if !lifted {
		return refuse("That is not a pause that you can lift.\n%s", s.whyHeld())
	}
	s.announce(in.By, "resume", "", "▶️ %s lifts the pause.", text.Mention(in.By.User))
	s.sayIfStillHeld()
	s.reply("Play goes on.")
	if s.held() {
		s.reply("That pause is lifted, but the table is still held.\n%s", s.whyHeld())
	}
	return nil
}
