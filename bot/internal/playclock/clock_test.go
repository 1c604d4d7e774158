package playclock

import (
	"log/slog"
	"testing"
	"time"

	"turnkeeper/games/table"
)

// A dial is a wall that a test turns by hand, and a play clock that reads it.
type dial struct {
	*Clock
	wallTime, start time.Time
}

func newDial() *dial {
	start := time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)
	d := &dial{wallTime: start, start: start}
	d.Clock = New(func() time.Time { return d.wallTime }, table.Moment{}, slog.New(slog.DiscardHandler))
	d.Stall(Deaf, false)
	return d
}

func (d *dial) jump(by time.Duration) { d.wallTime = d.wallTime.Add(by) }

// seconds pass as they do under cron, with a reading after each.
func (d *dial) seconds(n int) {
	for range n {
		d.jump(time.Second)
		d.Now()
	}
}

func (d *dial) outage(why Reason, seconds int) {
	d.Stall(why, true)
	d.seconds(seconds)
	d.Stall(why, false)
}

func TestPlayTime(t *testing.T) {
	for _, test := range []struct {
		name    string
		events  func(*dial)
		seconds int
	}{
		{"it follows the wall", func(d *dial) { d.seconds(90) }, 90},
		{"a late reading counts", func(d *dial) { d.jump(LongestGap) }, 5},
		{"a jump forward does not", func(d *dial) { d.seconds(3); d.jump(30 * time.Hour); d.Now(); d.seconds(4) }, 7},
		{"nor does a jump back", func(d *dial) { d.seconds(3); d.jump(-time.Hour); d.Now(); d.seconds(4) }, 7},
		{"winding does", func(d *dial) { d.Wind(time.Hour, d.jump) }, 3600},
		{"winding while deaf does not", func(d *dial) { d.Stall(Deaf, true); d.Wind(time.Hour, d.jump) }, 0},
		{"it stands while deaf", func(d *dial) { d.seconds(3); d.outage(Deaf, 60); d.seconds(4) }, 7},
		{"it stands until every stall has ended", func(d *dial) { d.Stall(Deaf, true); d.outage(Mute, 5); d.seconds(5) }, 0},
		{"muteness dates from the last confirmation", func(d *dial) { d.seconds(10); d.confirm(d.Now().Play); d.seconds(9); d.outage(Mute, 60) }, 10},
		{"and so does a full disk", func(d *dial) { d.seconds(10); d.confirm(d.Now().Play); d.seconds(9); d.outage(Unsaved, 60) }, 10},
		{"silence is given back", func(d *dial) { d.seconds(100); d.GiveBack(56 * time.Second) }, 44},
		{"even across another stall", func(d *dial) {
			d.seconds(100)
			d.confirm(d.Now().Play)
			d.outage(Mute, 0)
			d.GiveBack(56 * time.Second)
		}, 44},
		{"but not a sleep, which never counted", func(d *dial) { d.seconds(100); d.jump(time.Hour); d.Now(); d.seconds(20); d.GiveBack(time.Hour) }, 100},
		{"nor an earlier connection's time", func(d *dial) { d.seconds(100); d.outage(Deaf, 5); d.seconds(2); d.GiveBack(time.Minute) }, 100},
	} {
		d := newDial()
		test.events(d)
		if got, want := d.Now().Play.Sub(d.start), time.Duration(test.seconds)*time.Second; got != want {
			t.Errorf("%s: %v passed, want %v", test.name, got, want)
		}
	}
}

func TestClockGoesOnFromItsLastRun(t *testing.T) {
	played := time.Date(2020, time.May, 5, 0, 0, 0, 0, time.UTC)
	if c := New(time.Now, table.Moment{Play: played}, nil); !c.Now().Play.Equal(played) || c.Running() {
		t.Errorf("a new clock reads %v, and runs: %t", c.Now().Play, c.Running())
	}
}

func TestClockReportsSleepOnce(t *testing.T) {
	d := newDial()
	if d.seconds(60); d.awoke() {
		t.Error("it woke without having slept")
	}
	if d.jump(time.Hour); !d.awoke() || d.awoke() {
		t.Error("a sleep was not reported exactly once")
	}
	d.jump(time.Hour)
	if d.outage(Deaf, 1); d.awoke() {
		t.Error("a sleep was reported, although the gateway has caught up since")
	}
}

func TestStallsAge(t *testing.T) {
	d := newDial()
	d.Stall(Mute, true)
	d.seconds(3)
	if d.Stall(Mute, true) || d.StalledFor(Mute) != 3*time.Second || d.StalledFor(Deaf) != 0 {
		t.Errorf("mute for %v, deaf for %v", d.StalledFor(Mute), d.StalledFor(Deaf))
	}
}
