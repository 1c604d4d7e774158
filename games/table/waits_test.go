package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"turnkeeper/games/text"
)

// Other steps can come between an outage and its Recheck. An edit will not do for the news,
// since the thread may have been archived meanwhile.
func TestAnOutageIsToldInOneNewSharedProd(t *testing.T) {
	const h = time.Hour
	start := newRoom(t, nil).now
	for name, c := range map[string]struct {
		settings Settings
		first    Input
		want     time.Duration // from the start, after an outage of 30 hours
	}{
		"into quiet hours, by a tick":   {Settings{Quiet: Hours{From: 4 * h, To: 9 * h}}, Tick{}, 2*day + 11*h},
		"into quiet hours, by a post":   {Settings{Quiet: Hours{From: 4 * h, To: 9 * h}}, Hear{Posts: []Post{{ID: 99, By: Player{User: "1"}}}, Missed: true}, 2*day + 11*h},
		"over a whole booked absence":   {Settings{AwayFrom: start.Add(25 * h), AwayUntil: start.Add(27 * h)}, Tick{}, 2*day + 6*h},
		"into an absence that it holds": {Settings{AwayFrom: start.Add(25 * h), AwayUntil: start.Add(2 * day), Hold: true}, Tick{}, 3 * day},
	} {
		for _, game := range []customGame{{Mode: togetherMode}, {Mode: silenceMode}} {
			t.Run(fmt.Sprint(name, game), func(t *testing.T) {
				r := customRoom(t, game, 2)
				r.settings[numbered(0).User], r.settings[numbered(1).User] = c.settings, c.settings
				if c.settings.Hold { // or the table would pause itself
					r.do(Join{By: numbered(2)})
					r.do(Done{By: numbered(2)})
				}
				r.do(Recheck{})
				r.now, r.outage, r.said = r.now.Add(30*h), 30*h, nil
				before := r.lastID
				r.do(c.first)
				r.do(Recheck{})
				if sent := r.lastID - before; sent != 1 {
					t.Fatalf("%d new messages followed the outage, among %+v", sent, r.said)
				}
				prod := r.said[0]
				if len(prod.Ping) > 0 || !strings.Contains(prod.Text, "out of touch") || !strings.Contains(prod.Text, text.When(start.Add(c.want))) {
					t.Errorf("want the deadline %s and no ping, got %+v", text.When(start.Add(c.want)), prod)
				}
			})
		}
	}
}

// A suspension that was noticed late takes the clocks back to the table's last message.
func TestAClockThatStartedAgainGoesBackNoFurther(t *testing.T) {
	post := Hear{Posts: []Post{{ID: 99, By: numbered(0)}}}
	for name, c := range map[string]struct {
		game  customGame
		after time.Duration
		in    func(*Table, time.Time) Input
	}{
		"at a miss in silence": {customGame{Mode: silenceMode}, day, missAll},
		"at a miss in order":   {customGame{Mode: orderMode, KeepWaiting: true}, day, missAll},
		"at a post":            {customGame{Mode: silenceMode}, day / 2, func(*Table, time.Time) Input { return post }},
	} {
		r := customRoom(t, c.game, 1)
		r.now = r.now.Add(c.after)
		table := r.table()
		for _, in := range []Input{c.in(table, r.now), Suspend{Obstacle: Forbidden, Unnoticed: true}} {
			_, err := table.Step(r.env(), in) // and nothing is delivered
			must(t, err)
		}
		if left := table.Wait.Left(r.now); left != day {
			t.Errorf("%s: %v are left", name, left)
		}
	}
}

func missAll(t *Table, now time.Time) Input {
	return t.TickAll(now, func(string) bool { return false })
}
