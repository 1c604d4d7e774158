package playclock

import (
	"errors"
	"time"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A Disk is where the clock is saved.
type Disk interface {
	SaveMoment(table.Moment) error
	CheckDisk() error
}

// A Checker stops and restarts a clock, by trying whether the bot can speak and
// save. An idle bot would otherwise learn that only at its next deadline. It is
// for one goroutine at a time.
type Checker struct {
	Clock *Clock
	Disk  Disk
	Ping  func() error
	Every time.Duration // how often it tries while all is well

	checked   table.Moment
	muteTicks int           // since requests began to fail
	lag       time.Duration // of play time behind the wall, when that was last reported
}

// Start has it count from now.
func (c *Checker) Start() {
	c.checked = c.Clock.Now()
	c.lag = c.checked.Wall.Sub(c.checked.Play)
}

// Tick is called every second. It reports whether requests or writes have just begun to work again.
func (c *Checker) Tick() (recovered bool) {
	if !c.due() {
		return false
	}
	c.checked = c.Clock.Now()
	// Among thousands of requests one or two always fail, and that is no outage.
	speaking := c.Ping() == nil || !c.Clock.Stalled(Mute) && c.Ping() == nil
	changed := c.Clock.Stall(Mute, !speaking)
	if changed && speaking {
		c.Clock.log.Info("requests to Discord work again")
	} else if changed {
		c.Clock.log.Warn("requests to Discord are failing, so the clocks are stopped")
	}
	wasUnsaved := c.Clock.Stalled(Unsaved)
	saved := c.Save()
	if saved && speaking {
		c.Clock.confirm(c.checked.Play)
	}
	c.checked.Play = Earlier(c.checked.Play, c.Clock.Now().Play)
	return speaking && (changed || wasUnsaved && saved)
}

func (c *Checker) due() bool {
	doubt := c.Clock.doubt.Swap(false)
	if c.Clock.Stalled(Mute) {
		// After 1, 2, 4 ticks and so on, and then every 32.
		c.muteTicks++
		return c.muteTicks&(c.muteTicks-1) == 0 || c.muteTicks%32 == 0
	}
	c.muteTicks = 0
	now := c.Clock.Now()
	return doubt || c.Clock.Stalled(Unsaved) || now.Jumped != c.checked.Jumped || now.Play.Sub(c.checked.Play).Abs() >= c.Every
}

// Hasten has the next tick try requests, however long they have been failing.
func (c *Checker) Hasten() { c.muteTicks = 0 }

// Save writes the clock down, and reports whether it could.
func (c *Checker) Save() bool {
	if c.Clock.NoteWrite(c.Disk.SaveMoment(c.Clock.Now())) != nil || c.Clock.Stalled(Unsaved) && c.Disk.CheckDisk() != nil {
		return false
	}
	if c.Clock.Stall(Unsaved, false) {
		c.Clock.log.Info("the data file can be written again")
	}
	return true
}

// Slipped reports, once, that deadlines have moved on the wall by more than a
// tolerance, and whether the gateway may have died unnoticed meanwhile.
func (c *Checker) Slipped(tolerance time.Duration) (slipped, slept bool) {
	now := c.Clock.Now()
	slip := now.Wall.Sub(now.Play) - c.lag
	if slip.Abs() <= tolerance {
		return false, false
	}
	c.Clock.log.Info("the clocks stood still, and tables are being told", "for", slip.Round(time.Second))
	c.lag += slip
	return true, c.Clock.awoke()
}

// Doubt has the next tick try whether requests work, since one has failed.
func (c *Clock) Doubt() { c.doubt.Store(true) }

// NoteWrite stops the clock if a write has failed, since nobody can move then.
// It returns the error that it is given.
func (c *Clock) NoteWrite(err error) error {
	if errors.Is(err, store.ErrNotSaved) && c.Stall(Unsaved, true) {
		c.log.Error("cannot write the data file, so moves are refused and the clocks are stopped; is the disk full?", "error", err)
	}
	return err
}
