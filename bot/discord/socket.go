package discord

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHeartbeatAck   = 11
)

// The ways in which a connection ends, beside a close code or a network error.
var (
	errSilent         = errors.New("the gateway went silent")
	errReconnect      = errors.New("the gateway asked for a new connection")
	errInvalidSession = errors.New("the gateway ended the session")
)

// A socket lies under discordgo's websocket and watches the frames go by, since
// the library has no hook for what it gets wrong. Left alone, it deadlocks on
// op 7 or 11 while opening, answers op 9 with an Identify that nobody counts,
// keeps close codes to itself, waits for ever on a silent peer, and destroys
// the session by closing with code 1000. Here each of those just ends the
// connection, with its cause.
type socket struct {
	net.Conn
	end     context.CancelCauseFunc
	timeout time.Duration

	// resume, if set, is sent in place of the Identify. discordgo resumes only
	// on the Session that was cut off, a second late and at the wrong address.
	resume []byte

	born     time.Time
	heard    atomic.Int64 // when the last frame came, counted from born
	greeted  atomic.Bool  // an Identify or a Resume has been sent
	in       *bufio.Reader
	upgraded bool
	messages int // passed on so far
	cleared  int // bytes that may be passed on unread
}

func newSocket(conn net.Conn, end context.CancelCauseFunc, timeout time.Duration, resume []byte) *socket {
	const longestHeader = 16 << 10
	return &socket{Conn: conn, end: end, timeout: timeout, resume: resume, born: time.Now(), in: bufio.NewReaderSize(conn, longestHeader)}
}

func (s *socket) Read(p []byte) (n int, err error) {
	for s.cleared == 0 && err == nil {
		err = s.screen()
	}
	if err == nil {
		n, err = s.in.Read(p[:min(len(p), s.cleared)])
		s.cleared -= n
	}
	if err != nil {
		s.end(err)
	}
	return n, err
}

// screen looks at what comes next, and clears it, drops it or ends on it.
func (s *socket) screen() (err error) {
	if !s.upgraded {
		s.cleared, err = peekUpgrade(s.in)
		s.upgraded = true
		return err
	}
	f, err := peekFrame(s.in)
	if err != nil {
		return err
	}
	if f.kind == websocket.CloseMessage {
		closed := &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
		if len(f.payload) >= 2 {
			closed.Code = int(binary.BigEndian.Uint16(f.payload))
		}
		return closed
	}
	var said struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if f.kind == websocket.TextMessage && f.payload != nil {
		_ = json.Unmarshal(f.payload, &said) // discordgo ignores what is not JSON
	}
	opening := s.messages < 2 // Open reads Hello and one message more
	switch {
	case said.Op == opReconnect, said.Op == opInvalidSession && string(said.Data) == "true":
		return errReconnect
	case said.Op == opInvalidSession:
		return errInvalidSession
	case said.Op == opHeartbeatAck && opening:
		_, err = s.in.Discard(f.size)
		return err
	case f.kind == websocket.TextMessage || f.kind == websocket.BinaryMessage:
		s.messages++
	}
	s.heard.Store(int64(time.Since(s.born)))
	s.cleared = f.size
	return nil
}

// Write is given one whole frame at a time, as all that discordgo sends is
// short. The HTTP request before them looks like no kind of frame.
func (s *socket) Write(p []byte) (int, error) {
	out := p
	switch frameKind(p[0]) {
	case websocket.CloseMessage: // discordgo has given up on its heartbeats
		s.end(errSilent)
		return 0, errSilent
	case websocket.TextMessage:
		if first := !s.greeted.Swap(true); first && s.resume != nil {
			out = clientFrame(websocket.TextMessage, s.resume)
		}
		s.expectAnswer()
	}
	if _, err := s.Conn.Write(out); err != nil {
		return 0, err // the reader will find out why, and a close code may be waiting for it
	}
	return len(p), nil
}

func (s *socket) expectAnswer() {
	asked := int64(time.Since(s.born))
	time.AfterFunc(s.timeout, func() {
		if s.heard.Load() < asked {
			s.end(errSilent)
		}
	})
}

// quiet returns how long ago the gateway last spoke.
func (s *socket) quiet() time.Duration {
	return time.Since(s.born) - time.Duration(s.heard.Load())
}

// hangUp closes the socket. Doing so for good ends the session too, which shows
// the bot as offline at once. If either fails, Discord times them out.
func (s *socket) hangUp(forGood bool) {
	if forGood && s.greeted.Load() {
		_ = s.SetWriteDeadline(time.Now().Add(100 * time.Millisecond))
		_, _ = s.Conn.Write(clientFrame(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")))
	}
	_ = s.Close()
}
