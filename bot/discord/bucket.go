package discord

import (
	"context"
	"maps"
	"sync"
	"time"
)

// A hold is a time before which Discord will refuse a request.
type hold struct {
	mu    sync.Mutex
	until time.Time
}

func (h *hold) extend(d time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if until := time.Now().Add(d); until.After(h.until) {
		h.until = until
	}
}

func (h *hold) left() time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Until(h.until)
}

// wait sits the hold out, or fails at once if that would outlast patience.
func (h *hold) wait(ctx context.Context, patience time.Duration) error {
	for left := h.left(); left > 0; left = h.left() {
		if left > patience || sleep(ctx, left) != nil {
			return unsent(ctx, max(h.left(), 0))
		}
		patience -= left
	}
	return nil
}

func unsent(ctx context.Context, retryAfter time.Duration) error {
	return &Error{Kind: Throttled, RetryAfter: retryAfter, detail: "it was not sent", cause: ctx.Err()}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}

// A bucket is the rate limit of one route, such as posting in one channel.
type bucket struct {
	hold

	// Only an answer tells how many requests are left, so they take turns. Each
	// lane has its own turn, or a background request could stall a live one.
	turn  [lanes]chan struct{}
	users int // guarded by the mutex of buckets
}

// buckets remembers a route only while it is in use or on hold.
type buckets struct {
	mu      sync.Mutex
	routes  map[string]*bucket
	sweepAt int
}

// enter waits for the route's turn, which lasts until leave is called.
func (bs *buckets) enter(ctx context.Context, route string) (b *bucket, leave func(), err error) {
	b = bs.join(route)
	turn := b.turn[laneOf(ctx)]
	select {
	case turn <- struct{}{}:
		return b, func() { <-turn; bs.quit(b) }, nil
	case <-ctx.Done():
		bs.quit(b)
		return nil, nil, unsent(ctx, 0)
	}
}

func (bs *buckets) join(route string) *bucket {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b := bs.routes[route]
	if b == nil {
		bs.sweep()
		b = &bucket{turn: [lanes]chan struct{}{make(chan struct{}, 1), make(chan struct{}, 1)}}
		bs.routes[route] = b
	}
	b.users++
	return b
}

func (bs *buckets) quit(b *bucket) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b.users--
}

// sweep forgets idle routes whenever their number has doubled, which costs a
// constant amount for each request.
func (bs *buckets) sweep() {
	const fewest = 256
	if len(bs.routes) < bs.sweepAt {
		return
	}
	maps.DeleteFunc(bs.routes, func(_ string, b *bucket) bool { return b.users == 0 && b.left() <= 0 })
	bs.sweepAt = max(2*len(bs.routes), fewest)
}
