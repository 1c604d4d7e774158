package table

import (
	"time"

	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

// An allowance is why a person's time is what it is, where that decides what may change it.
// Its times are readings of their stopwatch.
type allowance struct {
	HostSet time.Duration `json:"host_set,omitempty"` // the time that a host last allowed
	Fixed   bool          `json:"fixed,omitempty"`    // a host shortened it, so a contender's posts add none

	Limited bool          `json:"limited,omitempty"` // the queue's limit on a contender's turn has been reached
	Silence time.Duration `json:"silence,omitempty"` // what they would be allowed without that limit

	Postponed time.Duration `json:"postponed,omitempty"` // what their calendar has added since the deadline was set
}

// While others are queued, a contender's turn lasts this many times the shelf time.
const longestTurn = 3

// allow moves the deadline to a reading of the stopwatch. A later one gets a last
// call of its own, unless that would come hard on the news of it.
func (s *step) allow(w *wait, reading time.Duration) {
	if reading > w.Allowed && reading-w.Reading(s.env.Now.Play) >= w.fullTime(s.Clocks)/4 {
		w.Reminded = false
	}
	if reading != w.Allowed {
		w.Allowed, w.Postponed = reading, 0
	}
}

// postpone adds time for the sake of the calendar.
func (s *step) postpone(w *wait, to time.Duration) {
	postponed, reminded := w.Postponed+to-w.Allowed, w.Reminded
	s.allow(w, to)
	w.Postponed = postponed
	w.Reminded = w.Reminded || reminded && s.format.sharesProd() // a round has one last call
}

// allowByHost changes the time allowed at a host's word, which then outranks a pause and the queue's limit.
func (s *step) allowByHost(w *wait, change time.Duration) {
	s.allow(w, max(w.Allowed, w.Reading(s.env.Now.Play))+change)
	w.HostSet, w.Silence, w.Postponed = w.Allowed, 0, 0
	w.Fixed = (w.Fixed || change < 0) && w.Left(s.env.Now.Play) < w.fullTime(s.Clocks)
}

// allowAfterHold leaves time to act for someone who had almost none when a long hold began.
func (s *step) allowAfterHold(w *wait, lasted time.Duration) {
	full, left := w.fullTime(s.Clocks), w.Left(s.env.Now.Play)
	if lasted <= full || left >= full/6 || w.Allowed-w.Postponed == w.HostSet {
		return
	}
	s.allow(w, w.Reading(s.env.Now.Play)+full/6)
	s.say("⏳ %s had only %s left when the clocks stopped. After so long a stop, that is raised to %s.",
		text.Mention(w.User), span.Format(left.Round(time.Second)), span.Format(full/6))
}

// breakSilence starts a contender's hours of silence again, if nothing has fixed their deadline.
func (s *step) breakSilence(p Post) {
	w := s.Wait
	w.LastPost = p.ID
	s.onOwnTime(w, func() {
		switch silence := w.Reading(s.env.Now.Play) + w.fullTime(s.Clocks); {
		case w.Fixed:
		case w.Limited:
			w.Silence = silence
		default:
			s.allow(w, max(w.Allowed, silence))
		}
	})
	s.showLaterDeadline(w)
}

// showLaterDeadline has the prod edited, once posts have put its deadline off by enough to matter.
func (s *step) showLaterDeadline(w *wait) {
	if deadline := w.deadline(s.env.Now); !w.Shown.IsZero() && deadline.Sub(w.Shown) > s.Clocks.Slack() {
		w.Shown, s.retimed = deadline, true
	}
}

// limitTurn keeps a contender's turn within its limit for as long as others are
// queued. The warning leaves at least as much time as a last call does.
func (s *step) limitTurn(w *wait) {
	if !w.Contender || w.Pencil != nil {
		return
	}
	full := w.fullTime(s.Clocks)
	limit := max(longestTurn*full, w.Reading(s.env.Now.Play)+full/6, w.HostSet)
	switch queued := len(s.Queue) > 0; {
	case queued && !w.Limited && w.Allowed-w.Postponed > limit:
		w.Limited, w.Silence = true, w.Allowed
		s.allow(w, limit)
		s.announce(s.Match.holder(w.Seat), "limit", "", "⌛ Others are queued, and a turn then lasts at most %s. Only a move keeps %s's game off the shelf now.",
			span.Format(longestTurn*full), text.Mention(w.User))
		s.prompt(w, true)
	case !queued && w.Limited:
		s.allow(w, max(w.Allowed, w.Silence))
		w.Limited, w.Silence = false, 0
		s.announce(s.Match.holder(w.Seat), "unlimit", "", "⌛ Nobody is queued any more, so the limit on %s's turn is lifted.", text.Mention(w.User))
		s.prompt(w, false)
	}
}
