package playclock

import (
	"testing"
	"time"
)

func TestIDClockFollowsDiscordsTimeAndNotTheMachines(t *testing.T) {
	idAt := func(ms uint64) uint64 { return ms << 22 }
	var c idClock
	now := time.Date(1999, time.January, 1, 0, 0, 0, 0, time.UTC)
	if c.read(now) != 0 {
		t.Error("it tells the time without having been set")
	}
	c.set(idAt(5000)+7, now, now)
	now = now.Add(12 * time.Second)
	c.saw(idAt(6000), now) // the first of several that waited while the bot was frozen
	if got := c.read(now); got != idAt(17000) {
		t.Errorf("12 seconds on, it reads %d ms", got>>22)
	}
	c.set(idAt(9000), now.Add(-8*time.Second), now)
	if got := c.read(now); got != idAt(17000) {
		t.Errorf("after a slow answer, it reads %d ms", got>>22)
	}
	c.saw(idAt(20000), now)
	if got := c.read(now); got != idAt(20000)+1 {
		t.Errorf("it reads %d, which is not after all that has been seen", got)
	}
}
