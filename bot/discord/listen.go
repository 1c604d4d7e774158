package discord

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
)

// Listen stays connected to the gateway, on as many shards as Discord
// recommends, until ctx ends or something needs an operator. It calls handle
// with one event at a time, in each shard's order, and never after returning.
// Nothing is read meanwhile, so handle should only enqueue.
func (c *Client) Listen(ctx context.Context, handle func(Event)) error {
	defer c.transport.CloseIdleConnections()
	if !c.ReadsPosts() {
		c.warnOfBlindness()
	}
	l := &listener{ctx: ctx, client: c, handle: handle, gate: gate{client: c, queues: map[int]chan time.Time{}}}
	asking := trouble{log: c.log, unit: c.backoff}
	for failures := 0; c.backOff(ctx, failures) == nil; failures++ {
		count, err := l.gate.shards(ctx)
		if err == nil {
			asking.over()
			if err = l.runShards(count); !errors.Is(err, errTooFewShards) && ctx.Err() == nil {
				return err
			}
		}
		switch {
		case ctx.Err() != nil:
		case KindOf(err) == BadToken:
			return err
		case errors.Is(err, errTooFewShards):
			c.log.Warn("asking Discord again how to reach its gateway", "cause", err)
		default:
			asking.failed(fmt.Errorf("asking for the gateway's address: %w", err))
		}
	}
	return nil
}

// Greet asks for the gateway's address and opens it as far as Hello, just as
// [Client.Listen] does, to learn whether that works. It spends no Identify.
func (c *Client) Greet(ctx context.Context) error {
	gateway, err := c.askGateway(ctx)
	if err != nil {
		return err
	}
	conn := c.newConnection()
	conn.url = gateway.URL
	if _, err := conn.open(ctx); err != nil {
		return err
	}
	conn.socket.hangUp(true)
	return nil
}

func (c *Client) newConnection() *connection {
	return &connection{transport: c.upgrades, timeout: c.timeout}
}

// A listener is what the shards of one call of Listen share.
type listener struct {
	ctx    context.Context // outlives any one connection, as an interaction does
	client *Client
	gate   gate
	recent recent

	mu     sync.Mutex
	handle func(Event)
	up     int // shards
}

func (l *listener) runShards(count int) error {
	group, ctx := errgroup.WithContext(l.ctx)
	for id := range count {
		s := &shard{listener: l, id: id, count: count, trouble: trouble{log: l.client.log.With("shard", id), unit: l.client.backoff}}
		group.Go(func() error { return s.run(ctx) })
	}
	return group.Wait()
}

func (l *listener) emit(e Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.deliver(e)
}

func (l *listener) deliver(e Event) {
	defer func() {
		if p := recover(); p != nil {
			l.client.log.Error("an event's handler panicked", "panic", p, "stack", string(debug.Stack()))
		}
	}()
	l.handle(e)
}

func (l *listener) linkUp(shards int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.up++
	if l.up == shards {
		l.deliver(Link{Up: true})
	}
}

func (l *listener) linkDown(shards int, silence time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.up == shards && l.ctx.Err() == nil {
		l.deliver(Link{Silence: silence})
	}
	l.up--
}

func (l *listener) interact(w wireInteraction) {
	if i := w.interaction(); i != nil && l.recent.add(i.ID) {
		i.open(l.ctx, l.client, w.Token)
		l.emit(i)
	}
}

func (c *Client) intents() discordgo.Intent {
	intents := discordgo.IntentGuilds | discordgo.IntentGuildMessages
	if c.ReadsPosts() {
		intents |= discordgo.IntentMessageContent
	}
	return intents
}

func (c *Client) stopReadingPosts() {
	if c.readsPosts.Swap(false) {
		c.warnOfBlindness()
	}
}

func (c *Client) warnOfBlindness() {
	c.log.Warn("Discord will not let the bot read posts, so games go on by commands and buttons alone. " +
		"To mend that, switch on Message Content Intent on the Bot page of the developer portal, and restart.")
}

// Covers reports whether a server belongs to the shard, whether or not the bot
// is still in it.
func (r Ready) Covers(guild string) bool {
	id, err := strconv.ParseUint(guild, 10, 64)
	return err == nil && (id>>idTimeShift)%uint64(max(r.shards, 1)) == uint64(r.shard)
}
