package discord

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

// A speaker is a discordgo Session that says the bot's side of one connection:
// the Identify, and then the heartbeats. Its websocket is a pipe, down which it
// is told only what it needs for that, and never in the gateway's own bytes.
// Given those, it deadlocks on op 7 or 11 while opening, answers op 9 with an
// Identify that nobody counts, panics on null data, keeps close codes to itself,
// and destroys the session by closing with code 1000.
type speaker struct {
	pipe net.Conn
}

// startSpeaker opens an unused Session, which is abandoned when ctx ends:
// nothing waits for it. Each payload that it sends is given to say, in order.
// If it stops, end is told why.
func startSpeaker(ctx context.Context, session *discordgo.Session, say func(payload []byte), end func(error)) (speaker, error) {
	ours, theirs := net.Pipe()
	context.AfterFunc(ctx, func() { _ = ours.Close() })

	session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return theirs, nil }}
	// Open insists on asking for an address to dial.
	session.Client = &http.Client{Transport: transportFunc(func(*http.Request) (*http.Response, error) {
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe"}`))}, nil
	})}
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

	in := bufio.NewReader(ours)
	req, err := http.ReadRequest(in)
	if err != nil {
		return speaker{}, err
	}
	_, err = fmt.Fprintf(ours, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: %s\r\n\r\n",
		acceptKey(req.Header.Get("Sec-WebSocket-Key")))
	go func() { end(relay(in, say)) }()
	return speaker{ours}, err
}

// relay takes each frame for a whole message, as all that discordgo sends is short.
func relay(in io.Reader, say func(payload []byte)) error {
	for {
		f, err := readFrame(in)
		if err != nil {
			return err
		}
		payload, err := f.payload(in)
		if err != nil {
			return err
		}
		if f.kind == websocket.CloseMessage {
			return errSilent
		}
		say(payload)
	}
}

// greet has it identify and start its heartbeats. Open returns only after a
// second message, and the gateway's own may be slow to come.
func (s speaker) greet(interval time.Duration, sequence int64) {
	s.tell(`{"op":%d,"d":{"heartbeat_interval":%d}}`, opHello, interval.Milliseconds())
	s.reached(sequence)
}

// reached gives it the number that its heartbeats carry.
func (s speaker) reached(sequence int64) { s.tell(`{"op":%d,"s":%d}`, opDispatch, sequence) }

// beat has it send a heartbeat now.
func (s speaker) beat() { s.tell(`{"op":%d}`, opHeartbeat) }

func (s speaker) tell(format string, args ...any) {
	_, _ = s.pipe.Write(serverFrame(websocket.TextMessage, fmt.Appendf(nil, format, args...))) // it fails only once the connection has ended
}
