package table

import (
	"time"

	"turnkeeper/games/text"
)

// ExtendUntil moves the open deadline to a wall time, or as soon after it as the calendar allows.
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
	w, now := s.Wait, s.env.Now
	change := w.Calendar.Lasting(now.Wall, in.Until) - w.Left(now.Play)
	if _, outlook := w.forecast(now); outlook == waitedOut && in.Until.After(w.Away.From) {
		absent := w.Calendar.Working(later(w.Away.From, now.Wall), w.Away.Until)
		change = w.Calendar.Lasting(now.Wall, in.Until) - absent - w.ownLeft(now.Play)
	}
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

// deadlineNote follows the time that is left on the clock, and says when that runs out.
func (s *step) deadlineNote() string {
	if note := s.Wait.calendarNote(s.env.Now); note != "" || s.held() {
		return note
	}
	return " The deadline is " + text.When(s.Wait.deadline(s.env.Now)) + "."
}
