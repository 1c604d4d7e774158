package gateway

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A pipedSession is a discordgo Session that writes the bot's side of one
// connection: the Identify, and then the heartbeats. Its websocket is a pipe, down
// which it is told only what it needs for that, never in the gateway's own bytes.
// Given those, it deadlocks on op 7 or 11 while opening, answers op 9 with an
// Identify that nobody counts, panics on null data, keeps close codes to itself,
// and destroys the session by closing with code 1000.
type pipedSession struct {
	pipe *websocket.Conn
}

// openPiped opens a new Session, which is abandoned when ctx ends: nothing waits
// for it, and it is never used again, as its goroutines could close the next
// connection. Its payloads go to send, in order. If it stops, end is told why.
func (c *connection) openPiped(ctx context.Context, send func(payload []byte), end func(error)) (pipedSession, error) {
	ours, theirs := net.Pipe()
	context.AfterFunc(ctx, func() { _ = ours.Close() })

	session, _ := discordgo.New(c.Token)      // it cannot fail
	session.LogLevel = discordgo.LogError - 1 // its lines go to stderr, and can hold tokens
	session.StateEnabled, session.ShouldReconnectOnError, session.Compress = false, false, false
	session.Identify.Intents, session.Identify.Shard = c.intents, &c.shard
	session.Dialer = dialerOver(theirs)
	// Open insists on asking for an address to dial.
	session.Client = &http.Client{Transport: pipeAddress{}}
	go func() {
		if err := session.Open(); err != nil {
			end(err)
			return
		}
		// It would give up after five unanswered heartbeats, though the answers
		// be queued behind a long message. The connection judges silence instead.
		session.Lock()
		defer session.Unlock()
		session.LastHeartbeatAck = time.Now().AddDate(100, 0, 0)
	}()

	buffers := bufio.NewReadWriter(bufio.NewReader(ours), bufio.NewWriter(ours))
	req, err := http.ReadRequest(buffers.Reader)
	if err != nil {
		return pipedSession{}, err
	}
	pipe, err := new(websocket.Upgrader).Upgrade(hijacked{conn: ours, buffers: buffers}, req, nil)
	if err != nil {
		return pipedSession{}, err
	}
	pipe.SetCloseHandler(func(int, string) error { return errSilent })
	go func() {
		for {
			_, payload, err := pipe.ReadMessage()
			if err != nil {
				end(err)
				return
			}
			send(payload)
		}
	}()
	return pipedSession{pipe}, nil
}

type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe"}`))}, nil
}

// hijacked gives gorilla the pipe as an HTTP server would give it a connection.
type hijacked struct {
	http.ResponseWriter // nil: it is used only to refuse a malformed handshake
	conn                net.Conn
	buffers             *bufio.ReadWriter
}

func (h hijacked) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, h.buffers, nil }

// start has it identify and start its heartbeats. Open returns only after a
// second message, and the gateway's own may be slow to come.
func (s pipedSession) start(interval time.Duration, sequence int64) {
	s.tell(`{"op":%d,"d":{"heartbeat_interval":%d}}`, opHello, interval.Milliseconds())
	s.setSequence(sequence)
}

// setSequence gives it the number that its heartbeats carry.
func (s pipedSession) setSequence(sequence int64) { s.tell(`{"op":%d,"s":%d}`, opDispatch, sequence) }

// heartbeat has it send a heartbeat now.
func (s pipedSession) heartbeat() { s.tell(`{"op":%d}`, opHeartbeat) }

func (s pipedSession) tell(format string, args ...any) {
	_ = s.pipe.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)) // it fails only once the connection has ended
}
