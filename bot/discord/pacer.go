package discord

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A lane is a request's place in the order of service.
type lane int

const (
	live lane = iota
	background
	lanes
)

type laneKey struct{}

// Background returns a context whose requests wait behind all others, and use
// the full rate when there are no others.
func Background(ctx context.Context) context.Context {
	return context.WithValue(ctx, laneKey{}, background)
}

func laneOf(ctx context.Context) lane {
	l, _ := ctx.Value(laneKey{}).(lane)
	return l
}

// transit is the longest that a request is taken to need to reach Discord.
const transit = 250 * time.Millisecond

// A pacer keeps to the global rate limit. It has one slot for each request of a
// second, and a slot is free again a second after its request has arrived.
type pacer struct {
	hold

	// ban is a hold on the whole address. It stops even the requests that are not paced.
	ban hold

	// spread keeps a backlog from taking every slot in the same instant, which
	// would leave a live request a whole second to wait. It is nil if unpaced.
	spread *rate.Limiter

	mu     sync.Mutex
	free   int
	queues [lanes][]chan struct{}
}

func newPacer(perSecond int) *pacer {
	if perSecond < 0 {
		return &pacer{}
	}
	return &pacer{free: perSecond, spread: rate.NewLimiter(rate.Limit(perSecond), 1+perSecond/10)}
}

// take waits until a request may be sent. Call answered when it is over.
func (p *pacer) take(ctx context.Context, patience time.Duration) (answered func(), err error) {
	if p.spread == nil {
		return func() {}, p.wait(ctx, patience)
	}
	if laneOf(ctx) == background && p.spread.Wait(ctx) != nil {
		return nil, unsent(ctx, 0)
	}
	if err := p.acquire(ctx); err != nil {
		return nil, err
	}
	if err := p.wait(ctx, patience); err != nil {
		p.release()
		return nil, err
	}
	sent := time.Now()
	timer := time.AfterFunc(transit+time.Second, p.release)
	return func() {
		if time.Since(sent) < transit && timer.Stop() {
			timer.Reset(time.Second)
		}
	}, nil
}

func (p *pacer) acquire(ctx context.Context) error {
	queue := &p.queues[laneOf(ctx)]
	granted := make(chan struct{})
	p.mu.Lock()
	*queue = append(*queue, granted)
	p.grant()
	p.mu.Unlock()

	select {
	case <-granted:
		return nil
	case <-ctx.Done():
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.Index(*queue, granted); i >= 0 {
		*queue = slices.Delete(*queue, i, i+1)
	} else {
		p.free++ // it was granted in the same instant
		p.grant()
	}
	return unsent(ctx, 0)
}

func (p *pacer) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.free++
	p.grant()
}

func (p *pacer) grant() {
	for l := range p.queues {
		for p.free > 0 && len(p.queues[l]) > 0 {
			close(p.queues[l][0])
			p.queues[l] = p.queues[l][1:]
			p.free--
		}
	}
}
