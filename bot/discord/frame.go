package discord

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// As much of the websocket format (RFC 6455, section 5.2) as a socket needs.
const (
	finalBit, maskedBit = 0x80, 0x80
	length16, length64  = 126, 127 // the length follows in this many bits

	// Anything longer is a dispatch or a Hello, which a socket need not read.
	shortFrame = 256
)

// A frame is what can be seen of a server's frame without consuming it.
type frame struct {
	kind    int
	size    int    // with its header
	payload []byte // nil unless short
}

func frameKind(first byte) int { return int(first & 0x0f) }

func peekFrame(in *bufio.Reader) (frame, error) {
	head, err := in.Peek(2)
	if err != nil {
		return frame{}, err
	}
	kind, length, start := frameKind(head[0]), uint64(head[1]&^maskedBit), 2
	switch length {
	case length16:
		start += 2
	case length64:
		start += 8
	}
	if head, err = in.Peek(start); err != nil {
		return frame{}, err
	}
	if start > 2 {
		length = 0
		for _, b := range head[2:] {
			length = length<<8 | uint64(b)
		}
	}
	if length > math.MaxInt32/2 {
		return frame{}, errors.New("the gateway sent an impossibly long frame")
	}
	f := frame{kind: kind, size: start + int(length)}
	if length <= shortFrame {
		whole, err := in.Peek(f.size)
		if err != nil {
			return frame{}, err
		}
		f.payload = whole[start:]
	}
	return f, nil
}

// peekUpgrade returns the size of the HTTP response that precedes the frames.
func peekUpgrade(in *bufio.Reader) (int, error) {
	for size := 1; ; size++ {
		seen, err := in.Peek(size)
		if err != nil {
			return 0, err
		}
		if !bytes.HasSuffix(seen, []byte("\r\n\r\n")) {
			continue
		}
		if status, _, _ := bytes.Cut(seen, []byte("\r\n")); !bytes.HasPrefix(status, []byte("HTTP/1.1 101")) {
			return 0, fmt.Errorf("the gateway answered %q", status)
		}
		return size, nil
	}
}

// clientFrame wraps a payload of less than 64 KiB.
func clientFrame(kind byte, payload []byte) []byte {
	f := []byte{finalBit | kind, maskedBit | byte(min(len(payload), length16))}
	if len(payload) >= length16 {
		f = binary.BigEndian.AppendUint16(f, uint16(len(payload)))
	}
	var mask [4]byte
	rand.Read(mask[:])
	f = append(f, mask[:]...)
	for i, b := range payload {
		f = append(f, b^mask[i%len(mask)])
	}
	return f
}
