// Package playclock keeps play time, in which every deadline is counted, and
// makes the checks that stop it.
package playclock

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"turnkeeper/games/table"
)

// A Clock keeps play time, which passes only while the bot can hear, speak and
// save. Whatever it is unsure of it does not count, so errors favour the player.
type Clock struct {
	wall  func() time.Time
	log   *slog.Logger
	doubt atomic.Bool // a request has failed, so perhaps all do
	ids   idClock

	mu     sync.Mutex
	play   time.Time
	last   time.Time            // the wall at the last reading
	stalls map[Reason]time.Time // each reason to stand still, and since when on the wall

	// An outage is noticed late. These bound, in play time, what is then uncounted.
	confirmed time.Time // the bot could still speak and save
	listening time.Time // the gateway came up, or the machine awoke

	jumped, setBack time.Duration // as in [table.Moment]

	slept bool // there was a gap, and the gateway has not been seen to drop since
}

// A Reason is why play time stands still.
type Reason uint8

// The reasons.
const (
	Deaf    Reason = iota // the gateway is down
	Mute                  // requests are failing
	Unsaved               // the data file cannot be written
)

// LongestGap is the most that counts between two readings, which are made every
// second. After more, the machine was asleep or its clock was set.
const LongestGap = 5 * time.Second

// New returns a clock that goes on from a saved moment, once the gateway is up.
func New(wall func() time.Time, saved table.Moment, log *slog.Logger) *Clock {
	now, played := wall(), saved.Play
	if played.IsZero() {
		played = now.Round(0).UTC()
	}
	c := &Clock{
		wall: wall, log: log, play: played, last: now, confirmed: played, listening: played,
		jumped: saved.Jumped, setBack: saved.SetBack, stalls: map[Reason]time.Time{Deaf: now},
	}
	if now.Before(saved.Wall) {
		c.noteJump(now.Sub(saved.Wall))
	} else if saved.NextID != 0 {
		c.ids.set(saved.NextID-1, saved.Wall, saved.Wall)
	}
	return c
}

// noteJump adds up the wall's jumps. Less than a second is how two readings differ.
func (c *Clock) noteJump(jump time.Duration) {
	if jump.Abs() >= time.Second {
		c.jumped += jump
		c.setBack += max(0, -jump)
	}
}

// read locks the clock and brings it up to date.
func (c *Clock) read() (unlock func()) {
	c.mu.Lock()
	now := c.wall()
	passed, shown := now.Sub(c.last), now.Round(0).Sub(c.last)
	if passed >= 0 && passed <= LongestGap {
		c.count(passed)
	} else {
		c.listening = c.play
		if now == now.Round(0) { //nolint:staticcheck // == tells that there is no monotonic reading to vouch for the gap
			passed = 0
		}
	}
	c.noteJump(shown - passed)
	// On some systems only the wall shows a sleep, and the monotonic reading does not.
	if shown > LongestGap && c.stalls[Deaf].IsZero() {
		c.slept = true
	}
	c.last = now
	return c.mu.Unlock
}

func (c *Clock) count(d time.Duration) {
	if len(c.stalls) == 0 {
		c.play = c.play.Add(d)
	}
}

func (c *Clock) rewind(to time.Time) {
	c.play, c.confirmed, c.listening = Earlier(c.play, to), Earlier(c.confirmed, to), Earlier(c.listening, to)
}

// Now reads the clock.
func (c *Clock) Now() table.Moment {
	defer c.read()()
	return table.Moment{Play: c.play, Wall: c.last.Round(0).UTC(), NextID: c.ids.read(c.last), Jumped: c.jumped, SetBack: c.setBack}
}

// Stall sets or clears one reason to stand still, and reports whether that is
// news. A failure to speak or save may date from the last confirmation that both worked.
func (c *Clock) Stall(why Reason, on bool) bool {
	defer c.read()()
	switch _, was := c.stalls[why]; {
	case was == on:
		return false
	case !on:
		delete(c.stalls, why)
		return true
	case why == Deaf:
		c.listening, c.slept = c.play, false
	default:
		c.rewind(c.confirmed)
	}
	c.stalls[why] = c.last
	return true
}

// Stalled reports whether a reason holds.
func (c *Clock) Stalled(why Reason) bool {
	defer c.read()()
	return !c.stalls[why].IsZero()
}

// StalledFor returns how long a reason has held, or 0 if it does not.
func (c *Clock) StalledFor(why Reason) time.Duration {
	defer c.read()()
	if since, ok := c.stalls[why]; ok {
		return max(0, c.last.Sub(since))
	}
	return 0
}

// Running reports whether none does.
func (c *Clock) Running() bool {
	defer c.read()()
	return len(c.stalls) == 0
}

// confirm notes that the bot could speak and save at a play time.
func (c *Clock) confirm(at time.Time) {
	defer c.read()()
	c.confirmed = Earlier(at, c.play)
}

// GiveBack uncounts time in which the bot turns out to have been deaf.
func (c *Clock) GiveBack(silence time.Duration) {
	defer c.read()()
	c.rewind(c.play.Add(-min(silence, c.play.Sub(c.listening))))
}

// awoke reports, once, a gap that the gateway knows nothing of: its connection
// may have died then, although it still seems to be up.
func (c *Clock) awoke() (slept bool) {
	defer c.read()()
	slept, c.slept = c.slept, false
	return slept
}

// Wind counts a jump of the wall clock, made by advance, as time that passed.
func (c *Clock) Wind(d time.Duration, advance func(time.Duration)) {
	defer c.read()()
	advance(d)
	c.last = c.last.Add(d)
	c.count(d)
}

// Never is a time after any other.
func Never() time.Time { return time.Unix(1<<40, 0) }

// Earlier returns the first of two times.
func Earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}
