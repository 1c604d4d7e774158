//go:build unix

package e2e_test

import (
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
)

// playAcrossAResume makes a move on a first connection to the gateway, and one on a second.
func (s *site) playAcrossAResume() {
	bot, at := s.run(), s.people.Table("table")
	// No roll can end a show in two moves.
	at.Begin("spheres", s.people.Person("ann"), s.people.Person("bob"))
	before := at.Play(1)
	s.BreakGateway(standin.Drop)
	after := at.Play(1)
	if logins := s.Logins(); len(after.Moves) <= len(before.Moves) || logins.Identifies != 1 || logins.Resumes != 1 {
		s.t.Errorf("got %d moves and then %d, with %+v", len(before.Moves), len(after.Moves), logins)
	}
	bot.signal(syscall.SIGTERM).want(0)
}

func TestRESTSpeaksHTTP2AndTheGatewayDoesNot(t *testing.T) {
	needTLS(t)
	seen := newTally()
	s := newSiteBehind(t, standin.Options{}, "", func(s *site) string {
		return s.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			seen.add(strings.Split(r.URL.Path, "/")[1] + " " + r.Proto)
			s.public().ServeHTTP(w, r)
		}))
	})
	s.playAcrossAResume()
	if seen.get("api HTTP/2.0") == 0 || seen.get("api HTTP/1.1") != 0 || seen.get("gateway HTTP/1.1") != 2 {
		t.Errorf("the requests were:%v", seen)
	}
}

func TestAProxyCarriesRESTAndTheGateway(t *testing.T) {
	needTLS(t)
	s := newSiteBehind(t, standin.Options{}, "", func(s *site) string {
		proxy := s.newRelay(strings.TrimPrefix(s.serve(s.public()), "https://"), admitTunnel)
		s.env = append(s.env, "HTTPS_PROXY=http://"+proxy.address)
		return "https://" + madeUpHost
	})
	s.playAcrossAResume()
}

// A stall starts a gateway that calls reached where it hangs, and returns its address.
type stall func(s *site, reached func()) string

func TestSIGTERMDoesNotWaitForTheGatewaysHandshake(t *testing.T) {
	needTLS(t)
	t.Parallel()
	const hello = `{"op":10,"d":{"heartbeat_interval":41250}}`
	for name, start := range map[string]stall{
		"no TLS":     stallBeforeTLS,
		"no upgrade": stallBeforeUpgrade,
		"no Hello":   stallAfter(nil),
		"half Hello": stallAfter(inTwoFrames(hello)[:10]),
		"no READY":   stallAfter(inTwoFrames(hello)),
		// If either of these gets as far as discordgo, it waits for a lock that it holds.
		"op 7 for Hello":  stallAfter(inTwoFrames(`{"op":7,"d":null}`)),
		"op 11 for READY": stallAfter(append(inTwoFrames(hello), inTwoFrames(`{"op":11}`)...)),
	} {
		t.Run(name, func(t *testing.T) {
			s, reached := newSite(t, standin.Options{}, ""), make(chan struct{})
			s.gatewayHost.Store(new(start(s, sync.OnceFunc(func() { close(reached) }))))
			bot := s.start("run")
			select {
			case <-reached:
			case <-time.After(cast.Patience):
				t.Fatalf("the bot does not reach the gateway:\n%s", bot.output())
			}
			time.Sleep(250 * time.Millisecond) // nothing shows when the bot has read what it was sent

			// The handshake's own limit of 15 seconds must not be what ends it.
			s.must(bot.cmd.Process.Signal(syscall.SIGTERM))
			select {
			case <-bot.ended:
				bot.want(0, "stopped")
			case <-time.After(10 * time.Second):
				t.Errorf("SIGTERM does not stop it:\n%s", bot.output())
			}
		})
	}
}

func stallBeforeTLS(s *site, reached func()) string {
	listener := s.listen()
	go func() {
		if conn, err := listener.Accept(); err == nil {
			defer conn.Close()
			reached()
			<-s.t.Context().Done()
		}
	}()
	return listener.Addr().String()
}

func stallBeforeUpgrade(s *site, reached func()) string {
	return s.stallIn(func(http.ResponseWriter, *http.Request) { reached() })
}

func stallAfter(frames []byte) stall {
	return func(s *site, reached func()) string {
		return s.stallIn(func(w http.ResponseWriter, r *http.Request) {
			ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
			if err != nil {
				return
			}
			defer ws.Close()
			if _, err := ws.NetConn().Write(frames); err == nil {
				reached()
			}
			<-s.t.Context().Done()
		})
	}
}

// stallIn serves a gateway that says no more once begin has returned.
func (s *site) stallIn(begin http.HandlerFunc) string {
	return strings.TrimPrefix(s.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		begin(w, r)
		<-s.t.Context().Done()
	})), "https://")
}

// inTwoFrames is a short message as a text frame and its continuation.
func inTwoFrames(message string) []byte {
	const text, lastContinuation = 0x01, 0x80
	head, tail := message[:3], message[3:]
	frames := append([]byte{text, byte(len(head))}, head...)
	return append(append(frames, lastContinuation, byte(len(tail))), tail...)
}
