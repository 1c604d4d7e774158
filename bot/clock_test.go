package bot

import (
	"testing"
	"time"

	"turnkeeper/games/table"
)

// A dial is a wall that a test turns by hand, and a play clock that reads it.
type dial struct {
	*clock
	wallTime, start time.Time
}

func newDial() *dial {
	start := time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)
	d := &dial{wallTime: start, start: start}
	d.clock = newClock(func() time.Time { return d.wallTime }, table.Moment{})
	d.stall(deaf, false)
	return d
}

func (d *dial) jump(by time.Duration) { d.wallTime = d.wallTime.Add(by) }

// seconds pass as they do under cron, with a reading after each.
func (d *dial) seconds(n int) {
	for range n {
		d.jump(time.Second)
		d.now()
	}
}

func (d *dial) outage(why stall, seconds int) {
	d.stall(why, true)
	d.seconds(seconds)
	d.stall(why, false)
}

func TestPlayTime(t *testing.T) {
	for _, test := range []struct {
		name    string
		events  func(*dial)
		seconds int
	}{
		{"it follows the wall", func(d *dial) { d.seconds(90) }, 90},
		{"a late reading counts", func(d *dial) { d.jump(longestGap) }, 5},
		{"a jump forward does not", func(d *dial) { d.seconds(3); d.jump(30 * time.Hour); d.now(); d.seconds(4) }, 7},
		{"nor does a jump back", func(d *dial) { d.seconds(3); d.jump(-time.Hour); d.now(); d.seconds(4) }, 7},
		{"winding does", func(d *dial) { d.wind(time.Hour, d.jump) }, 3600},
		{"winding while deaf does not", func(d *dial) { d.stall(deaf, true); d.wind(time.Hour, d.jump) }, 0},
		{"it stands while deaf", func(d *dial) { d.seconds(3); d.outage(deaf, 60); d.seconds(4) }, 7},
		{"it stands until every stall has ended", func(d *dial) { d.stall(deaf, true); d.outage(mute, 5); d.seconds(5) }, 0},
		{"muteness dates from the last proof", func(d *dial) { d.seconds(10); d.prove(d.now().Play); d.seconds(9); d.outage(mute, 60) }, 10},
		{"and so does a full disk", func(d *dial) { d.seconds(10); d.prove(d.now().Play); d.seconds(9); d.outage(unsaved, 60) }, 10},
		{"silence is given back", func(d *dial) { d.seconds(100); d.giveBack(56 * time.Second) }, 44},
		{"even across another stall", func(d *dial) {
			d.seconds(100)
			d.prove(d.now().Play)
			d.outage(mute, 0)
			d.giveBack(56 * time.Second)
		}, 44},
		{"but not a sleep, which never counted", func(d *dial) { d.seconds(100); d.jump(time.Hour); d.now(); d.seconds(20); d.giveBack(time.Hour) }, 100},
		{"nor an earlier connection's time", func(d *dial) { d.seconds(100); d.outage(deaf, 5); d.seconds(2); d.giveBack(time.Minute) }, 100},
	} {
		d := newDial()
		test.events(d)
		if got, want := d.now().Play.Sub(d.start), time.Duration(test.seconds)*time.Second; got != want {
			t.Errorf("%s: %v passed, want %v", test.name, got, want)
		}
	}
}

func TestClockGoesOnFromItsLastRun(t *testing.T) {
	played := time.Date(2020, time.May, 5, 0, 0, 0, 0, time.UTC)
	if c := newClock(time.Now, table.Moment{Play: played}); !c.now().Play.Equal(played) || c.running() {
		t.Errorf("a new clock reads %v, and runs: %t", c.now().Play, c.running())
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
	if d.outage(deaf, 1); d.awoke() {
		t.Error("a sleep was reported, although the gateway has caught up since")
	}
}

func TestStallsAge(t *testing.T) {
	d := newDial()
	d.stall(mute, true)
	d.seconds(3)
	if d.stall(mute, true) || d.stalledFor(mute) != 3*time.Second || d.stalledFor(deaf) != 0 {
		t.Errorf("mute for %v, deaf for %v", d.stalledFor(mute), d.stalledFor(deaf))
	}
}
