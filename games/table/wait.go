package table

import (
	"cmp"
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/clock"
)

// A wait is a decision that a person has been asked to make. Its stopwatch
// counts play time, and starts when the prod is delivered.
type wait struct {
	Decision  int        `json:"decision"`
	Seat      games.Seat `json:"seat"`
	User      string     `json:"user"`
	Contender bool       `json:"contender,omitempty"`
	Since     time.Time  `json:"since"`                // on the wall
	AfterLate bool       `json:"after_late,omitempty"` // it began as another deadline fell
	Follows   bool       `json:"follows,omitempty"`    // it began as another wait ended
	Pencil    *pencil    `json:"pencil,omitempty"`

	Away        *absence  `json:"away,omitempty"`
	NextAbsence time.Time `json:"next_absence,omitzero"` // on the wall, when one that bears on it next begins or ends

	Late    int  `json:"late,omitempty"`    // deadlines that it has outlasted, at a table that goes on waiting
	Offered bool `json:"offered,omitempty"` // a host has offered its person's place to anyone

	QuietChanges int `json:"quiet_changes,omitempty"` // how often it has taken up new quiet hours

	clock.Stopwatch
	allowance
	prodProgress
	cursor
}

// prodProgress is how far the telling of a decision has got. Prompts are the messages
// that show it, by their serial numbers.
type prodProgress struct {
	Prompt   int       `json:"prompt,omitempty"`   // the latest
	Owed     int       `json:"owed,omitempty"`     // a ping is owed, since this prompt
	Joined   int       `json:"joined,omitempty"`   // the earliest that counts, if it is older than the decision
	Reopened int       `json:"reopened,omitempty"` // the prompt that last asked for it anew
	Shown    time.Time `json:"shown,omitzero"`     // the deadline as people last saw it
	Stale    bool      `json:"stale,omitempty"`    // the latest, while on its way, may have been worded before a change
	Prodded  bool      `json:"prodded,omitempty"`  // a contender's one prod of the turn
	Reminded bool      `json:"reminded,omitempty"` // by the last call
}

// firstPrompt returns the serial below which no prompt shows the decision.
func (w *wait) firstPrompt() int { return cmp.Or(w.Joined, w.Decision) }

// A cursor is a decision's place among the channel's messages.
type cursor struct {
	Opened   uint64   `json:"opened,omitempty,string"`    // only posts after this message count
	FirstID  uint64   `json:"first_id,omitempty,string"`  // a command with a lower id was sent before it began
	Read     uint64   `json:"read,omitempty,string"`      // history has been read up to here
	LastPost uint64   `json:"last_post,omitempty,string"` // a contender's latest sign of life
	Asked    []uint32 `json:"asked,omitempty"`            // posts that have had a reply
	Wondered bool     `json:"wondered,omitempty"`         // it has had its one reply to a doubtful post, or during a hold
	Pencils  int      `json:"pencils,omitempty"`          // how many moves have been pencilled in
	Latest   version  `json:"latest,omitzero"`            // the last post to pencil in, withdraw or correct a move. No earlier one counts
}

func (c *cursor) unreadAfter() uint64 { return max(c.Opened, c.Read) }

// covers reports whether a post can bear on the decision. A pencilled move
// outlasts a reopening, and so do the objections to it.
func (w *wait) covers(post uint64) bool {
	return post > w.Opened || w.Pencil != nil && post >= w.Pencil.Post
}

// slipped reports whether the deadline is no longer the one that people were shown.
func (w *wait) slipped(now Moment, c Clocks) bool {
	return !w.Shown.IsZero() && w.deadline(now).Sub(w.Shown).Abs() > c.Slack()
}

// deadline is the wall time at which the turn ends, if the clock runs from now on.
func (w *wait) deadline(now Moment) time.Time {
	due, _ := w.forecast(now)
	return due
}

// fullTime returns the time that the decision began with.
func (w *wait) fullTime(c Clocks) time.Duration {
	if w.Contender {
		return c.ContenderPause
	}
	return c.PlayerDeadline
}

// lastCall returns the clock's reading when a sixth of the full time is left.
func (w *wait) lastCall(c Clocks) time.Duration { return w.Allowed - w.fullTime(c)/6 }

// nextAlarm returns when, with the clock running, the table next acts.
func (w *wait) nextAlarm(c Clocks, now time.Time) time.Time {
	alarms := []time.Time{w.At(w.Allowed)}
	if w.waiting() { // whoever is away gets no reminders
		return alarms[0]
	}
	if !w.Prodded {
		alarms = append(alarms, w.ReminderAt(c.ContenderProd, now))
	}
	if !w.Reminded && c.LastCall {
		alarms = append(alarms, w.LastCallAt(w.lastCall(c), now))
	}
	return slices.MinFunc(alarms, time.Time.Compare)
}
