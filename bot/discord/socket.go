package discord

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	longestMessage = 256 << 20 // many times the largest server's GUILD_CREATE
	longestControl = 125
)

var errBadFrame = errors.New("the gateway sent a frame that is out of place or impossibly long")

// A socket is a websocket's client end. It differs from a library's in that it
// is dialled as any request is, through any kind of proxy; that it knows when
// the last byte of an unfinished message came; and that it never echoes a close
// code, as 1000 or 1001 would end the session.
type socket struct {
	stream  io.ReadWriteCloser
	in      *bufio.Reader
	writing sync.Mutex

	born      time.Time
	heard     atomic.Int64 // when a byte of a message last came, counted from born
	receiving atomic.Bool  // a message has begun and not ended
}

// dial opens a websocket at a ws or wss address. The socket outlives ctx.
func dial(ctx context.Context, transport http.RoundTripper, address string) (*socket, error) {
	rest, ok := strings.CutPrefix(address, "ws")
	if !ok {
		return nil, fmt.Errorf("%q is no address for a gateway", address)
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http"+rest, nil)
	if err != nil {
		return nil, err
	}
	nonce := make([]byte, 16)
	rand.Read(nonce)
	key := base64.StdEncoding.EncodeToString(nonce)
	req.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-WebSocket-Version": {"13"}, "Sec-WebSocket-Key": {key}}

	resp, err := transport.RoundTrip(req)
	if err != nil {
		return nil, fmt.Errorf("reaching the gateway at %s: %w", req.URL.Host, err)
	}
	stream, upgraded := resp.Body.(io.ReadWriteCloser)
	if !upgraded || resp.Header.Get("Sec-WebSocket-Accept") != acceptKey(key) {
		_ = resp.Body.Close()
		return nil, fmt.Errorf("the gateway at %s answered %q and opened no websocket", req.URL.Host, resp.Status)
	}
	return &socket{stream: stream, in: bufio.NewReader(stream), born: time.Now()}, nil
}

// receive returns the next whole message, and answers the pings on the way.
func (s *socket) receive() ([]byte, error) {
	defer s.receiving.Store(false)
	var message bytes.Buffer
	for {
		f, err := readFrame(s.in)
		switch {
		case err != nil:
		case f.kind >= websocket.CloseMessage:
			err = s.control(f)
		case f.mask != nil, (f.kind == continuation) != s.receiving.Load(), f.length > uint64(longestMessage-message.Len()):
			err = errBadFrame
		default:
			s.receiving.Store(true)
			if _, err = io.CopyN(&message, readerFunc(s.hear), int64(f.length)); err == nil && f.final {
				return message.Bytes(), nil
			}
		}
		if err != nil {
			return nil, err
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func (s *socket) hear(p []byte) (int, error) {
	n, err := s.in.Read(p)
	if n > 0 {
		s.heard.Store(int64(time.Since(s.born)))
	}
	return n, err
}

func (s *socket) control(f frame) error {
	if f.length > longestControl {
		return errBadFrame
	}
	payload, err := f.payload(s.in)
	switch {
	case err != nil:
		return err
	case f.kind == websocket.PingMessage:
		s.send(websocket.PongMessage, payload)
	case f.kind == websocket.CloseMessage && len(payload) >= 2:
		return &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload))}
	case f.kind == websocket.CloseMessage:
		return &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
	}
	return nil
}

// send reports no error: receive will find out why, and a close code may be
// waiting for it.
func (s *socket) send(kind byte, payload []byte) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, _ = s.stream.Write(clientFrame(kind, payload))
}

// lastHeard returns when a byte of a message last came. Pings do not count,
// since a proxy may send them on behalf of a gateway that is gone.
func (s *socket) lastHeard() time.Time { return s.born.Add(time.Duration(s.heard.Load())) }

// hangUp closes the socket. Doing so for good ends the session too, which shows
// the bot as offline at once. If either fails, Discord times them out.
func (s *socket) hangUp(forGood bool) {
	if forGood {
		stuck := time.AfterFunc(100*time.Millisecond, func() { _ = s.stream.Close() })
		defer stuck.Stop()
		s.send(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""))
	}
	_ = s.stream.Close()
}
