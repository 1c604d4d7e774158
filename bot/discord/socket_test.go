package discord

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// scripted runs one connection to a gateway that, unlike the stand-in, speaks
// TLS, and answers the Identify with the given frames. The bot stops at a
// dispatch named STOP.
func scripted(t *testing.T, frames ...string) (dispatched []string, cause, seenByGateway error) {
	t.Helper()
	seen := make(chan error, 1)
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws := must(new(websocket.Upgrader).Upgrade(w, r, nil))
		defer ws.Close()
		_ = ws.WriteMessage(websocket.TextMessage, []byte(`{"op":10,"d":{"heartbeat_interval":41250}}`))
		_, _, err := ws.ReadMessage()
		for _, frame := range frames {
			_ = ws.WriteMessage(websocket.TextMessage, []byte(frame))
		}
		for err == nil {
			_, _, err = ws.ReadMessage()
		}
		seen <- err
	}))
	defer server.Close()

	client := must(New(Config{Token: "secret", APIURL: server.URL}))
	client.upgrades.TLSClientConfig = server.Client().Transport.(*http.Transport).TLSClientConfig
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	conn := client.newConnection()
	conn.url, conn.login = strings.Replace(server.URL, "https", "wss", 1), client.newSession()
	conn.dispatch = func(e *discordgo.Event) bool {
		dispatched = append(dispatched, e.Type)
		if e.Type == "STOP" {
			stop()
		}
		return true
	}
	cause = conn.run(ctx)
	return dispatched, cause, <-seen
}

func dispatchOf(name string, padding int) string {
	return `{"op":0,"s":1,"t":"` + name + `","d":{"text":"\"op\":7` + strings.Repeat(" ", padding) + `"}}`
}

func TestFramesOfEverySizePassAndAnEarlyAckIsHarmless(t *testing.T) {
	dispatched, cause, seen := scripted(t, `{"op":11}`,
		dispatchOf("SHORT", 0), dispatchOf("MIDDLING", 150), `{"op":11}`, `{"op":1}`, `not JSON`,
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
