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
	crew     chan struct{}             // one token for each errand that a sweep has running
	swept    atomic.Pointer[time.Time] // when a sweep last got anywhere, with its monotonic reading
}

// A sweep keeps this many errands going: enough to fill Discord's rate limit,
// and so few that each message goes out within a second of being worded.
const crewSize = 32

// cron is taken to be stuck after this long, which is well within [longestGap].
const cronPatience = 1800 * time.Millisecond

func (b *Bot) startCron() (stop func(), err error) {
	now := b.clock.now()
	s := &b.schedule
	s.pulse.proved, s.pulse.slip, s.pulse.housekept = now.Play, now.Wall.Sub(now.Play), now.Wall
	s.crew = make(chan struct{}, crewSize)
	s.noteProgress()

	eachSecond := cron.Every(time.Second)
	timers := []timer{
		// Reading the clock is a job by itself, since a gap between readings is not counted.
		{eachSecond, func() { b.clock.now() }},
		{eachSecond, func() { b.survive(b.tick) }},
		{eachSecond, func() { b.survive(b.sweep) }},
	}
	if spec := b.opts.Backups.Schedule; spec != "" {
		when, err := cron.ParseStandard(spec)
		if err != nil {
			return nil, fmt.Errorf("the backup schedule: %w", err)
		}
		timers = append(timers, timer{when, func() { b.survive(b.backUp) }})
	}
	return startTimers(eachSecond, cronPatience, timers...), nil
}

func (s *schedule) noteProgress() { s.swept.Store(new(time.Now())) }

// sweep starts the errands that nobody is hurrying: retries, tables whose time
// has come and, when there are none of those, the visits after an outage.
func (b *Bot) sweep() {
	b.schedule.sweeping.Lock()
	defer b.schedule.sweeping.Unlock()
	busy := func(id uint64) bool { return b.errands.with(id, func(*errand) {}) || b.isAside(id) }
	for {
		b.schedule.noteProgress()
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
	s.noteProgress()
	if !b.clock.running() || !b.errands.claim(id, b.clock.now(), func(*errand) {}) {
		<-s.crew
		return
	}
	b.work.spawn(func() {
		defer func() { <-s.crew }()
		b.attend(id)
	})
}
