package discord

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var errNeverReady = errors.New("the gateway did not start a session in time")

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// A connection is one websocket to the gateway, with a discordgo Session of its
// own: a used Session's goroutines can close its next connection.
type connection struct {
	client  *Client
	url     string
	shard   [2]int // its number, and how many there are
	intents discordgo.Intent
	resume  []byte // the Resume to send, or nil to start a session

	// dispatch is called in order, and never after run has returned. It
	// reports whether the session is now under way.
	dispatch func(*discordgo.Event) (up bool)

	socket *socket // nil until dialled
}

// run returns why the connection ended. It does not wait for discordgo, whose
// reader sleeps for a second on a closed socket before it exits.
func (c *connection) run(parent context.Context) error {
	ctx, end := context.WithCancelCause(parent)
	defer end(nil)
	watchdog := time.AfterFunc(c.client.timeout, func() { end(errNeverReady) })
	defer watchdog.Stop()

	var dispatching sync.Mutex
	session := c.session()
	session.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		dispatching.Lock()
		defer dispatching.Unlock()
		if ctx.Err() == nil && c.dispatch(e) {
			watchdog.Stop()
		}
	})

	var closing sync.WaitGroup
	watched := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			c.socket = newSocket(conn, end, c.client.timeout, c.resume)
			closing.Go(func() {
				<-ctx.Done()
				c.socket.hangUp(parent.Err() != nil)
			})
			return c.socket, nil
		}
	}
	session.Dialer = &websocket.Dialer{
		NetDialContext:    watched(new(net.Dialer).DialContext),
		NetDialTLSContext: watched((&tls.Dialer{Config: c.client.transport.TLSClientConfig}).DialContext), // so that the socket sees plain frames
	}

	if err := session.Open(); err != nil {
		end(err)
	}
	<-ctx.Done()
	closing.Wait()
	dispatching.Lock()
	defer dispatching.Unlock()
	return context.Cause(ctx)
}

func (c *connection) session() *discordgo.Session {
	s := c.client.newSession()
	s.SyncEvents = true // or each event gets a goroutine, and they overtake each other
	s.Compress = false
	s.Identify.Token = c.client.token
	s.Identify.Intents = c.intents
	s.Identify.Shard = &c.shard

	// Open insists on asking for the gateway's address, which is known already.
	s.Client = &http.Client{Transport: transportFunc(func(*http.Request) (*http.Response, error) {
		body, err := json.Marshal(map[string]string{"url": c.url})
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
	})}
	return s
}

func (c *connection) greeted() bool { return c.socket != nil && c.socket.greeted.Load() }
