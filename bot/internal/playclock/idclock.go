package playclock

import (
	"sync"
	"time"
)

// An idClock tells the time on Discord's clock, as an id. Ids rise with the
// time at which Discord made them, so this says which of two things came first
// whatever the machine's own clock reads.
type idClock struct {
	mu sync.Mutex
	id uint64    // Discord had made this one
	at time.Time // by this time on the machine
}

// Saw notes the id of an event that has just come.
func (c *Clock) Saw(id uint64) { c.ids.saw(id, c.wall()) }

// Asking is called before a request. The function that it returns takes the id
// which Discord gave to what the request made.
func (c *Clock) Asking() (made func(id uint64)) {
	asked := c.wall()
	return func(id uint64) { c.ids.set(id, asked, c.wall()) }
}

// saw notes the id of an event. That may have been long on its way, so it can
// only put the clock forward.
func (c *idClock) saw(id uint64, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if id >= c.next(now) {
		c.id, c.at = id, now
	}
}

// set notes an id that Discord made between two times. After a slow answer,
// nobody knows when that was.
func (c *idClock) set(id uint64, asked, answered time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if answered.Sub(asked).Abs() < time.Second {
		c.id, c.at = id, answered
	}
}

// read returns the id below which everything was made before now.
func (c *idClock) read(now time.Time) uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.next(now)
}

func (c *idClock) next(now time.Time) uint64 {
	const timeShift = 22
	if c.id == 0 {
		return 0
	}
	// Only the wall shows a sleep, and only the monotonic reading ignores a wall that is set back.
	passed := max(now.Sub(c.at), now.Round(0).Sub(c.at), 0)
	return max(c.id+1, (c.id>>timeShift+uint64(passed.Milliseconds()))<<timeShift)
}
