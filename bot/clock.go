package bot

import (
	"sync"
	"time"

	"turnkeeper/games/table"
)

// A clock keeps play time, which passes only while the bot can hear, speak and
// save. Whatever it is unsure of it does not count, so errors favour the player.
type clock struct {
	wall func() time.Time
	ids  idClock

	mu     sync.Mutex
	play   time.Time
	last   time.Time           // the wall at the last reading
	stalls map[stall]time.Time // each reason to stand still, and since when on the wall

	// Trouble is noticed late. These bound, in play time, what is then uncounted.
	proven    time.Time // the bot could still speak and save
	listening time.Time // the gateway came up, or the machine awoke

	jumped, setBack time.Duration // as in [table.Moment]

	slept bool // there was a gap, and the gateway has not been seen to drop since
}

// A stall is a reason why play time stands still.
type stall uint8

const (
	deaf    stall = iota // the gateway is down
	mute                 // requests are failing
	unsaved              // the data file cannot be written
)

// The clock is read every second. After a longer gap than this, the machine was
// asleep or its clock was set.
const longestGap = 5 * time.Second

func newClock(wall func() time.Time, saved table.Moment) *clock {
	now, played := wall(), saved.Play
	if played.IsZero() {
		played = now.Round(0).UTC()
	}
	c := &clock{
		wall: wall, play: played, last: now, proven: played, listening: played,
		jumped: saved.Jumped, setBack: saved.SetBack, stalls: map[stall]time.Time{deaf: now},
	}
	if now.Before(saved.Wall) {
		c.noteJump(now.Sub(saved.Wall))
	} else if saved.NextID != 0 {
		c.ids.set(saved.NextID-1, saved.Wall, saved.Wall)
	}
	return c
}

// noteJump adds up the wall's jumps. Less than a second is how two readings differ.
func (c *clock) noteJump(jump time.Duration) {
	if jump.Abs() >= time.Second {
		c.jumped += jump
		c.setBack += max(0, -jump)
	}
}

// read locks the clock and brings it up to date.
func (c *clock) read() (unlock func()) {
	c.mu.Lock()
	now := c.wall()
	passed, shown := now.Sub(c.last), now.Round(0).Sub(c.last)
	if passed >= 0 && passed <= longestGap {
		c.count(passed)
	} else {
		c.listening = c.play
		if now == now.Round(0) { //nolint:staticcheck // == tells that there is no monotonic reading to vouch for the gap
			passed = 0
		}
	}
	c.noteJump(shown - passed)
	// On some systems only the wall shows a sleep, and the monotonic reading does not.
	if shown > longestGap && c.stalls[deaf].IsZero() {
		c.slept = true
	}
	c.last = now
	return c.mu.Unlock
}

func (c *clock) count(d time.Duration) {
	if len(c.stalls) == 0 {
		c.play = c.play.Add(d)
	}
}

func (c *clock) rewind(to time.Time) {
	c.play, c.proven, c.listening = earlier(c.play, to), earlier(c.proven, to), earlier(c.listening, to)
}

func (c *clock) now() table.Moment {
	defer c.read()()
	return table.Moment{Play: c.play, Wall: c.last.Round(0).UTC(), NextID: c.ids.read(c.last), Jumped: c.jumped, SetBack: c.setBack}
}

// stall sets or clears one reason to stand still, and reports whether that is
// news. A failure to speak or save may date from the last proof that both worked.
func (c *clock) stall(why stall, on bool) bool {
	defer c.read()()
	switch _, was := c.stalls[why]; {
	case was == on:
		return false
	case !on:
		delete(c.stalls, why)
		return true
	case why == deaf:
		c.listening, c.slept = c.play, false
	default:
		c.rewind(c.proven)
	}
	c.stalls[why] = c.last
	return true
}

func (c *clock) stalled(why stall) bool {
	defer c.read()()
	return !c.stalls[why].IsZero()
}

// stalledFor returns how long a reason has held, or 0 if it does not.
func (c *clock) stalledFor(why stall) time.Duration {
	defer c.read()()
	if since, ok := c.stalls[why]; ok {
		return max(0, c.last.Sub(since))
	}
	return 0
}

func (c *clock) running() bool {
	defer c.read()()
	return len(c.stalls) == 0
}

// prove notes that the bot could speak and save at a play time.
func (c *clock) prove(at time.Time) {
	defer c.read()()
	c.proven = earlier(at, c.play)
}

// giveBack uncounts time in which the bot turns out to have been deaf.
func (c *clock) giveBack(silence time.Duration) {
	defer c.read()()
	c.rewind(c.play.Add(-min(silence, c.play.Sub(c.listening))))
}

// awoke reports, once, a gap that the gateway knows nothing of: its connection
// may have died then, although it still seems to be up.
func (c *clock) awoke() (slept bool) {
	defer c.read()()
	slept, c.slept = c.slept, false
	return slept
}

// wind counts a jump of the wall clock, made by advance, as time that passed.
func (c *clock) wind(d time.Duration, advance func(time.Duration)) {
	defer c.read()()
	advance(d)
	c.last = c.last.Add(d)
	c.count(d)
}

// never is a time after any other.
func never() time.Time { return time.Unix(1<<40, 0) }

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}
