package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
)

// The ways in which a connection ends, beside a close code or a network error.
var (
	errNoHello        = errors.New("the gateway did not say Hello in time")
	errBadHello       = errors.New("the gateway's Hello has no usable heartbeat interval")
	errNeverReady     = errors.New("the gateway did not start a session in time")
	errSilent         = errors.New("the gateway went silent")
	errReconnect      = errors.New("the gateway asked for a new connection")
	errInvalidSession = errors.New("the gateway ended the session")
)

// A connection is one websocket to the gateway. It reads every message itself,
// and has a [pipedSession] for what the bot must send.
type connection struct {
	*Client
	url     string
	intents discordgo.Intent
	shard   [2]int // its id, and how many there are

	// resume, if set, is sent in place of the Identify. discordgo resumes only
	// on the Session that was cut off, a second late and at the wrong address.
	resume   []byte
	sequence int64 // of the last event before this connection

	// dispatch is called in order, and never after run has returned. It
	// reports whether the event puts the session under way.
	dispatch func(*discordgo.Event) (up bool)

	socket    *socket     // nil until dialled
	loginSent atomic.Bool // an Identify or a Resume has been sent
}

// open goes as far as Hello, and returns the heartbeat interval. Unless it
// fails, the socket is the caller's to close.
func (c *connection) open(ctx context.Context) (interval time.Duration, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, c.Timeout, errNoHello)
	defer cancel()
	address := strings.TrimSuffix(c.url, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	c.socket, err = dial(ctx, c.Transport, address)
	if err != nil {
		return 0, err
	}
	stop := context.AfterFunc(ctx, func() { c.socket.close(false) })
	interval, err = c.awaitHello()
	inTime := stop()
	if !inTime {
		err = context.Cause(ctx)
	}
	if err != nil {
		c.socket.close(false)
	}
	return interval, err
}

func (c *connection) awaitHello() (time.Duration, error) {
	for {
		e, err := c.next()
		if err != nil {
			return 0, err
		}
		if e.Operation != opHello {
			continue
		}
		var hello struct {
			Millis float64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(e.RawData, &hello) != nil || hello.Millis < 1 || hello.Millis > float64(time.Hour.Milliseconds()) {
			return 0, errBadHello
		}
		return time.Duration(hello.Millis) * time.Millisecond, nil
	}
}

// next returns the next readable message, unless that ends the connection.
func (c *connection) next() (*discordgo.Event, error) {
	for {
		message, err := c.socket.receive()
		if err != nil {
			return nil, fmt.Errorf("reading from the gateway: %w", err)
		}
		var e discordgo.Event
		switch {
		case json.Unmarshal(message, &e) != nil:
		case e.Operation == opReconnect, e.Operation == opInvalidSession && string(e.RawData) == "true":
			return nil, errReconnect
		case e.Operation == opInvalidSession:
			return nil, errInvalidSession
		default:
			return &e, nil
		}
	}
}

// run returns why the connection ended.
func (c *connection) run(parent context.Context) error {
	interval, err := c.open(parent)
	if err != nil {
		return err
	}
	ctx, end := context.WithCancelCause(parent)
	closed := make(chan struct{})
	context.AfterFunc(ctx, func() {
		defer close(closed)
		c.socket.close(parent.Err() != nil && c.loginSent.Load())
	})
	end(c.serve(ctx, end, interval))
	<-closed
	return context.Cause(ctx)
}

func (c *connection) serve(ctx context.Context, end context.CancelCauseFunc, interval time.Duration) error {
	piped, err := c.openPiped(ctx, func(payload []byte) { c.send(payload, end) }, end)
	if err != nil {
		return err
	}
	watchdog := time.NewTimer(c.Timeout)
	defer watchdog.Stop()
	loggingIn, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	go c.watchLogin(loggingIn, end, watchdog)
	piped.start(interval, c.sequence)

	for up := false; ; {
		e, err := c.next()
		switch {
		case err != nil:
			return err
		case ctx.Err() != nil:
			return nil
		case e.Operation == opHeartbeat:
			piped.heartbeat()
		case e.Operation == opDispatch:
			c.sequence = max(c.sequence, e.Sequence)
			piped.setSequence(c.sequence)
			up = c.dispatch(e) || up
			if up {
				stopWatching()
			} else if c.resume != nil {
				watchdog.Reset(c.Timeout) // the missed events come before RESUMED, and can be many
			}
		}
	}
}

// watchLogin ends a connection whose session is not ready in time, unless a
// message is still arriving. Answers to heartbeats do not save it.
func (c *connection) watchLogin(ctx context.Context, end context.CancelCauseFunc, watchdog *time.Timer) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-watchdog.C:
		}
		if !c.socket.receiving.Load() || time.Since(c.socket.lastHeard()) >= c.Timeout {
			end(errNeverReady)
			return
		}
		watchdog.Reset(c.Timeout)
	}
}

// send sends a payload, and ends the connection if no byte follows in time.
func (c *connection) send(payload []byte, end context.CancelCauseFunc) {
	first := !c.loginSent.Swap(true)
	if first && c.resume != nil {
		payload = c.resume
	}
	asked := time.Now()
	time.AfterFunc(c.Timeout, func() {
		if c.socket.lastHeard().Before(asked) {
			end(errSilent)
		}
	})
	_ = c.socket.ws.WriteMessage(websocket.TextMessage, payload) // the reader will find out why, and may have a close code waiting
}
