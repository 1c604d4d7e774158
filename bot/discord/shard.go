package discord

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

// Waits between connections, in units of Config.Backoff.
const (
	longestWait = 60
	settledIn   = 30 // a connection that lasts this long forgives earlier failures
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
	trouble   trouble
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
		if err := s.client.backOff(ctx, failures); err != nil {
			return err
		}
		cause := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.client.onError("gateway")
		if err := s.judge(cause); err != nil {
			return err
		}
		failures = s.trouble.failed(cause)
	}
}

// backOff waits longer the more attempts have failed, but not after just one.
func (c *Client) backOff(ctx context.Context, failures int) error {
	if failures < 2 {
		return ctx.Err()
	}
	wait := min(c.backoff<<min(failures-1, 10), longestWait*c.backoff)
	return sleep(ctx, wait/2+rand.N(wait/2))
}

// connect sees one connection through, and tells why it ended.
func (s *shard) connect(ctx context.Context) (cause error) {
	conn := s.client.newConnection()
	started := func(bool) {}
	if s.session.id != "" && s.session.tries < resumeTries {
		s.session.tries++
		conn.url, conn.resume, conn.sequence = s.session.url, s.resumption(), s.session.sequence
	} else {
		if conn.url, started, cause = s.gate.enter(ctx, s.id); cause != nil {
			return cause
		}
		s.session = session{url: conn.url, intents: s.client.intents()}
	}
	conn.login = s.login()

	var settling *time.Timer // nil until the session is under way
	conn.dispatch = func(e *discordgo.Event) bool {
		if !s.dispatch(e) || settling != nil {
			return false
		}
		settling, s.session.tries = time.AfterFunc(settledIn*s.client.backoff, s.trouble.over), 0
		started(true)
		s.linkUp(s.count)
		return true
	}
	cause = conn.run(ctx)
	if settling == nil {
		started(conn.greeted.Load())
		return cause
	}
	settling.Stop()
	var silence time.Duration
	if _, told := errors.AsType[*websocket.CloseError](cause); !told && !errors.Is(cause, errReconnect) && !errors.Is(cause, errInvalidSession) {
		silence = time.Since(conn.socket.lastHeard())
	}
	s.linkDown(s.count, silence)
	return cause
}

func (s *shard) login() *discordgo.Session {
	login := s.client.newSession()
	login.Compress = false
	login.Identify.Token = s.client.token
	login.Identify.Intents = s.session.intents
	login.Identify.Shard = &[2]int{s.id, s.count}
	return login
}

func (s *shard) resumption() []byte {
	packet, _ := json.Marshal(map[string]any{ // strings and numbers cannot fail
		"op": opResume,
		"d":  map[string]any{"token": s.client.token, "session_id": s.session.id, "seq": s.session.sequence},
	})
	return packet
}

// dispatch reports whether the event is the one that puts a session under way.
func (s *shard) dispatch(e *discordgo.Event) (up bool) {
	s.session.sequence = max(s.session.sequence, e.Sequence)
	var err error
	switch e.Type {
	case "READY":
		err = with(e, s.begin)
		up = err == nil
	case "RESUMED":
		up = true
	case "INTERACTION_CREATE":
		err = with(e, s.interact)
	default:
		err = decode(e, s.client.app.Load().BotID, s.emit)
	}
	if err != nil {
		s.client.log.Warn("skipped an unreadable event", "type", e.Type, "error", err)
	}
	return up
}

type wireReady struct {
	Session string      `json:"session_id"`
	URL     string      `json:"resume_gateway_url"`
	Guilds  []wireGuild `json:"guilds"`
}

func (s *shard) begin(w wireReady) {
	if w.Session == s.session.id {
		return // a repeat
	}
	s.session.id, s.session.url = w.Session, cmp.Or(w.URL, s.session.url)
	ready := Ready{shard: s.id, shards: s.count}
	for _, g := range w.Guilds {
		ready.Guilds = append(ready.Guilds, g.ID)
	}
	s.emit(ready)
}

// judge acts on the end of a connection. It returns an error if another would
// end the same way.
func (s *shard) judge(cause error) error {
	if KindOf(cause) == BadToken {
		return cause
	}
	if errors.Is(cause, errInvalidSession) {
		s.session = session{}
	}
	closed, ok := errors.AsType[*websocket.CloseError](cause)
	if !ok {
		return nil
	}
	switch closed.Code {
	case closeNotIdentified, closeBadSequence, closeTimedOut:
		s.session = session{}
	case closeBadToken:
		return &Error{Kind: BadToken, detail: "gateway close code 4004"}
	case closeTooFewShards:
		return errTooFewShards
	case closeIntentNotAllowed:
		if s.session.intents&discordgo.IntentMessageContent != 0 {
			s.client.stopReadingPosts()
			s.session = session{}
			return nil
		}
		fallthrough
	case closeBadShard, closeBadVersion, closeBadIntents:
		return fmt.Errorf("the bot's way of connecting is no longer accepted by Discord (gateway close code %d): "+
			"install the latest release, and report this if it goes on", closed.Code)
	}
	return nil
}
