package table

import (
	"time"

	"turnkeeper/games"
	"turnkeeper/games/span"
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

// Overdue returns the decision whose time has run out and who owed it, or 0.
func (t *Table) Overdue(now Moment) (decision int, user string) {
	if w := t.Wait; w != nil && w.Pencil == nil && w.Running() && w.Left(now.Play) == 0 {
		return w.Decision, w.User
	}
	return 0, ""
}

func (in Tick) apply(s *step) error {
	s.expireHolds()
	if in.Sought != "" {
		return s.found(in.Sought, in.Gone)
	}
	if p := s.pencil(); p != nil {
		if !p.Running() || p.Left(s.env.Now.Play) > 0 {
			return nil
		}
		return s.playPencil()
	}
	w := s.Wait
	if w == nil || !w.Running() || w.waiting() != s.waitsFor(w.User) {
		return nil // an absence that has just begun or ended comes before the clock
	}
	now := s.env.Now.Play
	switch elapsed := w.Reading(now); {
	case elapsed >= w.Allowed && (in.Checked != w.Decision || w.Calendar.IsQuiet(s.env.Now.Wall)):
	case elapsed >= w.Allowed:
		return s.expire(in.Gone)
	case w.waiting():
	case !w.Prodded && !now.Before(w.ReminderAt(s.Clocks.ContenderProd, now)):
		w.Prodded = true
		s.say("🔔 %s", s.oneOf("The gallery is holding its breath.", "The lights are still on, and the stage is still yours.", "The spotlight awaits."))
		s.prompt(true)
	case !w.Reminded && s.Clocks.LastCall && !now.Before(w.LastCallAt(w.lastCall(s.Clocks), now)):
		w.Reminded = true
		if _, outlook := w.forecast(s.env.Now); outlook == unaffected || outlook == cutShort { // or the end is still far off
			s.lastCall = true
			s.prompt(true)
		}
	}
	return nil
}

// expire enforces the deadline: the shelf for a contender, the dice for anyone else.
func (s *step) expire(leftServer bool) error {
	w := s.Wait
	s.timedOut = true
	switch {
	case leftServer:
		return s.leave(s.Match.holder(w.Seat), "the server")
	case w.waiting():
		return s.stopWaitingFor(w)
	case w.Contender:
		return s.shelve("All is quiet from %s, so their game goes on the shelf.")
	}
	late := s.person(w.User)
	late.Missed++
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
	s.unseat(late.User)
	news, way := s.format.loseSeat(late.Player, seat)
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
	w := s.Wait
	if w == nil || !w.Running() {
		return nil
	}
	w.GiveBack(in.Stalled, s.env.Now.Play)
	if w.Pencil == nil && w.slipped(s.env.Now, s.Clocks) {
		s.say("🔌 I was out of touch for a while. The clock stood still meanwhile, so here is the new deadline.")
		w.Shown = time.Time{}
		s.prompt(false)
	}
	return nil
}

// Extend lengthens the open deadline, or with a negative time shortens it.
type Extend struct {
	By   Player
	Time time.Duration
}

func (in Extend) apply(s *step) error {
	if err := s.needDeadline(); err != nil {
		return err
	}
	w := s.Wait
	// Time goes to the person's own clock, unless the deadline is the end of the waiting for them.
	left, allow := w.ownLeft(s.env.Now.Play), s.onOwnTime
	was, outlook := w.forecast(s.env.Now)
	if w.waiting() && outlook == outlasted {
		left, allow = w.Left(s.env.Now.Play), func(change func()) { change() }
	}
	switch {
	case left+in.Time < time.Second:
		return refuse("Only %s is left, so that would end the turn. Take off less, or use `/host skip`.", span.Format(left.Round(time.Second)))
	case in.Time > MaxTime-left:
		return Refusal("That would put the deadline more than a year away. Add less, or use `/host pause`.")
	}
	allow(func() { s.allowByHost(in.Time) })
	if (outlook == cutShort || outlook == outlasted) && !s.held() && w.deadline(s.env.Now).Equal(was) {
		return refuse("The absence of %s ends this turn %s, whatever is on their clock, so nothing was changed. `/host pause` would hold the table.", text.Mention(w.User), text.When(was))
	}
	if in.Time > 0 {
		s.announce(in.By, "extend", in.Time.String(), "⏳ %s gives %s another %s.", text.Mention(in.By.User), text.Mention(w.User), span.Format(in.Time))
	} else {
		s.announce(in.By, "extend", in.Time.String(), "⏳ %s takes %s off the clock for %s.", text.Mention(in.By.User), span.Format(-in.Time), text.Mention(w.User))
	}
	s.prompt(true)
	s.reply("%s now has %s left.%s", text.Mention(w.User), span.Format((left + in.Time).Round(time.Second)), s.deadlineNote())
	return nil
}

const errNoDeadline = Refusal("This table is not waiting on anyone, so it has no deadline. `/host list` shows those that are.")

// needDeadline refuses a host's command when there is no deadline for it, or
// when the one that they must have meant fell a moment ago.
func (s *step) needDeadline() error {
	w := s.Wait
	if w == nil {
		return errNoDeadline
	}
	if w.AfterLate && s.env.Now.Wall.Sub(w.Since).Abs() < min(s.Clocks.PlayerDeadline/4, 30*time.Second) {
		return refuse("The deadline fell just before your command, and the turn has passed to %s, so nothing was changed. If you mean the new turn, ask again in half a minute.", text.Mention(w.User))
	}
	return s.needFresh()
}
