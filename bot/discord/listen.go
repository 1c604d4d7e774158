package discord

import (
	"context"
	"errors"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"turnkeeper/bot/discord/internal/gateway"

	"github.com/bwmarrin/discordgo"
)

// Listen stays connected to the gateway, on as many shards as Discord
// recommends, until ctx ends or something needs an operator. It calls handle
// with one event at a time, in each shard's order, and never after returning.
// Nothing is read meanwhile, so handle should only enqueue.
func (c *Client) Listen(ctx context.Context, handle func(Event)) error {
	defer c.transport.CloseIdleConnections()
	err := c.gateway.Listen(ctx, &listener{ctx: ctx, client: c, handle: handle})
	if errors.Is(err, gateway.ErrBadToken) {
		return &Error{Kind: BadToken, detail: err.Error()}
	}
	return err
}

// Greet asks for the gateway's address and opens it as far as Hello, just as
// [Client.Listen] does, to learn whether that works. It spends no Identify.
func (c *Client) Greet(ctx context.Context) error {
	g, err := c.askGateway(ctx)
	if err != nil {
		return err
	}
	return c.gateway.Probe(ctx, g.URL)
}

func (c *Client) askGateway(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	var g discordgo.GatewayBotResponse
	err := c.get(ctx, "/gateway/bot", &g)
	g.Shards = max(g.Shards, 1)
	return g, err
}

// A listener turns what the shards hear into one Event at a time.
type listener struct {
	ctx    context.Context // outlives any one connection, as an interaction does
	client *Client
	recent recent

	mu     sync.Mutex
	handle func(Event)
}

func (l *listener) Ready(shard, shards int, guilds []string) {
	l.emit(Ready{Guilds: guilds, shard: shard, shards: shards})
}

func (l *listener) Link(up bool, silence time.Duration) { l.emit(Link{Up: up, Silence: silence}) }

func (l *listener) Dispatch(e *discordgo.Event) error {
	if e.Type != "INTERACTION_CREATE" {
		return decode(e, l.client.app.Load().BotID, l.emit)
	}
	return gateway.Decode(e, func(w wireInteraction) {
		i := w.interaction()
		if i == nil {
			return
		}
		isNew := l.recent.add(i.ID)
		if isNew {
			i.open(l.ctx, l.client, w.Token)
			l.emit(i)
		}
	})
}

func (l *listener) emit(e Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() {
		if p := recover(); p != nil {
			l.client.log.Error("an event's handler panicked", "panic", p, "stack", string(debug.Stack()))
		}
	}()
	l.handle(e)
}

// recent remembers the latest interactions, since Discord may repeat an event.
type recent struct {
	mu           sync.Mutex
	newer, older map[uint64]bool
}

// add reports whether id is new.
func (r *recent) add(id uint64) bool {
	const remembered = 8192
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer[id] || r.older[id] {
		return false
	}
	if r.newer == nil || len(r.newer) == remembered {
		r.newer, r.older = map[uint64]bool{}, r.newer
	}
	r.newer[id] = true
	return true
}

// Covers reports whether a server belongs to the shard, whether or not the bot
// is still in it.
func (r Ready) Covers(guild string) bool {
	id, err := strconv.ParseUint(guild, 10, 64)
	return err == nil && (id>>idTimeShift)%uint64(max(r.shards, 1)) == uint64(r.shard)
}
