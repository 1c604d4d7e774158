package table

import (
	"cmp"
	"slices"
	"time"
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
	h := hold{Kind: hostPause, By: in.By.User, Reason: oneLine(in.Reason)}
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
		lifted = s.lift(hostPause) || own || s.lift(serverPause)
	case in.Host || s.Has(in.By.User):
		lifted = s.lift(deserted)
	}
	if !lifted {
		return refuse("That is not a pause that you can lift.\n%s", s.whyHeld())
	}
	s.announce(in.By, "resume", "", "▶️ %s lifts the pause.", mention(in.By.User))
	s.sayIfStillHeld()
	s.reply("Play goes on.")
	if s.held() {
		s.reply("That pause is lifted, but the table is still held.\n%s", s.whyHeld())
	}
	return nil
}

// deserted reports whether the table has paused itself for want of moves.
func (t *Table) deserted() bool { return t.holding(deserted) != nil }

// contestants returns the people who still have a part in a game that is not a
// show. A show needs no pause of its own: it stops with its contender.
func (s *step) contestants() []*person {
	if s.info.Show || s.state == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.People), func(p *person) bool { return !s.state.Playing(s.Match.seatOf(p.User)) })
}

// firstReturn returns when the first contestant comes back, or zero unless all are away.
func (s *step) firstReturn() (first time.Time) {
	for _, p := range s.contestants() {
		until := s.env.Settings(p.User).AwayUntil
		if !until.After(s.env.Now.Wall) {
			return time.Time{}
		}
		if first.IsZero() || until.Before(first) {
			first = until
		}
	}
	return first
}

// watchAbsence lifts the pause of a table whose players were all away, once one is back.
func (s *step) watchAbsence() {
	h := s.holding(allAway)
	if h == nil {
		return
	}
	switch until := s.firstReturn(); {
	case until.IsZero():
		s.lift(allAway)
		s.announce(Player{}, "resume", "", "▶️ Someone is back, so the table wakes up.")
		s.sayIfStillHeld()
	case !until.Equal(h.Until):
		h.Until = until
		s.say("%s", h.describe())
	}
}

// pauseIfDeserted stops a game that only the dice are playing, and reports whether it did.
func (s *step) pauseIfDeserted() bool {
	people := s.contestants()
	if s.held() || len(people) == 0 || slices.ContainsFunc(people, func(p *person) bool { return p.Missed == 0 && !s.away(p.User) }) {
		return false
	}
	for _, p := range people {
		p.Missed = 0
	}
	if until := s.firstReturn(); !until.IsZero() {
		s.place(hold{Kind: allAway, Until: until})
		s.announce(Player{}, "pause", "everyone is away", "%s", s.whyHeld())
		return true
	}
	s.place(hold{Kind: deserted})
	why := "has missed their latest deadline"
	if slices.ContainsFunc(people, func(p *person) bool { return s.away(p.User) }) {
		why = "is away or " + why
	}
	s.announce(Player{}, "pause", "everyone "+why, "⏸️ Everyone %s, so the table is paused: this game is yours to finish, not the dice's.", why)
	s.callBack()
	return true
}

// callBack asks a deserted table's players to resume it.
func (s *step) callBack() {
	var present []string
	for _, p := range s.contestants() {
		if !s.away(p.User) {
			present = append(present, p.User)
		}
	}
	if len(present) > 0 {
		s.say("%s, press **Resume** when you are ready.", mentionAll(present, len(present)))
	}
	s.send(Message{Ping: present, Offer: s.resumeOffer()})
}

func (s *step) resumeOffer() *offer {
	if !s.deserted() {
		return nil
	}
	return &offer{Kind: offerResume}
}
