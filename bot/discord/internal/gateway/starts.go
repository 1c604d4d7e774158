package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// In units of Client.Backoff.
const (
	identifyGap = 5  // what Discord demands between Identifies in one queue
	freshFor    = 60 // how long its answer about the gateway is relied on
)

// A startLimiter rations new sessions. Discord allows a few at a time and a thousand a
// day, and resets the token of a bot that starts more.
type startLimiter struct {
	client *Client

	mu      sync.Mutex
	gateway discordgo.GatewayBotResponse // less the sessions started since asked
	asked   time.Time
	queues  map[int]chan time.Time // each holds, while free, when it may next be used
}

// shards asks Discord how many it recommends.
func (l *startLimiter) shards(ctx context.Context) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.refresh(ctx)
	return l.gateway.Shards, err
}

func (l *startLimiter) refresh(ctx context.Context) error {
	gateway, err := l.client.Ask(ctx)
	if err == nil {
		gateway.SessionStartLimit.MaxConcurrency = max(gateway.SessionStartLimit.MaxConcurrency, 1)
		l.gateway, l.asked = gateway, time.Now()
	}
	return err
}

// wait waits until a shard may start a session, and says where. Call done once,
// when the attempt has succeeded or failed.
func (l *startLimiter) wait(ctx context.Context, shard int) (url string, done func(identified bool), err error) {
	queue := l.queue(shard)
	var next time.Time
	select {
	case next = <-queue:
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
	err = sleep(ctx, time.Until(next))
	if err == nil {
		url, err = l.spend(ctx)
	}
	if err != nil {
		queue <- next
		return "", nil, err
	}
	return url, func(identified bool) {
		if identified {
			next = time.Now().Add(identifyGap * l.client.Backoff)
		}
		queue <- next
	}, nil
}

func (l *startLimiter) queue(shard int) chan time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	key := shard % l.gateway.SessionStartLimit.MaxConcurrency
	if l.queues[key] == nil {
		l.queues[key] = make(chan time.Time, 1)
		l.queues[key] <- time.Time{}
	}
	return l.queues[key]
}

// spend takes one session from the day's allowance, leaving one for each that
// Discord may not have counted yet. Every shard would have the same wait, so it
// keeps the lock meanwhile.
func (l *startLimiter) spend(ctx context.Context) (url string, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	fresh := freshFor * l.client.Backoff
	for warned := false; ; warned = true {
		if time.Since(l.asked) >= fresh {
			if err := l.refresh(ctx); err != nil {
				return "", err
			}
		}
		limit := &l.gateway.SessionStartLimit
		if limit.Remaining > limit.MaxConcurrency {
			limit.Remaining--
			return l.gateway.URL, nil
		}
		if !warned {
			l.client.Log.Warn("waiting for Discord to renew the bot's daily allowance of connections; is another copy running with this token?",
				"renewed_in", time.Duration(limit.ResetAfter)*time.Millisecond)
		}
		if err := sleep(ctx, fresh-time.Since(l.asked)); err != nil {
			return "", err
		}
	}
}
