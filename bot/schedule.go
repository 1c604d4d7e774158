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
	ticking   sync.Mutex
	saved     time.Time     // the play time last written down
	slip      time.Duration // how far the wall was ahead of play time when tables last looked
	housekept time.Time
	pings     int // ticks since requests began to fail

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
	s.saved, s.slip, s.housekept = now.Play, now.Wall.Sub(now.Play), now.Wall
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

// tick looks after the clock: it restarts it when it can, writes it down, and
// has tables look at their deadlines when it has slipped.
func (b *Bot) tick() {
	s := &b.schedule
	s.ticking.Lock()
	defer s.ticking.Unlock()

	b.testVoice()
	now := b.clock.now()
	// A crash loses, to the players' gain, whatever play time was not written down.
	interval := min(b.opts.Clocks.PlayerDeadline/20, 15*time.Second)
	if b.clock.stalled(unsaved) || now.Play.Sub(s.saved).Abs() >= interval {
		s.saved = now.Play
		b.saveClock()
	}
	if !b.clock.running() {
		return
	}
	if slip := now.Wall.Sub(now.Play); (slip - s.slip).Abs() > b.opts.Clocks.Blip() {
		b.log.Info("the clocks stood still, and tables are being told", "for", (slip - s.slip).Round(time.Second))
		s.slip = slip
		guilds, err := b.store.Servers()
		b.report("list the servers", err)
		b.arrivals.recheck(guilds)
	}
	if now.Wall.Sub(s.housekept).Abs() >= time.Hour {
		s.housekept = now.Wall
		b.keepHouse(now.Wall)
	}
}

// testVoice finds out whether requests work again: after 1, 2, 4 ticks and so
// on, and then every 32.
func (b *Bot) testVoice() {
	s := &b.schedule
	if !b.clock.stalled(mute) {
		return
	}
	if s.pings++; s.pings&(s.pings-1) != 0 && s.pings%32 != 0 {
		return
	}
	if b.discord.Ping(b.ctx) == nil {
		s.pings = 0
		b.clock.stall(mute, false)
		b.sweepSoon()
	}
}

func (b *Bot) saveClock() {
	if b.saved(b.store.SaveClock(b.clock.now().Play)) == nil && b.clock.stall(unsaved, false) {
		b.log.Info("the data file can be written again")
	}
}
