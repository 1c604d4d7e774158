package discord

import (
	"log/slog"
	"runtime"
	"strconv"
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
				r := newRig(t, standin.Options{}, func(c *Config) {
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
	r := newRig(t, standin.Options{Heartbeat: 200 * time.Millisecond}, func(c *Config) { c.Timeout = 500 * time.Millisecond }).connect()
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

func TestFatalCloseCodesEndListenWithACure(t *testing.T) {
	for code, cure := range map[int]string{4004: "Reset Token", 4010: "latest release", 4012: "latest release", 4013: "latest release"} {
		for _, atOnce := range []bool{true, false} {
			r := newRig(t, standin.Options{})
			if atOnce {
				r.BreakNext(1, standin.AtIdentify, standin.CloseWith(code))
				r.listen()
			} else {
				r.connect().BreakGateway(standin.CloseWith(code))
			}
			if err := <-r.ended; err == nil || !strings.Contains(err.Error(), cure) || !strings.Contains(err.Error(), strconv.Itoa(code)) {
				t.Errorf("%d: got %v, want the code and %q", code, err, cure)
			}
			equal(t, r.Logins(), standin.Logins{Identifies: 1, IdentifiesToday: 1})
		}
	}
}

func TestStartingWithoutMessageContentIsSaid(t *testing.T) {
	r := newRig(t, standin.Options{})
	r.SetMessageContent(false)
	must(r.client.Hello(r.ctx))
	r.connect()
	equal(t, strings.Count(r.log.String(), "switch on Message Content"), 1)
}

func TestPlayGoesOnWithoutMessageContent(t *testing.T) {
	r := newRig(t, standin.Options{}).connect()
	equal(t, r.client.ReadsPosts(), true)
	r.SetMessageContent(false)
	next[Ready](r)
	equal(t, r.client.ReadsPosts(), false)
	equal(t, strings.Count(r.log.String(), "switch on Message Content"), 1)
	equal(t, must(r.client.Hello(r.ctx)).ReadsPosts, false)

	next[Link](r)
	r.BreakGateway(standin.CloseWith(4014)) // with nothing left to give up
	if err := <-r.ended; err == nil {
		t.Error("Listen did not fail")
	}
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

func TestShardsShareTheServers(t *testing.T) {
	const shards = 5
	r := newRig(t, standin.Options{Shards: shards, MaxConcurrency: 2, IdentifyWindow: 50 * time.Millisecond},
		func(c *Config) { c.Backoff = 10 * time.Millisecond })
	servers := []string{r.server}
	for n := range 2 * shards {
		servers = append(servers, r.AddServer(standin.Server{ID: strconv.Itoa((1_000_000 + n) << 22)}))
	}
	r.listen()
	told := map[string]int{}
	for range shards {
		ready := next[Ready](r)
		for _, server := range servers {
			if ready.Covers(server) {
				told[server]++
			}
		}
		for _, server := range ready.Guilds {
			equal(t, ready.Covers(server), true)
		}
	}
	for _, server := range servers {
		equal(t, told[server], 1)
	}
	equal(t, next[Link](r), Link{Up: true})

	r.BreakGateway(standin.Drop, 3)
	equal(t, next[Link](r).Up, false)
	equal(t, next[Link](r), Link{Up: true})
	equal(t, r.Logins(), standin.Logins{Identifies: shards, IdentifiesToday: shards, Resumes: 1})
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
		return !strings.Contains(running, "discordgo.(*Session)") && !strings.Contains(running, "discord.(*connection)")
	})
}

func TestPanicInTheHandlerCostsOneEvent(t *testing.T) {
	var log logBuffer
	var handled []Event
	l := &listener{client: &Client{log: slog.New(slog.NewTextHandler(&log, nil))}, handle: func(e Event) {
		handled = append(handled, e.(Post))
	}}
	l.emit(Link{})
	l.emit(Post{ID: 1})
	equal(t, handled, []Event{Post{ID: 1}})
	equal(t, strings.Count(log.String(), "panicked"), 1)
}

func TestBackOffBeginsPromptlyAndGrowsToAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &Client{backoff: time.Second}
		for failures, most := range map[int]time.Duration{1: 0, 2: 2 * time.Second, 4: 8 * time.Second, 7: time.Minute, 1000: time.Minute} {
			start := time.Now()
			_ = c.backOff(t.Context(), failures)
			if waited := time.Since(start); waited < most/2 || waited > most {
				t.Errorf("waited %v after %d failures", waited, failures)
			}
		}
	})
}

func TestGreetReachesHelloAndSpendsNoIdentify(t *testing.T) {
	r := newRig(t, standin.Options{}, func(c *Config) { c.Timeout = time.Second })
	r.check(r.client.Greet(r.ctx))
	for fault, want := range map[standin.Break]string{standin.Silence: "Hello in time", standin.Drop: "reading from the gateway", standin.CloseWith(4012): "4012"} {
		r.BreakNext(1, standin.AtHello, fault)
		if err := r.client.Greet(r.ctx); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	r.SetGatewayDown(true)
	if err := r.client.Greet(r.ctx); err == nil || !strings.Contains(err.Error(), "503") {
		t.Errorf("got %v, want the status", err)
	}
	equal(t, r.Logins(), standin.Logins{})
}
