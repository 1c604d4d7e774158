package table

import (
	"time"

	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

// Extend lengthens every open deadline, or with a negative time shortens it.
type Extend struct {
	By   Player
	Time time.Duration
}

func (in Extend) apply(s *step) error {
	if err := s.needDeadline(); err != nil {
		return err
	}
	var left time.Duration
	for _, w := range s.waits() {
		var err error
		if left, err = s.extend(w, in.Time); err != nil {
			return err
		}
	}
	by, who := text.Mention(in.By.User), s.wordAwaited()
	if in.Time > 0 {
		s.announce(in.By, "extend", in.Time.String(), "⏳ %s gives %s another %s.", by, who, span.Format(in.Time))
	} else {
		s.announce(in.By, "extend", in.Time.String(), "⏳ %s takes %s off the clock for %s.", by, span.Format(-in.Time), who)
	}
	if len(s.Others) > 0 {
		s.reply("That changes the clock of %s. The new prod has their deadlines.", who)
		return nil
	}
	s.reply("%s now has %s left.%s", who, span.Format(left.Round(time.Second)), s.deadlineNote())
	return nil
}

// extend changes one person's time and pings them. It returns what they then have left.
func (s *step) extend(w *wait, change time.Duration) (time.Duration, error) {
	// Time goes to the person's own clock, unless the deadline is the end of the waiting for them.
	left, allow := w.ownLeft(s.env.Now.Play), s.onOwnTime
	was, outlook := w.forecast(s.env.Now)
	if w.waiting() && outlook == outlasted {
		left, allow = w.Left(s.env.Now.Play), func(_ *wait, change func()) { change() }
	}
	switch {
	case left+change < time.Second:
		return 0, refuse("Only %s is left, so that would end the turn. Take off less, or use `/host skip`.", span.Format(left.Round(time.Second)))
	case change > MaxTime-left:
		return 0, Refusal("That would put the deadline more than a year away. Add less, or use `/host pause`.")
	}
	allow(w, func() { s.allowByHost(w, change) })
	// Among several, one person's absence does not keep the time from the rest.
	if (outlook == cutShort || outlook == outlasted) && !s.held() && w.deadline(s.env.Now).Equal(was) && len(s.Others) == 0 {
		return 0, refuse("The absence of %s ends this turn %s, whatever is on their clock, so nothing was changed. `/host pause` would hold the table.", text.Mention(w.User), text.When(was))
	}
	s.prompt(w, true)
	return left + change, nil
}

// ExtendUntil moves every open deadline to a wall time, or as soon after it as the calendar allows.
type ExtendUntil struct {
	By    Player
	Until time.Time
}

func (in ExtendUntil) apply(s *step) error {
	if err := s.needDeadline(); err != nil {
		return err
	}
	if s.held() {
		return Refusal("The clock is stopped, so its deadline has no moment yet. Give a length such as `12h`, or try again once play goes on.")
	}
	if len(s.Others) > 0 {
		return in.moveAll(s)
	}
	w, now := s.Wait, s.env.Now
	change := w.changeToEnd(in.Until, now)
	if change.Abs() < time.Second {
		return refuse("The deadline is %s already, so nothing was changed.", text.When(w.deadline(now)))
	}
	if err := (Extend{By: in.By, Time: change}).apply(s); err != nil {
		return err
	}
	if w.deadline(now).Sub(in.Until) >= time.Second {
		s.out.Reply.Text += " You asked for " + text.Time(in.Until) + ", but no deadline can fall then."
	}
	return nil
}

// moveAll changes each of several clocks by what it needs.
func (in ExtendUntil) moveAll(s *step) error {
	for _, w := range s.waits() {
		if _, err := s.extend(w, w.changeToEnd(in.Until, s.env.Now)); err != nil {
			return err
		}
	}
	s.announce(in.By, "extend", in.Until.UTC().Format(time.RFC3339), "⏳ %s moves the deadline to %s.", text.Mention(in.By.User), text.Time(in.Until))
	s.reply("The deadline of %s is %s, or as soon after as their calendars allow.", s.wordAwaited(), text.When(in.Until))
	return nil
}

// changeToEnd returns the time to add for the wait to end at a wall time.
func (w *wait) changeToEnd(until time.Time, now Moment) time.Duration {
	if _, outlook := w.forecast(now); outlook == waitedOut && until.After(w.Away.From) {
		absent := w.Calendar.Working(later(w.Away.From, now.Wall), w.Away.Until)
		return w.Calendar.Lasting(now.Wall, until) - absent - w.ownLeft(now.Play)
	}
	return w.Calendar.Lasting(now.Wall, until) - w.Left(now.Play)
}

// deadlineNote follows the time that is left on the clock, and says when that runs out.
func (s *step) deadlineNote() string {
	if note := s.Wait.calendarNote(s.env.Now); note != "" || s.held() {
		return note
	}
	return " The deadline is " + text.When(s.Wait.deadline(s.env.Now)) + "."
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
		return refuse("The deadline fell just before your command, and the turn has passed to %s, so nothing was changed. If you mean the new turn, ask again in half a minute.", s.wordAwaited())
	}
	return s.needFresh()
}
