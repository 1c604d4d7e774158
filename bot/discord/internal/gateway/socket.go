package gateway

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const longestMessage = 256 << 20 // many times the largest server's GUILD_CREATE

// A socket is a websocket that knows when the last byte of a message came.
type socket struct {
	ws        *websocket.Conn
	opened    time.Time
	heard     atomic.Int64 // when that byte came, counted from opened
	receiving atomic.Bool  // a message has begun and not ended
}

// dial opens a websocket at a ws or wss address. The socket outlives ctx.
func dial(ctx context.Context, transport http.RoundTripper, address string) (*socket, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "http"+strings.TrimPrefix(address, "ws"), nil)
	if err != nil || !strings.HasPrefix(address, "ws") {
		return nil, fmt.Errorf("%q is no address for a gateway", address)
	}
	idle, _ := net.Pipe()
	ws, resp, err := dialerOver(&upgradeConn{Conn: idle, transport: transport, request: req}).Dial("ws://transport", nil) //nolint:bodyclose // gorilla closes it
	switch {
	case errors.Is(err, websocket.ErrBadHandshake):
		return nil, fmt.Errorf("the gateway at %s answered %q and opened no websocket", req.URL.Host, resp.Status)
	case err != nil:
		return nil, fmt.Errorf("reaching the gateway at %s: %w", req.URL.Host, err)
	}
	ws.SetReadLimit(longestMessage)
	// By default a close code is echoed, and 1000 or 1001 would end the session.
	ws.SetCloseHandler(func(code int, _ string) error { return &websocket.CloseError{Code: code} })
	return &socket{ws: ws, opened: time.Now()}, nil
}

func dialerOver(conn net.Conn) *websocket.Dialer {
	return &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return conn, nil }}
}

// An upgradeConn sends gorilla's handshake through an HTTP transport, and then
// carries the frames. gorilla's own dialling cannot use an https proxy, and
// goes on with a handshake whose context has been cancelled.
type upgradeConn struct {
	net.Conn  // carries nothing: it supplies the methods for addresses and deadlines
	transport http.RoundTripper
	request   *http.Request

	in     io.Reader          // the head of the response, and then the stream
	stream io.ReadWriteCloser // nil unless the request was upgraded
}

func (c *upgradeConn) Write(p []byte) (int, error) {
	if c.stream != nil {
		return c.stream.Write(p)
	}
	handshake, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(p)))
	if err != nil {
		return 0, err
	}
	c.request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-WebSocket-Version": {"13"}, "Sec-WebSocket-Key": {handshake.Header.Get("Sec-WebSocket-Key")},
	}
	resp, err := c.transport.RoundTrip(c.request)
	if err != nil {
		return 0, err
	}
	head, err := httputil.DumpResponse(resp, false)
	c.in = bytes.NewReader(head)
	if stream, upgraded := resp.Body.(io.ReadWriteCloser); upgraded {
		c.in, c.stream = io.MultiReader(c.in, stream), stream
	} else {
		_ = resp.Body.Close()
	}
	return len(p), err
}

func (c *upgradeConn) Read(p []byte) (int, error) { return c.in.Read(p) }

func (c *upgradeConn) Close() error {
	if c.stream == nil {
		return nil
	}
	return c.stream.Close()
}

// receive returns the next whole message.
func (s *socket) receive() ([]byte, error) {
	_, message, err := s.ws.NextReader()
	if err != nil {
		return nil, err
	}
	s.receiving.Store(true)
	defer s.receiving.Store(false)
	return io.ReadAll(io.TeeReader(message, writerFunc(func(p []byte) (int, error) {
		s.heard.Store(int64(time.Since(s.opened)))
		return len(p), nil
	})))
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// lastHeard returns when a byte of a message last came. Pings do not count,
// since a proxy may send them on behalf of a gateway that is gone.
func (s *socket) lastHeard() time.Time { return s.opened.Add(time.Duration(s.heard.Load())) }

// close closes the socket. Ending the session too shows the bot as offline at
// once. If either fails, Discord times them out.
func (s *socket) close(endSession bool) {
	if endSession {
		stuck := time.AfterFunc(100*time.Millisecond, func() { _ = s.ws.Close() })
		defer stuck.Stop()
		_ = s.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Time{})
	}
	_ = s.ws.Close()
}
