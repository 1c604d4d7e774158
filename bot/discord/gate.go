package discord

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// In units of Config.Backoff.
const (
	identifyGap = 5  // what Discord demands between Identifies in one queue
	freshFor    = 60 // how long its word on the gateway is relied on
)

func (c *Client) askGateway(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	var g discordgo.GatewayBotResponse
	err := c.get(ctx, "/gateway/bot", &g)
	g.Shards = max(g.Shards, 1)
	g.SessionStartLimit.MaxConcurrency = max(g.SessionStartLimit.MaxConcurrency, 1)
	return g, err
}

// A gate rations new sessions. Discord allows a few at a time and a thousand a
// day, and resets the token of a bot that starts more.
type gate struct {
	client *Client

	mu      sync.Mutex
	gateway discordgo.GatewayBotResponse // less the sessions started since asked
	asked   time.Time
	queues  map[int]chan time.Time // each holds, while free, when it may next be used
}

// shards asks Discord how many it recommends.
func (g *gate) shards(ctx context.Context) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	err := g.refresh(ctx)
	return g.gateway.Shards, err
}

func (g *gate) refresh(ctx context.Context) error {
	gateway, err := g.client.askGateway(ctx)
	if err == nil {
		g.gateway, g.asked = gateway, time.Now()
	}
	return err
}

// enter waits until a shard may start a session, and says where. Call done once,
// when the attempt has succeeded or failed.
func (g *gate) enter(ctx context.Context, shard int) (url string, done func(identified bool), err error) {
	queue := g.queue(shard)
	var next time.Time
	select {
	case next = <-queue:
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
	if err = sleep(ctx, time.Until(next)); err == nil {
		url, err = g.spend(ctx)
	}
	if err != nil {
		queue <- next
		return "", nil, err
	}
	return url, func(identified bool) {
		if identified {
			next = time.Now().Add(identifyGap * g.client.backoff)
		}
		queue <- next
	}, nil
}

func (g *gate) queue(shard int) chan time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	key := shard % g.gateway.SessionStartLimit.MaxConcurrency
	if g.queues[key] == nil {
		g.queues[key] = make(chan time.Time, 1)
		g.queues[key] <- time.Time{}
	}
	return g.queues[key]
}

// spend takes one session from the day's allowance, leaving one for each that
// Discord may not have counted yet. Every shard would have the same wait, so it
// keeps the lock meanwhile.
func (g *gate) spend(ctx context.Context) (url string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	fresh := freshFor * g.client.backoff
	for warned := false; ; warned = true {
		if time.Since(g.asked) >= fresh {
			if err := g.refresh(ctx); err != nil {
				return "", err
			}
		}
		limit := &g.gateway.SessionStartLimit
		if limit.Remaining > limit.MaxConcurrency {
			limit.Remaining--
			return g.gateway.URL, nil
		}
		if !warned {
			g.client.log.Warn("waiting for Discord to renew the bot's daily allowance of connections; is another copy running with this token?",
				"renewed_in", time.Duration(limit.ResetAfter)*time.Millisecond)
		}
		if err := sleep(ctx, fresh-time.Since(g.asked)); err != nil {
			return "", err
		}
	}
}
