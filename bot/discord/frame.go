package discord

import (
	"crypto/rand"
	"crypto/sha1"
	"encoding/base64"
	"encoding/binary"
	"io"
)

// As much of the websocket format (RFC 6455, section 5.2) as the gateway needs.
const (
	finalBit, maskedBit = 0x80, 0x80
	kindBits            = 0x0f
	length16, length64  = 126, 127 // the length follows in this many bits
	continuation        = 0        // the kind of each frame of a message but the first
)

// A frame is the header of one. Its payload follows in the stream.
type frame struct {
	kind   int
	final  bool
	length uint64
	mask   []byte // nil from a server
}

func readFrame(in io.Reader) (frame, error) {
	var head [2]byte
	if _, err := io.ReadFull(in, head[:]); err != nil {
		return frame{}, err
	}
	f := frame{kind: int(head[0] & kindBits), final: head[0]&finalBit != 0, length: uint64(head[1] &^ maskedBit)}
	if f.length >= length16 {
		var long [8]byte
		digits := long[:]
		if f.length == length16 {
			digits = long[6:]
		}
		if _, err := io.ReadFull(in, digits); err != nil {
			return frame{}, err
		}
		f.length = binary.BigEndian.Uint64(long[:])
	}
	if head[1]&maskedBit == 0 {
		return f, nil
	}
	f.mask = make([]byte, 4)
	_, err := io.ReadFull(in, f.mask)
	return f, err
}

// payload reads the rest of a frame that is known to be short.
func (f frame) payload(in io.Reader) ([]byte, error) {
	payload := make([]byte, f.length)
	_, err := io.ReadFull(in, payload)
	return appendMasked(nil, payload, f.mask), err
}

// serverFrame wraps a payload of less than 64 KiB, as does clientFrame.
func serverFrame(kind byte, payload []byte) []byte { return wrap(kind, payload, nil) }

func clientFrame(kind byte, payload []byte) []byte {
	mask := make([]byte, 4)
	rand.Read(mask)
	return wrap(kind, payload, mask)
}

func wrap(kind byte, payload, mask []byte) []byte {
	f := []byte{finalBit | kind, byte(min(len(payload), length16))}
	if len(payload) >= length16 {
		f = binary.BigEndian.AppendUint16(f, uint16(len(payload)))
	}
	if mask != nil {
		f[1] |= maskedBit
	}
	return appendMasked(append(f, mask...), payload, mask)
}

func appendMasked(to, payload, mask []byte) []byte {
	if mask == nil {
		return append(to, payload...)
	}
	for i, b := range payload {
		to = append(to, b^mask[i%len(mask)])
	}
	return to
}

// acceptKey is a server's answer to the key in a request for a websocket.
func acceptKey(key string) string {
	sum := sha1.Sum([]byte(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"))
	return base64.StdEncoding.EncodeToString(sum[:])
}
