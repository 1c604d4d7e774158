package rest

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// A priority is a request's place in the order of service.
type priority int

const (
	live priority = iota
	background
	priorities
)

type priorityKey struct{}

// Background returns a context whose requests wait behind all others, and use
// the full rate when there are no others.
func Background(ctx context.Context) context.Context {
	return context.WithValue(ctx, priorityKey{}, background)
}

func priorityOf(ctx context.Context) priority {
	p, _ := ctx.Value(priorityKey{}).(priority)
	return p
}

// transit is the longest that a request is taken to need to reach Discord.
const transit = 250 * time.Millisecond

// A pacer keeps to the global rate limit. It has one slot for each request of a
// second, and a slot is free again a second after its request has arrived.
type pacer struct {
	rateLimit

	// spread keeps a backlog from taking every slot in the same instant, which
	// would leave a live request a whole second to wait. It is nil if unpaced.
	spread *rate.Limiter

	slots  chan struct{} // has an element for each slot in use
	toLive chan struct{} // passes a slot straight to a live request that is waiting
}

func newPacer(perSecond int) *pacer {
	if perSecond < 0 {
		return &pacer{}
	}
	return &pacer{
		spread: rate.NewLimiter(rate.Limit(perSecond), 1+perSecond/10),
		slots:  make(chan struct{}, perSecond),
		toLive: make(chan struct{}),
	}
}

// take waits until a request may be sent. Call answered when it is over.
func (p *pacer) take(ctx context.Context, maxWait time.Duration) (answered func(), _ *Failure) {
	if p.spread == nil {
		return func() {}, p.wait(ctx, maxWait)
	}
	passed := p.toLive
	if priorityOf(ctx) == background {
		passed = nil
		if err := p.spread.Wait(ctx); err != nil {
			return nil, Unsent(ctx, 0)
		}
	}
	select {
	case p.slots <- struct{}{}:
	case <-passed:
	case <-ctx.Done():
		return nil, Unsent(ctx, 0)
	}
	if f := p.wait(ctx, maxWait); f != nil {
		p.release()
		return nil, f
	}
	sent := time.Now()
	timer := time.AfterFunc(transit+time.Second, p.release)
	return func() {
		if time.Since(sent) >= transit {
			return
		}
		pending := timer.Stop()
		if pending {
			timer.Reset(time.Second)
		}
	}, nil
}

func (p *pacer) release() {
	select {
	case p.toLive <- struct{}{}:
	default:
		<-p.slots
	}
}
