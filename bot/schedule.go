package bot

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/robfig/cron/v3"
)

// schedule is the state of the jobs that cron runs.
type schedule struct {
	pulse pulse

	sweeping sync.Mutex
	crew     chan struct{} // one token for each errand that a sweep has running
	swept    atomic.Int64  // when a sweep last got anywhere, in Unix nanoseconds
}

// A sweep keeps this many errands going: enough to fill Discord's rate limit,
// and so few that each message goes out within a second of being worded.
const crewSize = 32

func (b *Bot) startCron() (*cron.Cron, error) {
	now := b.clock.now()
	s := &b.schedule
	s.pulse.proved, s.pulse.slip, s.pulse.housekept = now.Play, now.Wall.Sub(now.Play), now.Wall
	s.crew = make(chan struct{}, crewSize)
	s.swept.Store(time.Now().UnixNano())

	c := cron.New(cron.WithLogger(cron.DiscardLogger), cron.WithChain(cron.SkipIfStillRunning(cron.DiscardLogger)))
	job := func(run func()) cron.Job { return cron.FuncJob(func() { b.survive(run) }) }
	// Reading the clock is a job by itself, since a gap between readings is not counted.
	c.Schedule(cron.Every(time.Second), job(func() { b.clock.now() }))
	c.Schedule(cron.Every(time.Second), job(b.tick))
	c.Schedule(cron.Every(time.Second), job(b.sweep))
	if spec := b.opts.Backups.Schedule; spec != "" {
		if _, err := c.AddJob(spec, job(b.backUp)); err != nil {
			return nil, fmt.Errorf("the backup schedule: %w", err)
		}
	}
	c.Start()
	return c, nil
}

// sweep starts the errands that nobody is hurrying: retries, tables whose time
// has come and, when there are none of those, the visits after an outage.
func (b *Bot) sweep() {
	b.schedule.sweeping.Lock()
	defer b.schedule.sweeping.Unlock()
	busy := func(id uint64) bool { return b.errands.with(id, func(*errand) {}) || b.isAside(id) }
	for {
		b.schedule.swept.Store(time.Now().UnixNano())
		if !b.clock.running() {
			return
		}
		now := b.clock.now()
		due, err := b.store.Due(now.Play, 8*crewSize, busy)
		b.report("read the deadlines", err)
		ripe, _ := b.errands.ripe(now.Play)
		for _, id := range append(due, ripe...) {
			b.dispatch(id)
		}
		if len(due)+len(ripe) > 0 {
			continue
		}
		guild, ok := b.arrivals.next(now)
		if !ok {
			return
		}
		b.report("visit a server", b.visit(guild, false))
	}
}

// sweepSoon sweeps without waiting for the next second, unless a sweep is under way.
func (b *Bot) sweepSoon() {
	if b.schedule.sweeping.TryLock() {
		b.schedule.sweeping.Unlock()
		b.work.spawn(func() { b.survive(b.sweep) })
	}
}

// dispatch runs a table's errand as soon as one of the crew is free.
func (b *Bot) dispatch(id uint64) {
	s := &b.schedule
	s.crew <- struct{}{}
	s.swept.Store(time.Now().UnixNano())
	if !b.clock.running() || !b.errands.claim(id, b.clock.now(), func(*errand) {}) {
		<-s.crew
		return
	}
	b.work.spawn(func() {
		defer func() { <-s.crew }()
		b.attend(id)
	})
}
