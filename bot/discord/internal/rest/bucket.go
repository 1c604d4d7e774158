package rest

import (
	"context"
	"maps"
	"sync"
	"time"
)

// A rateLimit is a time before which Discord will refuse a request.
type rateLimit struct {
	mu    sync.Mutex
	until time.Time
}

func (l *rateLimit) extend(d time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until := time.Now().Add(d); until.After(l.until) {
		l.until = until
	}
}

func (l *rateLimit) left() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Until(l.until)
}

// wait returns once the limit has lifted, or fails at once if that would take over maxWait.
func (l *rateLimit) wait(ctx context.Context, maxWait time.Duration) *Failure {
	for left := l.left(); left > 0; left = l.left() {
		if left > maxWait || sleep(ctx, left) != nil {
			return Unsent(ctx, max(l.left(), 0))
		}
		maxWait -= left
	}
	return nil
}

// A bucket is the rate limit of one route, such as posting in one channel.
type bucket struct {
	rateLimit

	// Only an answer tells how many requests are left, so they take turns. Each
	// priority has its own turn, or a background request could stall a live one.
	turn  [priorities]chan struct{}
	users int // guarded by the mutex of buckets
}

// buckets remembers a route only while it is in use or rate limited.
type buckets struct {
	mu      sync.Mutex
	routes  map[string]*bucket
	sweepAt int
}

// enter waits for the route's turn, which lasts until leave is called.
func (bs *buckets) enter(ctx context.Context, route string) (b *bucket, leave func(), _ *Failure) {
	b = bs.join(route)
	turn := b.turn[priorityOf(ctx)]
	select {
	case turn <- struct{}{}:
		return b, func() { <-turn; bs.quit(b) }, nil
	case <-ctx.Done():
		bs.quit(b)
		return nil, nil, Unsent(ctx, 0)
	}
}

func (bs *buckets) join(route string) *bucket {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b := bs.routes[route]
	if b == nil {
		bs.sweep()
		b = &bucket{turn: [priorities]chan struct{}{make(chan struct{}, 1), make(chan struct{}, 1)}}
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

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}
