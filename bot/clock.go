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

	mu      sync.Mutex
	play    time.Time
	last    time.Time     // the wall at the last reading
	counted time.Duration // play time since the last gap or stall
	stalls  stall
}

// A stall is a reason why play time stands still.
type stall uint8

const (
	deaf    stall = 1 << iota // the gateway is down
	mute                      // requests are failing
	unsaved                   // the data file cannot be written
)

// The clock is read every second. After a longer gap than this, the machine was
// asleep or its clock was set.
const longestGap = 5 * time.Second

func newClock(wall func() time.Time, played time.Time) *clock {
	c := &clock{wall: wall, play: played, last: wall(), stalls: deaf}
	if played.IsZero() {
		c.play = c.last.Round(0).UTC()
	}
	return c
}

func (c *clock) now() table.Moment {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.catchUp()
	return table.Moment{Play: c.play, Wall: c.last.Round(0).UTC()}
}

func (c *clock) catchUp() {
	now := c.wall()
	if gap := now.Sub(c.last); gap >= 0 && gap <= longestGap {
		c.count(gap)
	} else {
		c.counted = 0
	}
	c.last = now
}

func (c *clock) count(d time.Duration) {
	if c.stalls != 0 {
		c.counted = 0
		return
	}
	c.play = c.play.Add(d)
	c.counted += d
}

// stall sets or clears one reason to stand still, and reports whether that is news.
func (c *clock) stall(why stall, on bool) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.catchUp()
	was := c.stalls
	if c.stalls &^= why; on {
		c.stalls |= why
	}
	return c.stalls != was
}

// stalled reports whether any of the given reasons holds.
func (c *clock) stalled(why stall) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stalls&why != 0
}

func (c *clock) running() bool { return !c.stalled(deaf | mute | unsaved) }

// giveBack uncounts time in which the bot turns out to have been deaf.
func (c *clock) giveBack(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.catchUp()
	c.play, c.counted = c.play.Add(-min(d, c.counted)), 0
}

// wind counts a jump of the wall clock, made by advance, as time that passed.
func (c *clock) wind(d time.Duration, advance func(time.Duration)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.catchUp()
	advance(d)
	c.last = c.last.Add(d)
	c.count(d)
}
