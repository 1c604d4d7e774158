package table

import (
	"time"

	"turnkeeper/games"
)

// A wait is a decision that a person has been asked to make. Its clock is a
// stopwatch in play time, which starts when the prod is delivered.
type wait struct {
	Decision  int        `json:"decision"`
	Seat      games.Seat `json:"seat"`
	User      string     `json:"user"`
	Contender bool       `json:"contender,omitempty"`
	Since     time.Time  `json:"since"`                     // on the wall
	AfterLate bool       `json:"after_late,omitempty"`      // it began as another deadline fell
	Prompt    int        `json:"prompt,omitempty"`          // the message that shows it
	Owed      int        `json:"owed,omitempty"`            // a ping is owed, since this prompt
	Reopened  int        `json:"reopened,omitempty"`        // the prompt that last asked for it anew
	Opened    uint64     `json:"opened,omitempty,string"`   // only posts after this message count
	FirstID   uint64     `json:"first_id,omitempty,string"` // a command with a lower id was sent before it began
	Shown     time.Time  `json:"shown,omitzero"`            // the deadline as people last saw it

	Allowed time.Duration `json:"allowed"`
	Elapsed time.Duration `json:"elapsed,omitempty"` // before Started
	Started time.Time     `json:"started,omitzero"`  // zero while stopped
	Sure    time.Duration `json:"sure,omitempty"`    // what had elapsed when the channel was last reached

	Prodded  bool `json:"prodded,omitempty"` // a contender's one prod of the turn
	Reminded bool `json:"reminded,omitempty"`

	Read     uint64   `json:"read,omitempty,string"`      // history has been read up to here
	LastPost uint64   `json:"last_post,omitempty,string"` // a contender's latest sign of life
	Asked    []uint32 `json:"asked,omitempty"`            // posts that have had a reply
	Wondered bool     `json:"wondered,omitempty"`
}

func (w *wait) running() bool { return !w.Started.IsZero() }

func (w *wait) elapsed(now time.Time) time.Duration {
	if !w.running() {
		return w.Elapsed
	}
	return w.Elapsed + max(0, now.Sub(w.Started))
}

func (w *wait) left(now time.Time) time.Duration { return max(0, w.Allowed-w.elapsed(now)) }

// at returns when a running clock will read the given time.
func (w *wait) at(reading time.Duration) time.Time { return w.Started.Add(reading - w.Elapsed) }

func (w *wait) stop(now time.Time) { w.Elapsed, w.Started = w.elapsed(now), time.Time{} }

// deadline is the wall time at which the clock runs out, if it runs from now on.
func (w *wait) deadline(now Moment) time.Time { return now.Wall.Add(w.left(now.Play)) }

// giveBack uncounts the last so much of the time for which the clock has been running.
func (w *wait) giveBack(d time.Duration, now time.Time) {
	w.Started = w.Started.Add(min(d, max(0, now.Sub(w.Started))))
}

// whole returns the full time for the open decision.
func (t *Table) whole() time.Duration {
	if t.Wait.Contender {
		return t.Clocks.ContenderPause
	}
	return t.Clocks.PlayerDeadline
}

// await makes sure that the holder of a decision has been asked.
func (s *step) await(d games.Decision) {
	user := s.Match.holder(d.Seat).User
	if s.Wait != nil || user == "" {
		return
	}
	s.out.Secret = d.Secret && s.previous != nil && s.previous.User == user && !s.held()
	if w := s.previous; d.Continues && w != nil && w.User == user {
		w.Decision, w.Opened, w.Asked, w.Wondered, w.Owed = s.nextSerial(), 0, nil, false, 0
		w.FirstID = s.env.Now.NextID
		s.Wait = w
		s.prompt(false)
		return
	}
	w := &wait{
		Decision:  s.nextSerial(),
		Seat:      d.Seat,
		User:      user,
		Contender: s.info.Show && d.Seat == games.Contender,
		Since:     s.env.Now.Wall,
		AfterLate: s.timedOut,
		FirstID:   s.env.Now.NextID,
	}
	s.Wait = w
	w.Allowed = s.whole()
	w.Prodded = !w.Contender || s.env.Settings(user).InstantProd
	s.prompt(w.Prodded || s.onStage == user)
}

// prompt has the step end by showing the open decision in a new message, in
// place of the last one. The clock stands still until that is delivered.
func (s *step) prompt(ping bool) {
	w := s.Wait
	w.stop(s.env.Now.Play)
	w.Prompt, s.prompting = s.nextSerial(), true
	if ping {
		w.Owed = w.Prompt
		// A ping so near the contender's prod, or the end, stands in for it or the last call.
		elapsed := w.elapsed(s.env.Now.Play)
		w.Prodded = w.Prodded || elapsed >= s.Clocks.ContenderProd-s.Clocks.ContenderProd/6
		w.Reminded = w.Reminded || elapsed >= s.lastCall()
	}
}

// reopen asks for the open decision anew. Posts from before no longer count.
func (s *step) reopen() {
	s.Wait.Opened, s.Wait.Asked = 0, nil
	s.prompt(true)
	s.Wait.Reopened = s.Wait.Prompt
}

// lastCall returns the clock's reading when a sixth of a whole deadline is left.
func (s *step) lastCall() time.Duration { return s.Wait.Allowed - s.whole()/6 }

// nextAlarm returns the clock's reading at which the table next acts.
func (s *step) nextAlarm() time.Duration {
	w := s.Wait
	next := w.Allowed
	if !w.Prodded {
		next = min(next, s.Clocks.ContenderProd)
	}
	if !w.Reminded && s.Clocks.LastCall {
		next = min(next, s.lastCall())
	}
	return next
}
