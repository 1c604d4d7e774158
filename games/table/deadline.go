package table

import (
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// Tick is the passing of time.
type Tick struct {
	// Checked is the decision from [Table.Overdue] for which the channel's
	// history has just been read. No deadline is enforced without it.
	Checked int
	// Sought is the [Table.Calling] about whom Discord has just been asked.
	Sought string
	// Gone says that the person who is overdue, or was sought, has left the server.
	Gone bool
}

// Overdue returns the decision whose time has run out and who owed it, or 0. Of several it returns the first.
func (t *Table) Overdue(now Moment) (decision int, user string) {
	for _, w := range t.waits() {
		if w.overdue(now.Play) {
			return w.Decision, w.User
		}
	}
	return 0, ""
}

func (w *wait) overdue(now time.Time) bool { return w.Pencil == nil && w.Running() && w.Left(now) == 0 }

// TickAll is a [Tick] for everyone who is overdue at the play time up to which history
// has been read. gone is asked whether each of them has left the server.
func (t *Table) TickAll(heard time.Time, gone func(user string) bool) Input {
	in := checked{}
	for _, w := range t.waits() {
		if w.overdue(heard) {
			in[w.Decision] = gone(w.User)
		}
	}
	return in
}

// checked has the decisions whose deadlines may be enforced, and whether their people have left the server.
type checked map[int]bool

func (in Tick) apply(s *step) error {
	if in.Sought != "" {
		s.expireHolds()
		return s.found(in.Sought, in.Gone)
	}
	return checked{in.Checked: in.Gone}.apply(s)
}

func (in checked) apply(s *step) error {
	s.expireHolds()
	if p := s.pencil(); p != nil {
		if !p.Running() || p.Left(s.env.Now.Play) > 0 {
			return nil
		}
		return s.playPencil()
	}
	// A prod for one stops every clock, so those that run are listed first. An absence
	// that has just begun or ended comes before the clock.
	running := slices.DeleteFunc(s.waits(), func(w *wait) bool { return !w.Running() || w.waiting() != s.waitsFor(w.User) })
	for _, w := range running {
		gone, isChecked := in[w.Decision]
		if !isChecked || w.Left(s.env.Now.Play) > 0 || w.Calendar.IsQuiet(s.env.Now.Wall) {
			continue
		}
		s.timedOut = true
		if err := s.enforce(w, gone); err != nil {
			return err
		}
	}
	for _, w := range running {
		if s.waitOf(w.User) == w && w.Running() && !w.waiting() && w.Left(s.env.Now.Play) > 0 {
			s.remind(w)
		}
	}
	return nil
}

// remind sends a contender's prod or the last call, if its time has come.
func (s *step) remind(w *wait) {
	switch now := s.env.Now.Play; {
	case !w.Prodded && !now.Before(w.ReminderAt(s.Clocks.ContenderProd, now)):
		w.Prodded = true
		s.say("🔔 %s", s.oneOf("The gallery is holding its breath.", "The lights are still on, and the stage is still yours.", "The spotlight awaits."))
		s.prompt(w, true)
	case !w.Reminded && s.Clocks.LastCall && !now.Before(w.LastCallAt(w.lastCall(s.Clocks), now)):
		if !w.endsSoon(s.env.Now) {
			w.Reminded = true
			return
		}
		// One last call does for all who are awaited, at the earliest time that any of them needs it.
		for _, out := range s.waits() {
			if !out.Reminded && !out.waiting() && out.endsSoon(s.env.Now) {
				out.Reminded, s.lastCall = true, true
				s.prompt(out, true)
			}
		}
	}
}

// endsSoon is false if an absence that will be waited for puts the end far off.
func (w *wait) endsSoon(now Moment) bool {
	_, outlook := w.forecast(now)
	return outlook == unaffected || outlook == cutShort
}

func (s *step) enforce(w *wait, leftServer bool) error {
	if leftServer {
		return s.leave(s.person(w.User).Player, "the server")
	}
	return s.format.expire(w)
}

// expire enforces the deadline: the shelf for a contender, the dice for anyone else.
func (s ruled) expire(w *wait) error {
	switch {
	case w.waiting():
		return s.stopWaitingFor(w)
	case w.Contender:
		s.countMiss(w)
		return s.shelve("All is quiet from %s, so their game goes on the shelf.")
	}
	late := s.person(w.User)
	late.Missed++
	s.countMiss(w)
	s.say("🎲 "+s.oneOf(
		"Time! The magic dice step in for %s.",
		"The clock has run out, so the magic dice play for %s.",
		"The magic dice rattle to life on behalf of %s.",
	), text.Mention(w.User))
	if err := s.finishTurnByDice(); err != nil {
		return err
	}
	if _, open := s.state.Decision(); open {
		s.pauseIfDeserted()
		s.unseatIfGone(late, w.Seat)
	}
	return nil
}

func (s *step) finishTurnByDice() error {
	for {
		if err := s.play("", record.ByDice); err != nil {
			return err
		}
		if next, open := s.state.Decision(); !open || !next.Continues {
			return nil
		}
	}
}

// unseatIfGone hands a seat to the house after too many missed deadlines in a row.
func (s *step) unseatIfGone(late *person, seat games.Seat) {
	limit := s.Clocks.MissedDeadlines
	if limit == 0 || late.Missed < limit || s.held() || s.format.partPlayed(late.User) {
		return
	}
	s.format.unseat(late.User)
	news, way := s.lineup().loseSeat(late.Player, seat)
	s.announce(late.Player, "unseat", s.info.Seats[seat], "🪑 %s seems to be busy, so %s.", text.Mention(late.User), news)
	s.send(Message{Tail: text.Mention(late.User) + ", " + way, Ping: []string{late.User}, Offer: &offer{Kind: offerSeat, N: s.Opening, Seat: seat, User: late.User}})
}

// Recheck has a table look at the world again, after an outage or a change of
// someone's settings. If its deadline is no longer the one shown, it says so.
type Recheck struct {
	// Stalled is how long this table alone has just been unable to speak.
	Stalled time.Duration
}

func (in Recheck) apply(s *step) error {
	if p := s.pencil(); p != nil && p.Running() {
		p.GiveBack(in.Stalled, s.env.Now.Play)
		s.retimed = true
	}
	var slipped []*wait
	for _, w := range s.waits() {
		if !w.Running() {
			continue
		}
		w.GiveBack(in.Stalled, s.env.Now.Play)
		if w.Pencil == nil && w.slipped(s.env.Now, s.Clocks) {
			slipped = append(slipped, w)
		}
	}
	if len(slipped) > 0 {
		s.say("🔌 I was out of touch for a while. The clock stood still meanwhile, so here is the new deadline.")
	}
	for _, w := range slipped {
		w.Shown = time.Time{}
		s.prompt(w, false)
	}
	return nil
}
