package playclock

import (
	"errors"
	"testing"
	"time"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A machine is a disk and a network that a test breaks.
type machine struct {
	diskErr, pingErr error
	pings            int
}

func (m *machine) SaveMoment(table.Moment) error { return m.diskErr }
func (m *machine) CheckDisk() error              { return m.diskErr }
func (m *machine) ping() error                   { m.pings++; return m.pingErr }

func TestChecksStopAndRestartTheClock(t *testing.T) {
	d, m := newDial(), new(machine)
	c := Checker{Clock: d.Clock, Disk: m, Ping: m.ping, Every: 15 * time.Second}
	c.Start()
	run := func(seconds int) (recoveries int) {
		for range seconds {
			d.seconds(1)
			if c.Tick() {
				recoveries++
			}
		}
		return recoveries
	}
	if run(30); m.pings != 2 || !d.Running() {
		t.Fatalf("%d pings in half a minute of health", m.pings)
	}

	m.pingErr = errors.New("no answer")
	if run(100); d.Now().Play.Sub(d.start) != 30*time.Second || m.pings > 15 {
		t.Errorf("while mute, play time came to %v, with %d pings", d.Now().Play.Sub(d.start), m.pings)
	}
	m.pingErr = nil
	if recoveries := run(32); recoveries != 1 || !d.Running() {
		t.Errorf("%d recoveries were reported", recoveries)
	}
	first, _ := c.Slipped(time.Minute)
	if again, _ := c.Slipped(time.Minute); !first || again {
		t.Error("the outage was not reported exactly once")
	}

	m.diskErr = store.ErrNotSaved
	if run(15); !d.Stalled(Unsaved) {
		t.Error("a full disk did not stop the clock")
	}
	m.diskErr = nil
	if run(1); !d.Running() {
		t.Error("the clock did not restart with the disk")
	}
}
