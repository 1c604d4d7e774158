package table

import "time"

// nextDue returns the earliest time at which the table has something to do by itself.
func (s *loaded) nextDue() (due time.Time) {
	consider := func(at time.Time) {
		if due.IsZero() || at.Before(due) {
			due = at
		}
	}
	for _, h := range s.Holds {
		if at := h.due(); !at.IsZero() {
			consider(s.env.Now.playTime(at))
		}
	}
	switch {
	case s.held() || s.Phase != playing:
	case s.Calling != "":
		consider(s.env.Now.Play)
	case !s.Match.begun():
		for _, absent := range s.Queue {
			consider(s.env.Now.playTime(s.env.Settings(absent.User).AwayUntil))
		}
	case s.Wait == nil:
		consider(s.RestUntil)
	case s.Wait.Pencil != nil:
		if p := s.Wait.Pencil; p.Running() {
			consider(p.At(p.Allowed))
		}
	case s.Wait.Running():
		for _, w := range s.waits() {
			consider(w.nextAlarm(s.Clocks, s.env.Now.Play))
			if at := w.NextAbsence; !at.IsZero() {
				consider(s.env.Now.playTime(at))
			}
		}
	case s.Due.After(s.env.Now.Play):
		// The prod is on its way, and its delivery will set the time. Waking for
		// nothing is harmless, and keeping the old one spares the move an index write.
		consider(s.Due)
	}
	return due
}
