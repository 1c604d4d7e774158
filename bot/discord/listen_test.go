package discord

import (
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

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

func TestNullDataCostsNothing(t *testing.T) {
	const opDispatch, opHeartbeat, opReconnect, opInvalidSession, opHello = 0, 1, 7, 9, 10
	r := newRig(t, standin.Options{}).connect()
	for _, eventType := range []string{
		"READY", "RESUMED", "GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE", "GUILD_ROLE_UPDATE", "GUILD_MEMBER_UPDATE", "CHANNEL_DELETE",
		"THREAD_UPDATE", "THREAD_LIST_SYNC", "MESSAGE_CREATE", "INTERACTION_CREATE", "VOICE_SERVER_UPDATE", "VOICE_STATE_UPDATE", "",
	} {
		r.SendNull(opDispatch, eventType)
	}
	for _, op := range []int{opHeartbeat, opHello, 11, 99} {
		r.SendNull(op, "")
	}
	equal(t, r.drain(), nil)

	r.SendNull(opReconnect, "")
	equal(t, next[Link](r).Up, false)
	equal(t, next[Link](r).Up, true)
	r.SendNull(opInvalidSession, "")
	next[Ready](r)
	r.hears("still here")
	equal(t, r.Logins(), standin.Logins{Identifies: 2, IdentifiesToday: 2, Resumes: 1})
}

func TestTokenRefusedWhileAskingForTheGatewayEndsListen(t *testing.T) {
	r := newRig(t, standin.Options{})
	r.FailNext(1, standin.Request{Route: standin.GetGatewayBot}, standin.Refused(http.StatusUnauthorized, 0))
	r.listen()
	equal(t, KindOf(<-r.ended), BadToken)
}
