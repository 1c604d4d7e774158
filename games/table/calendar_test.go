package table

import (
	"strings"
	"testing"
	"time"

	"turnkeeper/games/rigged"
	"turnkeeper/games/text"
)

// A prod takes a moment to arrive, and its deadline can cross an edge of the calendar meanwhile.
func TestAProdThatArrivesOverAnEdgeOfTheCalendar(t *testing.T) {
	const h = time.Hour
	for name, c := range map[string]struct {
		quiet   Hours
		daysOff Days
		want    time.Duration // from its arrival, a second into Friday
		retold  bool
	}{
		"out of quiet hours": {quiet: Hours{From: 16 * h, To: 0}, want: 26*h + time.Second},
		"into quiet hours":   {quiet: Hours{From: 0, To: 8 * h}, want: 34*h - time.Second, retold: true},
		"over a day off":     {daysOff: 1 << time.Saturday, want: 48 * h, retold: true},
	} {
		r := newRoom(t, rigged.New())
		r.now = r.now.Add(-time.Second)
		r.do(Open{Clocks: Clocks{PlayerDeadline: day, DaysOff: c.daysOff}})
		for _, user := range []string{"2", "3"} {
			r.settings[user] = Settings{Quiet: c.quiet}
			r.do(Join{By: Player{User: user}})
		}
		at := r.table()
		out, err := at.Step(r.env(), Start{Host: true})
		must(t, err)
		prod := out.Messages[0]
		speech, err := at.Word(r.env(), prod)
		must(t, err)

		worded := r.now
		r.snapshot, r.now, r.said = encoded(t, at), worded.Add(2*time.Second), []Speech{speech}
		r.lastID++
		r.do(Delivered{Message: prod, Channel: at.Channel, ID: r.lastID, Worded: worded, Pinged: true, Buttons: true})
		if got := r.table().Due.Sub(r.now); got != c.want {
			t.Errorf("%s: the deadline is in %v, want %v", name, got, c.want)
		}
		if retold := len(r.said) > 1; retold != c.retold || retold && !strings.Contains(r.said[1].Text, text.When(r.now.Add(c.want))) {
			t.Errorf("%s: it said %+v", name, r.said)
		}
	}
}

func TestADeadlineThatIsSetBackIntoQuietHoursGetsItsOwnLastCall(t *testing.T) {
	r := newRoom(t, rigged.New())
	r.open()
	for _, user := range []string{"2", "3"} {
		r.settings[user] = Settings{Quiet: Hours{From: 9 * time.Hour, To: 17 * time.Hour}}
		r.do(Join{By: Player{User: user}})
	}
	r.do(Start{Host: true})
	r.tick() // the last call, with four hours left
	r.outage = -10 * time.Hour
	r.now, r.said = r.now.Add(r.outage), nil
	r.do(Recheck{})
	r.now = r.table().Due.Add(r.outage)
	r.do(Tick{})
	var calls int
	for _, speech := range r.said {
		if strings.Contains(speech.Text, "Last call") && len(speech.Ping) > 0 {
			calls++
		}
	}
	if left := r.table().Wait.Left(r.env().Now.Play); calls != 1 || left != 2*time.Hour {
		t.Errorf("%d last calls followed, with %v left", calls, left)
	}
}
