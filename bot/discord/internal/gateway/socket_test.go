package gateway

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const hello = `{"op":10,"d":{"heartbeat_interval":41250}}`

// A transcript is what a scripted gateway has heard, and how that ended.
type transcript struct {
	heard chan string
	ended chan error
}

// scriptedGateway returns a connection to a gateway that says what the stand-in
// would not: first, and the rest once it has the Identify. It answers whatever
// else it hears as a heartbeat.
func scriptedGateway(t *testing.T, first string, rest ...string) (*connection, transcript) {
	t.Helper()
	seen := transcript{make(chan string, 10_000), make(chan error, 1)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws := must(new(websocket.Upgrader).Upgrade(w, r, nil))
		defer ws.Close()
		_ = ws.WriteMessage(websocket.TextMessage, []byte(first))
		for answers := rest; ; answers = []string{`{"op":11}`} {
			_, message, err := ws.ReadMessage()
			if err != nil {
				seen.ended <- err
				return
			}
			seen.heard <- strings.TrimSpace(string(message))
			for _, answer := range answers {
				_ = ws.WriteMessage(websocket.TextMessage, []byte(answer))
			}
		}
	}))
	t.Cleanup(server.Close)

	conn := &connection{Client: newClient("secret", io.Discard), url: strings.Replace(server.URL, "http", "ws", 1)}
	return conn, seen
}

// scripted runs one connection to a gateway that answers the Identify with the
// given messages. The bot stops at a dispatch named STOP.
func scripted(t *testing.T, messages ...string) (dispatched []string, cause, seenByGateway error) {
	t.Helper()
	conn, seen := scriptedGateway(t, hello, messages...)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	conn.dispatch = func(e *discordgo.Event) bool {
		dispatched = append(dispatched, e.Type)
		if e.Type == "STOP" {
			stop()
		}
		return true
	}
	cause = conn.run(ctx)
	return dispatched, cause, <-seen.ended
}

func dispatchOf(name string, padding int) string {
	return `{"op":0,"s":1,"t":"` + name + `","d":{"text":"\"op\":7` + strings.Repeat(" ", padding) + `"}}`
}

func TestFramesOfEverySizePassAndAnEarlyAckIsHarmless(t *testing.T) {
	dispatched, cause, seen := scripted(t, `{"op":11}`,
		dispatchOf("SHORT", 0), dispatchOf("MIDDLING", 150), `{"op":11}`, `{"op":1}`, `not JSON`, `[]`,
		dispatchOf("LONG", 5000), dispatchOf("HUGE", 200_000), dispatchOf("STOP", 0))
	equal(t, dispatched, []string{"SHORT", "MIDDLING", "LONG", "HUGE", "STOP"})
	equal(t, cause, context.Canceled)
	if !websocket.IsCloseError(seen, websocket.CloseNormalClosure) {
		t.Errorf("the gateway saw %v, want the session ended", seen)
	}
}

func TestResumableEndKeepsTheSession(t *testing.T) {
	for _, frame := range []string{`{"t":null,"s":null,"op":7,"d":null}`, `{"d": true, "op": 9}`} {
		dispatched, cause, seen := scripted(t, dispatchOf("BEFORE", 0), frame, dispatchOf("AFTER", 0))
		equal(t, dispatched, []string{"BEFORE"})
		equal(t, cause, errReconnect)
		if websocket.IsCloseError(seen, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			t.Errorf("after %s the gateway saw %v", frame, seen)
		}
	}
}

func TestHeartbeatAskedForCarriesTheLastSequence(t *testing.T) {
	conn, seen := scriptedGateway(t, hello, `{"op":0,"s":42,"t":"READY","d":{}}`, `{"op":1}`)
	conn.dispatch = func(*discordgo.Event) bool { return true }
	ctx, stop := context.WithTimeout(t.Context(), patience)
	defer stop()
	go func() { _ = conn.run(ctx) }()
	var heard []string
	for len(heard) < 3 { // the Identify, the first heartbeat, and the one asked for
		select {
		case message := <-seen.heard:
			heard = append(heard, message)
		case <-ctx.Done():
			t.Fatalf("the gateway heard only %q", heard)
		}
	}
	equal(t, slices.Contains(heard, `{"op":1,"d":42}`), true)
}

// rawGateway returns a socket to a gateway that sends these bytes and no more,
// and a channel for all the bytes that it gets in return.
func rawGateway(t *testing.T, wire string) (*socket, <-chan string) {
	t.Helper()
	answered := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn := must(new(websocket.Upgrader).Upgrade(w, r, nil)).NetConn().(*net.TCPConn)
		defer conn.Close()
		_, _ = io.WriteString(conn, wire)
		_ = conn.CloseWrite()
		answer, _ := io.ReadAll(conn)
		answered <- string(answer)
	}))
	t.Cleanup(server.Close)
	s := must(dial(t.Context(), new(http.Transport), strings.Replace(server.URL, "http", "ws", 1)))
	t.Cleanup(func() { s.close(false) })
	return s, answered
}

func TestMalformedFramesEndTheConnection(t *testing.T) {
	for name, test := range map[string]struct{ wire, want string }{
		"a continuation of nothing":  {"\x80\x01a", "continuation after FIN"},
		"a message within a message": {"\x01\x01a\x81\x01b", "data before FIN"},
		"masked":                     {"\x81\x81abcde", "bad MASK"},
		"an endless message":         {"\x81\x7f\xff\xff\xff\xff\xff\xff\xff\xff", "read limit"},
		"a gigabyte":                 {"\x81\x7f\x00\x00\x00\x00\x40\x00\x00\x00", "read limit"},
		"an endless ping":            {"\x89\x7f\xff\xff\xff\xff\xff\xff\xff\xff", "len > 125"},
	} {
		s, _ := rawGateway(t, test.wire)
		if _, err := s.receive(); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCloseCodeIsReportedAndNeverEchoed(t *testing.T) {
	for wire, code := range map[string]int{"\x88\x02\x03\xe8": 1000, "\x88\x02\x03\xe9": 1001, "\x88\x02\x0f\xa4": 4004, "": 0} {
		s, answered := rawGateway(t, wire)
		_, err := s.receive()
		s.close(false)
		equal(t, []any{err != nil, closeCode(err), <-answered}, []any{true, code, ""})
	}
}

func TestPingIsAnsweredAndIsNoSignOfLife(t *testing.T) {
	s, answered := rawGateway(t, "\x89\x00")
	_, _ = s.receive()
	s.close(false)
	equal(t, strings.HasPrefix(<-answered, "\x8a"), true)
	equal(t, s.lastHeard(), s.opened)
}
