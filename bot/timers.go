package bot

import (
	"sync/atomic"
	"time"

	"github.com/robfig/cron/v3"
)

// A timer is a job and when cron is to run it.
type timer struct {
	when cron.Schedule
	job  func()
}

// startTimers has cron run the jobs, never two of one at a time, until stop has returned.
//
// cron waits for times on the wall, so after the wall is set back it would run
// nothing until it had caught up. A watchdog that keeps no such time notices
// when a job on the schedule of the heartbeat is missed, and schedules them all afresh.
func startTimers(heartbeat cron.Schedule, patience time.Duration, timers ...timer) (stop func()) {
	var beat atomic.Bool
	timers = append(timers, timer{heartbeat, func() { beat.Store(true) }})
	jobs := make([]cron.Job, len(timers))
	for i, t := range timers {
		jobs[i] = cron.SkipIfStillRunning(cron.DiscardLogger)(cron.FuncJob(t.job))
	}
	c := cron.New(cron.WithLogger(cron.DiscardLogger))
	schedule := func() {
		for _, entry := range c.Entries() {
			c.Remove(entry.ID)
		}
		for i, t := range timers {
			c.Schedule(t.when, jobs[i])
		}
	}
	schedule()
	c.Start()

	stopping := make(chan struct{})
	go func() {
		// Misses are counted, so that a process which was frozen is not taken for one that is stuck.
		const mostMissed = 3
		ticker := time.NewTicker(patience / mostMissed)
		defer ticker.Stop()
		for missed := 0; ; {
			select {
			case <-stopping:
				return
			case <-ticker.C:
			}
			missed++
			if beat.Swap(false) {
				missed = 0
			}
			if missed == mostMissed {
				schedule()
				missed = 0
			}
		}
	}()
	return func() {
		stopping <- struct{}{}
		<-c.Stop().Done()
	}
}
