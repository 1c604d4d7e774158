package standin

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

var errSilenced = errors.New("the connection went silent in the middle of a message")

// A Shape is how one of the gateway's messages goes over the wire. The zero
// Shape is a single frame, sent at once.
type Shape struct {
	Pieces  int           // frames that it is cut into, with a ping between each two
	Padding int           // spaces before its first field
	Takes   time.Duration // from its first byte to its last; what follows waits
}

// ShapeMessages has hook choose the shape of each message, given its opcode and,
// for an event, its type. It runs under the stand-in's lock, and [Discord.Heal]
// leaves it. Without a hook, a connection's second message, which answers the
// login, comes in two pieces, and so does every eighth from there.
func (d *Discord) ShapeMessages(hook func(op int, eventType string) Shape) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.shaper = hook
}

func (d *Discord) shapeOf(s *socket, f frame) Shape {
	if f.ping != 0 || f.closeCode != 0 {
		return Shape{}
	}
	s.messages++
	switch {
	case d.gateway.shaper != nil:
		return d.gateway.shaper(f.Op, f.Type)
	case s.messages%8 == 2:
		return Shape{Pieces: 2}
	}
	return Shape{}
}

// writeMessage makes its own frames, as the library cuts a message only where
// its buffer ends.
func (d *Discord) writeMessage(s *socket, f frame) error {
	text, err := json.Marshal(f)
	if err != nil {
		return err
	}
	wire := inFrames(slices.Insert(text, 1, bytes.Repeat([]byte{' '}, f.shape.Padding)...), cmp.Or(f.shape.Pieces, 1))
	if f.shape.Takes == 0 {
		_, err := s.ws.NetConn().Write(wire)
		return err
	}
	const steps = 100
	for step := range steps {
		if _, err := s.ws.NetConn().Write(share(wire, step, steps)); err != nil {
			return err
		}
		time.Sleep(f.shape.Takes / steps)
		if d.isSilent(s) {
			return errSilenced
		}
	}
	return nil
}

func (d *Discord) isSilent(s *socket) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return s.silent
}

// share returns the i-th of n nearly equal parts.
func share(whole []byte, i, n int) []byte { return whole[len(whole)*i/n : len(whole)*(i+1)/n] }

// inFrames follows RFC 6455, sections 5.2 and 5.4.
func inFrames(text []byte, pieces int) (wire []byte) {
	const final = 0x80
	for i := range pieces {
		var first byte
		if i == 0 {
			first = websocket.TextMessage
		} else {
			wire = append(wire, final|websocket.PingMessage, 0)
		}
		if i == pieces-1 {
			first |= final
		}
		piece := share(text, i, pieces)
		switch n := len(piece); {
		case n < 126:
			wire = append(wire, first, byte(n))
		case n < 1<<16:
			wire = binary.BigEndian.AppendUint16(append(wire, first, 126), uint16(n))
		default:
			wire = binary.BigEndian.AppendUint64(append(wire, first, 127), uint64(n))
		}
		wire = append(wire, piece...)
	}
	return wire
}
