package gateway

import (
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"turnkeeper/bot/internal/standin"
)

func TestConnectionsThatBreakAreMended(t *testing.T) {
	for name, test := range map[string]struct {
		fault   standin.Break
		resumes bool
	}{
		"drop": {standin.Drop, true},
		"op 7": {standin.Reconnect, true},
		"4000": {standin.CloseWith(4000), true},
		"4008": {standin.CloseWith(4008), true},
		"op 9": {standin.InvalidSession, false},
		"4007": {standin.CloseWith(4007), false},
		"4009": {standin.CloseWith(4009), false},
		"4011": {standin.CloseWith(4011), false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, standin.Options{}).connect()
			r.BreakGateway(test.fault)
			must(r.Post(r.ann, r.channel, "meanwhile"))
			equal(t, next[Link](r).Up, false)
			if test.resumes {
				equal(t, next[Post](r).Text, "meanwhile")
			} else {
				equal(t, next[Ready](r).Guilds, []string{r.server})
			}
			equal(t, next[Link](r), Link{Up: true})
			if test.resumes {
				equal(t, r.Logins(), standin.Logins{Identifies: 1, IdentifiesToday: 1, Resumes: 1})
			} else {
				equal(t, r.Logins(), standin.Logins{Identifies: 2, IdentifiesToday: 2})
			}
		})
	}
}

func TestHandshakesThatBreakAreTriedAgain(t *testing.T) {
	faults := map[string]standin.Break{
		"drop": standin.Drop, "silence": standin.Silence, "op 7": standin.Reconnect,
		"op 9": standin.InvalidSession, "4000": standin.CloseWith(4000),
	}
	for step, at := range map[string]standin.Step{"hello": standin.AtHello, "identify": standin.AtIdentify, "resume": standin.AtResume} {
		for name, fault := range faults {
			t.Run(name+" at "+step, func(t *testing.T) {
				r := newRig(t, standin.Options{}, func(c *Client) {
					if fault == standin.Silence {
						c.Timeout = 500 * time.Millisecond
					}
				})
				r.BreakNext(1, at, fault)
				r.connect().BreakGateway(standin.Drop)
				equal(t, next[Link](r).Up, false)
				equal(t, next[Link](r).Up, true)
				must(r.Post(r.ann, r.channel, "heard"))
				equal(t, next[Post](r).Text, "heard")
			})
		}
	}
}

func TestSilentGatewayIsLeftAndResumed(t *testing.T) {
	r := newRig(t, standin.Options{Heartbeat: 200 * time.Millisecond}, func(c *Client) { c.Timeout = 500 * time.Millisecond }).connect()
	r.BreakGateway(standin.Silence)
	must(r.Post(r.ann, r.channel, "meanwhile"))
	if down := next[Link](r); down.Up || down.Silence < 500*time.Millisecond {
		t.Errorf("got %+v, want the silence measured", down)
	}
	equal(t, next[Post](r).Text, "meanwhile")
	equal(t, r.Logins().Identifies, 1)
}

func TestWholeOutageIsSatOut(t *testing.T) {
	r := newRig(t, standin.Options{}).connect()
	r.SetRESTDown(true)
	r.SetGatewayDown(true)
	equal(t, next[Link](r).Up, false)
	r.await("many attempts", func() bool { return strings.Contains(r.log.String(), "level=ERROR") })
	r.Heal()
	equal(t, next[Link](r), Link{Up: true})
}

func TestIdentifyStormStopsShortOfTheAllowance(t *testing.T) {
	r := newRig(t, standin.Options{IdentifyLimit: 6})
	r.BreakNext(5, standin.AtIdentify, standin.InvalidSession)
	r.listen()
	r.await("the allowance to run low", func() bool { return strings.Contains(r.log.String(), "daily allowance") })
	asked := r.Requests(standin.Request{Route: standin.GetGatewayBot})
	r.await("two more looks", func() bool { return r.Requests(standin.Request{Route: standin.GetGatewayBot}) >= asked+2 })
	equal(t, r.Logins().Identifies, 5)
	r.Advance(24 * time.Hour)
	equal(t, next[Link](r), Link{Up: true})
}

func TestListenLeavesNothingRunning(t *testing.T) {
	for _, fault := range []standin.Break{standin.Silence, standin.Reconnect} {
		r := newRig(t, standin.Options{Shards: 2, MaxConcurrency: 2})
		r.BreakNext(1, standin.AtIdentify, fault)
		r.listen()
		r.await("both shards", func() bool { return r.Logins().Identifies >= 2 })
		next[Ready](r)
		r.stop()
		equal(t, <-r.ended, nil)
	}
	newRig(t, standin.Options{}).await("discordgo to wind down", func() bool {
		stacks := make([]byte, 4<<20)
		running := string(stacks[:runtime.Stack(stacks, true)])
		return !strings.Contains(running, "discordgo.(*Session)") && !strings.Contains(running, "gateway.(*connection)")
	})
}

func TestBackOffBeginsPromptlyAndGrowsToAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &Client{Backoff: time.Second}
		for failures, most := range map[int]time.Duration{1: 0, 2: 2 * time.Second, 4: 8 * time.Second, 7: time.Minute, 1000: time.Minute} {
			start := time.Now()
			_ = c.backOff(t.Context(), failures)
			if waited := time.Since(start); waited < most/2 || waited > most {
				t.Errorf("waited %v after %d failures", waited, failures)
			}
		}
	})
}
