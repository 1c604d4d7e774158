package delivery

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"turnkeeper/bot/internal/playclock"
)

// A sweep keeps this many workers going: enough to fill Discord's rate limit,
// and so few that each message goes out within a second of being worded.
const sweepWorkers = 32

type sweeper struct {
	sweeping sync.Mutex
	workers  chan struct{}             // a token for each that is running
	progress atomic.Pointer[time.Time] // when a sweep last got anywhere, with its monotonic reading
}

func (s *sweeper) noteProgress() { s.progress.Store(new(time.Now())) }

// Sweep starts the jobs that nobody is waiting for: retries, tables whose time
// has come and, when there are none of those, the visits after an outage.
func (s *Service) Sweep() {
	s.sweeper.sweeping.Lock()
	defer s.sweeper.sweeping.Unlock()
	taken := func(id uint64) bool {
		_, hasJob := s.jobs.get(id)
		return hasJob || s.Tables.Quarantined(id)
	}
	for s.sweeper.noteProgress(); s.Clock.Running(); s.sweeper.noteProgress() {
		now := s.Clock.Now().Play
		due, err := s.Store.Due(now, 8*sweepWorkers, taken)
		s.Tables.Report("read the deadlines", err)
		retries, _ := s.jobs.due(now)
		for _, id := range append(due, retries...) {
			s.dispatch(id)
		}
		if len(due)+len(retries) > 0 {
			continue
		}
		guild, _ := s.visits.next(now)
		if guild == "" {
			return
		}
		s.Tables.Report("visit a server", s.visit(guild))
	}
}

// SweepSoon sweeps without waiting for the next second, unless a sweep is under way.
func (s *Service) SweepSoon() {
	if s.sweeper.sweeping.TryLock() {
		s.sweeper.sweeping.Unlock()
		s.Work.Go(s.Sweep)
	}
}

// dispatch runs a table's job as soon as a worker is free.
func (s *Service) dispatch(id uint64) {
	s.sweeper.workers <- struct{}{}
	s.sweeper.noteProgress()
	if !s.Clock.Running() || !s.jobs.claim(id, s.Clock.Now(), todo{}) {
		<-s.sweeper.workers
		return
	}
	s.Work.Go(func() {
		defer func() { <-s.sweeper.workers }()
		s.run(id)
	})
}

// WindToNext calls wind with the time until a sweep next has something to do, or
// at most d. No sweep runs meanwhile.
func (s *Service) WindToNext(d time.Duration, wind func(time.Duration)) error {
	s.sweeper.sweeping.Lock()
	defer s.sweeper.sweeping.Unlock()
	now := s.Clock.Now().Play
	due, err := s.Store.NextDue(now)
	_, retry := s.jobs.due(now)
	_, visit := s.visits.next(now)
	for _, next := range []time.Time{cmp.Or(due, playclock.Never()), retry, visit} {
		if s.Clock.Running() && next.After(now) {
			d = min(d, next.Sub(now))
		}
	}
	wind(d)
	return err
}

// Runs returns how many times a job has been run.
func (s *Service) Runs() uint64 { return s.jobs.runs.Load() }

// A Backlog is how far behind delivery is. Its times leave out suspended tables.
type Backlog struct {
	Messages  int
	OldestJob time.Duration // of the tables with messages
	Overdue   time.Duration // how far past its time the most overdue table is
	SweepIdle time.Duration
}

// Backlog measures it, at a cost that does not grow with the number of tables.
func (s *Service) Backlog() (b Backlog, err error) {
	now := s.Clock.Now()
	if at := s.sweeper.progress.Load(); at != nil {
		b.SweepIdle = time.Since(*at)
	}
	unsent, messages, outboxErr := s.Store.Outboxes()
	b.Messages = messages
	for _, id := range unsent {
		if j, ok := s.jobs.get(id); ok && j.failures.obstacle == "" {
			b.OldestJob = max(b.OldestJob, now.Wall.Sub(j.since))
		}
	}
	b.Overdue, err = s.Store.Lag(now.Play, func(id uint64) bool {
		j, _ := s.jobs.get(id)
		return j.failures.obstacle != "" || s.Tables.Quarantined(id)
	})
	return b, errors.Join(outboxErr, err)
}
