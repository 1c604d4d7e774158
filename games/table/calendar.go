package table

import (
	"time"

	"turnkeeper/games/table/internal/clock"
	"turnkeeper/games/text"
)

// Days are a set of days of the week, with a bit for each [time.Weekday].
type Days = clock.Days

// Hours are a stretch of every day, between two times since midnight.
type Hours = clock.Hours

// A turn takes up this many changes of its player's quiet hours or zone, and later ones
// wait for their next. Otherwise they could keep moving the hours over the deadline.
const maxQuietChanges = 3

// zone returns the name of the server's time zone, which is empty for UTC.
func (e Env) zone() string {
	if e.serverZone == nil {
		return ""
	}
	return e.serverZone()
}

// quietHours returns a calendar that has only a person's quiet hours.
func (e Env) quietHours(user string) clock.Calendar {
	settings := e.Settings(user)
	switch {
	case settings.Quiet.Length() == 0:
		return clock.Calendar{}
	case settings.Zone == "":
		settings.Zone = e.zone()
	}
	return clock.Calendar{Quiet: settings.Quiet, QuietZone: settings.Zone}
}

// calendar returns a person's calendar at this table, by the settings as they stand.
func (s *loaded) calendar(user string) clock.Calendar {
	c := s.env.quietHours(user)
	if s.Clocks.DaysOff != 0 {
		c.DaysOff, c.DaysZone = s.Clocks.DaysOff, s.env.zone()
	}
	return c
}

// followCalendar ends every step. It fits each awaited person's clock to their calendar,
// and says so if that leaves the deadline other than it was shown.
func (s *step) followCalendar() error {
	for _, w := range s.waits() {
		if !w.Running() && !s.prompting {
			continue // a prod that is on its way has been worded by the calendar that the wait has
		}
		if err := s.retime(w, func() { s.fitCalendar(w) }); err != nil {
			return err
		}
	}
	if s.prompting && s.state == nil {
		return s.loadState()
	}
	return nil
}

func (s *step) fitCalendar(w *wait) {
	moved := s.takeUp(w, s.calendar(w.User)) || s.postponed
	if moved && w.Running() && w.Pencil == nil && w.slipped(s.env.Now, s.Clocks) {
		w.Shown = time.Time{}
		s.showDeadline(w, true, "🗓️ The deadline has moved, to keep clear of "+wordCalendar(w.Calendar)+".")
	}
}

// takeUp has the wait's stopwatch follow a calendar, and reports whether that may have moved its deadline.
func (s *step) takeUp(w *wait, c clock.Calendar) bool {
	now := s.env.Now
	old, allowed := w.Calendar, w.Allowed
	begun := w.Running() || w.Elapsed > 0
	switch {
	case !begun || c.Quiet == old.Quiet && c.QuietZone == old.QuietZone:
	case w.QuietChanges < maxQuietChanges:
		w.QuietChanges++
	default:
		c.Quiet, c.QuietZone = old.Quiet, old.QuietZone
	}
	s.postpone(w, w.Follow(c, now.Play, now.Wall))
	return c != old || w.Allowed != allowed // a calendar also moves the end of the waiting for an absence
}

// startAsShown starts the clock for a prod that was worded a moment ago, with all the time that it promises.
// That moment can carry the deadline into quiet hours or over days off.
func (s *step) startAsShown(w *wait, worded time.Time) {
	now := s.env.Now
	w.Shown = w.deadline(Moment{Play: now.Play, Wall: worded})
	s.postpone(w, w.ToLast(w.Deadline(now.Play, worded), now.Play, worded))
	w.Start(now.Play)
	s.postponed = s.postponed || w.deadline(now).Sub(w.Shown) > max(0, now.Wall.Sub(worded))
}

// silences reports whether a message must go without a push, for someone's quiet hours. Discord
// silences a message for all or for none. A reply is to someone who is evidently awake.
func (e Env) silences(m Message, users []string) bool {
	switch {
	case m.Edit != 0 || m.ReplyTo != 0:
		return false
	case m.DM != "":
		users = []string{m.DM}
	case m.offers(offerTurn) && m.Offer.User != "":
		users = []string{m.Offer.User}
	}
	for _, user := range users {
		if e.quietHours(user).IsQuiet(e.Now.Wall) {
			return true
		}
	}
	return false
}

// calendarNote follows a length of time on the clock, when the deadline is further off than that.
func (w *wait) calendarNote(now Moment) string {
	due, outlook := w.forecast(now)
	if outlook != unaffected {
		return " Allowing for their absence, the deadline is " + text.When(due) + "."
	}
	if due.Sub(now.Wall) == w.Left(now.Play) {
		return ""
	}
	return " Allowing for " + wordCalendar(w.Calendar) + ", that lasts until " + text.When(due) + "."
}

func wordCalendar(c clock.Calendar) string {
	switch {
	case c.DaysOff == 0:
		return "quiet hours"
	case c.Quiet.Length() == 0:
		return "days off"
	}
	return "days off and quiet hours"
}

func (c Clocks) wordDaysOff() string {
	return "The clocks stand still on **" + text.List(c.DaysOff.Names(), "and") + "**, in the server's time zone. You can still move then."
}
