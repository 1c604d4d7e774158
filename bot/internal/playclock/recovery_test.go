package playclock

import (
	"log/slog"
	"testing"
	"time"

	"turnkeeper/games/table"
)

type roomyDisk struct{}

func (roomyDisk) SaveMoment(table.Moment) error { return nil }
func (roomyDisk) CheckDisk() error              { return nil }

// A table that is still backing off as the clock restarts would count days off by the time before the outage.
func TestATickReportsThatTheDiskWorksAgain(t *testing.T) {
	wall := func() time.Time { return time.Unix(1e9, 0) }
	c := Checker{Clock: New(wall, table.Moment{}, slog.New(slog.DiscardHandler)), Disk: roomyDisk{}, Ping: func() error { return nil }}
	c.Start()
	c.Clock.Stall(Unsaved, true)
	if first, second := c.Tick(), c.Tick(); !first || second {
		t.Errorf("the ticks report %t and %t; want the recovery once", first, second)
	}
}
