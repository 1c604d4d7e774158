package standin

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
)

// A frame is a gateway payload, or else a close or a ping.
type frame struct {
	Op   int    `json:"op"`
	Seq  int    `json:"s,omitempty"`
	Type string `json:"t,omitempty"`
	Data any    `json:"d"`

	closeCode, ping int
	shape           Shape
}

// A socket is one connection to the gateway. Frames queue under the stand-in's
// lock and are written outside it, so a slow client holds up nobody else.
type socket struct {
	ws        *websocket.Conn
	origin    string // see gatewayOrigin
	forResume bool   // it came by resume_gateway_url
	wake      chan struct{}

	out      []frame
	messages int // taken from out so far
	session  *session
	deaf     bool // closing or silent: nothing that it reads counts
	silent   bool
	sends    window
	watchdog *time.Timer

	pingsWanted, pinged, ponged int
}

// live reports whether the socket carries its session's events.
func (s *socket) live() bool { return s.session != nil && s.session.socket == s }

func (s *socket) send(f frame) {
	s.out = append(s.out, f)
	s.nudge()
}

func (s *socket) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (d *Discord) write(s *socket, done <-chan struct{}) {
	for {
		select {
		case <-s.wake:
		case <-done:
			return
		}
		for _, f := range d.outgoing(s) {
			if err := d.writeFrame(s, f); errors.Is(err, errSilenced) {
				return
			} else if err != nil {
				_ = s.ws.Close() // the reader cleans up
				return
			}
		}
	}
}

// outgoing takes what is queued. It adds a new session's servers one at a time,
// so that other events come between them.
func (d *Discord) outgoing(s *socket) []frame {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case !s.live():
	case len(s.session.untold) > 0:
		d.tellNextServer(s.session)
		s.nudge()
	case s.pinged < s.pingsWanted:
		s.pinged = s.pingsWanted
		s.out = append(s.out, frame{ping: s.pinged})
	}
	out := s.out
	s.out = nil
	for i := range out {
		out[i].shape = d.shapeOf(s, out[i])
	}
	return out
}

func (d *Discord) writeFrame(s *socket, f frame) error {
	switch {
	case f.ping != 0:
		return s.ws.WriteMessage(websocket.PingMessage, []byte(strconv.Itoa(f.ping)))
	case f.closeCode != 0:
		// Closing at once could reset the connection before the code is read.
		return errors.Join(
			s.ws.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(f.closeCode, "")),
			s.ws.NetConn().SetReadDeadline(time.Now().Add(time.Second)))
	}
	return d.writeMessage(s, f)
}

func (d *Discord) read(s *socket) {
	s.ws.SetReadLimit(1 << 20)
	s.ws.SetPongHandler(func(text string) error {
		d.mu.Lock()
		defer d.mu.Unlock()
		if n, err := strconv.Atoi(text); err == nil {
			s.ponged = n
			signal(&d.changed)
		}
		return nil
	})
	for {
		_, data, err := s.ws.ReadMessage()
		if err != nil {
			d.ended(s, err)
			return
		}
		d.received(s, data)
	}
}

func (d *Discord) ended(s *socket, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	goodbye := websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway)
	if goodbye && !s.deaf && s.session != nil && (s.live() || s.session.socket == nil) {
		d.destroy(s.session)
	}
	d.breakSocket(s, Drop)
	s.watchdog.Stop()
	d.gateway.sockets = slices.DeleteFunc(d.gateway.sockets, func(other *socket) bool { return other == s })
}

func (d *Discord) received(s *socket, data []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	var f struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	switch {
	case s.deaf:
	case len(data) > 4096 || json.Unmarshal(data, &f) != nil:
		d.expel(s, closeUndecodable, Malformed, "a payload is over 4096 bytes, or is not JSON")
	case f.Op == opHeartbeat: // not counted, since tests shorten the interval
		s.watchdog.Reset(d.patience())
		s.send(frame{Op: opHeartbeatAck})
	case s.sends.take(120, time.Minute) > 0:
		d.expel(s, closeTooFast, OverLimit, "more than 120 payloads in a minute")
	case (f.Op == opIdentify || f.Op == opResume) && s.live():
		d.expel(s, closeLoggedIn, Malformed, "a second login on one connection")
	case f.Op == opIdentify:
		d.identify(s, f.Data)
	case f.Op == opResume:
		d.resume(s, f.Data)
	case f.Op != opPresence:
		d.expel(s, closeUnknownOp, Malformed, fmt.Sprintf("opcode %d", f.Op))
	case s.session == nil:
		d.hangUp(s, closeNotLoggedIn)
	}
}

// hangUp closes a connection with a code, and with it the session unless that
// code allows a Resume.
func (d *Discord) hangUp(s *socket, closeCode int) {
	if s.deaf {
		return
	}
	resumable := closeCode != closeBadToken && closeCode != closeBadSequence && closeCode < closeTimedOut
	if s.live() && !resumable {
		d.destroy(s.session)
	}
	d.detach(s)
	s.deaf = true
	s.send(frame{closeCode: closeCode})
}

// expel hangs up for a violation.
func (d *Discord) expel(s *socket, closeCode int, kind ViolationKind, detail string) {
	d.violate(kind, "", detail)
	d.hangUp(s, closeCode)
}
