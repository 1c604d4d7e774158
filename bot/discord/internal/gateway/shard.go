package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// Waits between connections, in units of Client.Backoff.
const (
	longestWait = 60
	settledIn   = 30 // a connection that lasts this long resets the count of failures
)

// resumeTries is how often a session is asked for in vain before it is given up.
const resumeTries = 5

// Close codes that call for more than connecting again.
const (
	closeNotIdentified    = 4003
	closeBadToken         = 4004
	closeBadSequence      = 4007
	closeTimedOut         = 4009
	closeBadShard         = 4010
	closeTooFewShards     = 4011
	closeBadVersion       = 4012
	closeBadIntents       = 4013
	closeIntentNotAllowed = 4014
)

var errTooFewShards = errors.New("the bot has outgrown its shards")

// A shard keeps one share of the bot's servers connected.
type shard struct {
	*listener
	id, count int
	session   session // zero when there is none to resume
	failures  failureLog
}

type session struct {
	id, url  string
	sequence int64
	intents  discordgo.Intent
	tries    int // to resume it, since the last that worked
}

// run returns when ctx ends, or when connecting again would not help.
func (s *shard) run(ctx context.Context) error {
	for failures := 0; ; {
		if err := s.backOff(ctx, failures); err != nil {
			return err
		}
		cause := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.OnLost()
		if err := s.handleEnd(cause); err != nil {
			return err
		}
		failures = s.failures.failed(cause)
	}
}

// backOff waits longer the more attempts have failed, but not after just one.
func (c *Client) backOff(ctx context.Context, failures int) error {
	if failures < 2 {
		return ctx.Err()
	}
	wait := min(c.Backoff<<min(failures-1, 10), longestWait*c.Backoff)
	return sleep(ctx, wait/2+rand.N(wait/2))
}

// connect sees one connection through, and tells why it ended.
func (s *shard) connect(ctx context.Context) (cause error) {
	conn := &connection{Client: s.Client, shard: [2]int{s.id, s.count}}
	started := func(bool) {}
	if s.session.id != "" && s.session.tries < resumeTries {
		s.session.tries++
		conn.resume, _ = json.Marshal(map[string]any{ // strings and numbers cannot fail
			"op": opResume,
			"d":  map[string]any{"token": s.Token, "session_id": s.session.id, "seq": s.session.sequence},
		})
	} else {
		var url string
		url, started, cause = s.starts.wait(ctx, s.id)
		if cause != nil {
			return cause
		}
		s.session = session{url: url, intents: s.intents()}
	}
	conn.url, conn.sequence, conn.intents = s.session.url, s.session.sequence, s.session.intents

	var settling *time.Timer // nil until the session is under way
	conn.dispatch = func(e *discordgo.Event) bool {
		up := s.dispatch(e)
		if !up || settling != nil {
			return false
		}
		settling, s.session.tries = time.AfterFunc(settledIn*s.Backoff, s.failures.reset), 0
		started(true)
		s.linkUp(s.count)
		return true
	}
	cause = conn.run(ctx)
	if settling == nil {
		started(conn.loginSent.Load())
		return cause
	}
	settling.Stop()
	var silence time.Duration
	if closeCode(cause) == 0 && !errors.Is(cause, errReconnect) && !errors.Is(cause, errInvalidSession) {
		silence = time.Since(conn.socket.lastHeard())
	}
	s.linkDown(s.count, silence)
	return cause
}

// dispatch reports whether the event is the one that puts a session under way.
func (s *shard) dispatch(e *discordgo.Event) (up bool) {
	s.session.sequence = max(s.session.sequence, e.Sequence)
	var err error
	switch e.Type {
	case "READY":
		err = Decode(e, s.begin)
		up = err == nil
	case "RESUMED":
		up = true
	default:
		err = s.handler.Dispatch(e)
	}
	if err != nil {
		s.Log.Warn("skipped an unreadable event", "type", e.Type, "error", err)
	}
	return up
}

type wireReady struct {
	Session string `json:"session_id"`
	URL     string `json:"resume_gateway_url"`
	Guilds  []struct {
		ID string `json:"id"`
	} `json:"guilds"`
}

func (s *shard) begin(w wireReady) {
	if w.Session == s.session.id {
		return // a repeat
	}
	s.session.id, s.session.url = w.Session, cmp.Or(w.URL, s.session.url)
	var guilds []string
	for _, g := range w.Guilds {
		guilds = append(guilds, g.ID)
	}
	s.handler.Ready(s.id, s.count, guilds)
}

// handleEnd acts on the end of a connection. It returns an error if another would
// end the same way.
func (s *shard) handleEnd(cause error) error {
	if s.IsBadToken(cause) {
		return cause
	}
	if errors.Is(cause, errInvalidSession) {
		s.session = session{}
	}
	switch code := closeCode(cause); code {
	case closeNotIdentified, closeBadSequence, closeTimedOut:
		s.session = session{}
	case closeBadToken:
		return ErrBadToken
	case closeTooFewShards:
		return errTooFewShards
	case closeIntentNotAllowed:
		if s.session.intents&discordgo.IntentMessageContent != 0 {
			s.stopReadingPosts()
			s.session = session{}
			return nil
		}
		fallthrough
	case closeBadShard, closeBadVersion, closeBadIntents:
		return fmt.Errorf("the bot's way of connecting is no longer accepted by Discord (gateway close code %d): "+
			"install the latest release, and report this if it goes on", code)
	}
	return nil
}

// closeCode returns the code with which the gateway closed a connection, or 0.
func closeCode(cause error) int {
	closed, ok := errors.AsType[*websocket.CloseError](cause)
	if !ok || closed.Code == websocket.CloseAbnormalClosure { // gorilla's word for a cut connection
		return 0
	}
	return closed.Code
}
