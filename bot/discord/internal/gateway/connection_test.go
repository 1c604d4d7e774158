package gateway

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"turnkeeper/bot/internal/standin"
)

func TestOp7And9AreHandledInAnyShape(t *testing.T) {
	for name, shape := range map[string]standin.Shape{
		"whole": {}, "in pieces": {Pieces: 4}, "some pieces empty": {Pieces: 40}, "long": {Padding: 70_000}, "long in pieces": {Pieces: 3, Padding: 1000},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, standin.Options{})
			r.ShapeMessages(func(int, string) standin.Shape { return shape })
			r.BreakNext(1, standin.AtHello, standin.Reconnect)
			r.BreakNext(1, standin.AtIdentify, standin.Reconnect)
			r.BreakNext(1, standin.AtIdentify, standin.InvalidSession)
			r.connect()
			for _, fault := range []standin.Break{standin.Reconnect, standin.InvalidSession} {
				r.BreakGateway(fault)
				equal(t, next[Link](r), Link{})
				equal(t, next[Link](r), Link{Up: true})
			}
			r.hears("still here")
			equal(t, r.Logins(), standin.Logins{Identifies: 4, IdentifiesToday: 4, Resumes: 1})
		})
	}
}

func TestSlowBigMessageIsNotSilence(t *testing.T) {
	for _, slow := range []string{"READY", "GUILD_CREATE"} {
		t.Run(slow, func(t *testing.T) {
			t.Parallel()
			const timeout = 3 * time.Second // decoding the message is slow under the race detector
			r := newRig(t, standin.Options{Heartbeat: 50 * time.Millisecond}, func(c *Client) { c.Timeout = timeout })
			r.ShapeMessages(func(_ int, eventType string) standin.Shape {
				if eventType == slow {
					return standin.Shape{Padding: 1 << 20, Takes: timeout * 5 / 2}
				}
				return standin.Shape{}
			})
			r.connect().hears("afterwards")
			equal(t, r.Logins(), standin.Logins{Identifies: 1, IdentifiesToday: 1})
		})
	}
}

func TestMessageThatStopsHalfwayIsSilence(t *testing.T) {
	for _, stuck := range []string{"READY", "GUILD_CREATE"} {
		t.Run(stuck, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, standin.Options{Heartbeat: 50 * time.Millisecond}, func(c *Client) { c.Timeout = 500 * time.Millisecond })
			var begun atomic.Bool
			r.ShapeMessages(func(_ int, eventType string) standin.Shape {
				if eventType == stuck && !begun.Swap(true) {
					return standin.Shape{Padding: 1000, Takes: 10 * time.Second}
				}
				return standin.Shape{}
			})
			r.listen()
			r.await("the slow message", begun.Load)
			r.BreakGateway(standin.Silence)
			equal(t, next[GuildUp](r).Guild, r.server)
			equal(t, strings.Contains(r.log.String(), "reconnecting"), true)
		})
	}
}

func TestLongReplayIsNotCutOff(t *testing.T) {
	t.Parallel()
	conn, _ := scriptedGateway(t, hello, append(slices.Repeat([]string{dispatchOf("MISSED", 0)}, 15), dispatchOf("RESUMED", 0), `{"op":7}`)...)
	conn.Timeout, conn.resume = time.Second, []byte(`{"op":6}`)
	conn.dispatch = func(e *discordgo.Event) bool {
		time.Sleep(100 * time.Millisecond)
		return e.Type == "RESUMED"
	}
	equal(t, conn.run(t.Context()), errReconnect)
}

func TestShutdownWaitsForNoStepOfTheLogin(t *testing.T) {
	for _, slow := range []int{opHello, opDispatch} {
		r := newRig(t, standin.Options{}, func(c *Client) { c.Timeout = time.Hour })
		var begun atomic.Bool
		r.ShapeMessages(func(op int, _ string) standin.Shape {
			if op != slow {
				return standin.Shape{}
			}
			begun.Store(true)
			return standin.Shape{Takes: 3 * patience}
		})
		r.listen()
		r.await("the slow message", begun.Load)
		r.stop()
		select {
		case err := <-r.ended:
			equal(t, err, nil)
		case <-time.After(patience):
			t.Fatalf("Listen waited for op %d", slow)
		}
	}
}

func TestUnusableHelloEndsTheConnection(t *testing.T) {
	for _, data := range []string{`null`, `7`, `{}`, `{"heartbeat_interval":0}`, `{"heartbeat_interval":-1}`, `{"heartbeat_interval":1e18}`} {
		conn, _ := scriptedGateway(t, `{"op":10,"d":`+data+`}`)
		equal(t, conn.run(t.Context()), errBadHello)
	}
}

func TestAnsweredHeartbeatsAreNoSession(t *testing.T) {
	conn, _ := scriptedGateway(t, `{"op":10,"d":{"heartbeat_interval":20}}`)
	conn.Timeout = 500 * time.Millisecond
	ctx, stop := context.WithTimeout(t.Context(), patience)
	defer stop()
	equal(t, conn.run(ctx), errNeverReady)
}
