// Package gateway keeps the bot connected to Discord's gateway, and hands on
// each event undecoded. It shards, logs in, resumes and backs off.
package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// ErrBadToken is the gateway's refusal of the token.
var ErrBadToken = errors.New("gateway close code 4004")

// A Client says how to reach the gateway. Every field must be set.
type Client struct {
	Token            string
	Log              *slog.Logger
	Transport        http.RoundTripper // for HTTP/1.1
	Backoff, Timeout time.Duration     // the unit of waits between connections, and the limit on silence
	ReadsPosts       *atomic.Bool      // whether to ask for the text of posts; cleared if Discord refuses

	// Ask gets the gateway's address and limits. An error for which IsBadToken
	// holds is not worth another try.
	Ask        func(context.Context) (discordgo.GatewayBotResponse, error)
	IsBadToken func(error) bool
	OnLost     func() // a connection has ended or failed to open
}

// A Handler is told what each shard hears, in order. Shards call it concurrently.
type Handler interface {
	Ready(shard, shards int, guilds []string) // a new session has begun
	Link(up bool, silence time.Duration)      // every shard is now connected, or one no longer is
	Dispatch(*discordgo.Event) error          // any other event; an error means that it is unreadable
}

// Listen stays connected until ctx ends or connecting again would not help.
func (c *Client) Listen(ctx context.Context, handler Handler) error {
	if !c.ReadsPosts.Load() {
		c.warnNoMessageContent()
	}
	l := &listener{Client: c, ctx: ctx, handler: handler, starts: startLimiter{client: c, queues: map[int]chan time.Time{}}}
	asking := failureLog{log: c.Log, unit: c.Backoff}
	for failures := 0; c.backOff(ctx, failures) == nil; failures++ {
		count, err := l.starts.shards(ctx)
		if err == nil {
			asking.reset()
			err = l.runShards(count)
			if !errors.Is(err, errTooFewShards) && ctx.Err() == nil {
				return err
			}
		}
		switch {
		case ctx.Err() != nil:
		case c.IsBadToken(err):
			return err
		case errors.Is(err, errTooFewShards):
			c.Log.Warn("asking Discord again how to reach its gateway", "cause", err)
		default:
			asking.failed(fmt.Errorf("asking for the gateway's address: %w", err))
		}
	}
	return nil
}

// Probe opens the gateway at url as far as Hello, and closes it.
func (c *Client) Probe(ctx context.Context, url string) error {
	conn := &connection{Client: c, url: url}
	_, err := conn.open(ctx)
	if err == nil {
		conn.socket.close(true)
	}
	return err
}

// A listener is what the shards of one call of Listen share.
type listener struct {
	*Client
	ctx     context.Context
	handler Handler
	starts  startLimiter

	mu sync.Mutex
	up int // shards
}

func (l *listener) runShards(count int) error {
	group, ctx := errgroup.WithContext(l.ctx)
	for id := range count {
		s := &shard{listener: l, id: id, count: count, failures: failureLog{log: l.Log.With("shard", id), unit: l.Backoff}}
		group.Go(func() error { return s.run(ctx) })
	}
	return group.Wait()
}

func (l *listener) linkUp(shards int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.up++
	if l.up == shards {
		l.handler.Link(true, 0)
	}
}

func (l *listener) linkDown(shards int, silence time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.up == shards && l.ctx.Err() == nil {
		l.handler.Link(false, silence)
	}
	l.up--
}

func (c *Client) intents() discordgo.Intent {
	intents := discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if c.ReadsPosts.Load() {
		intents |= discordgo.IntentMessageContent
	}
	return intents
}

func (c *Client) stopReadingPosts() {
	wasReading := c.ReadsPosts.Swap(false)
	if wasReading {
		c.warnNoMessageContent()
	}
}

func (c *Client) warnNoMessageContent() {
	c.Log.Warn("Discord will not let the bot read posts, so games go on by commands and buttons alone. " +
		"To mend that, switch on Message Content Intent on the Bot page of the developer portal, and restart.")
}

// Decode calls use on the data of a dispatch, unless that is unreadable.
func Decode[T any](e *discordgo.Event, use func(T)) error {
	var data *T
	if err := json.Unmarshal(e.RawData, &data); err != nil {
		return err
	}
	if data == nil {
		return errors.New("its data is null")
	}
	use(*data)
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}
