package bot

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"turnkeeper/bot/internal/playclock"

	"github.com/robfig/cron/v3"
)

// setBack is a schedule on a wall that is ahead until it is set back. What was
// scheduled before that then lies so much further off.
type setBack struct{ ahead *atomic.Int64 }

func (s setBack) Next(now time.Time) time.Time {
	return now.Add(time.Second + time.Duration(s.ahead.Load()))
}

func TestTimersSurviveAWallThatIsSetBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var ahead, runs, daily atomic.Int64
		ahead.Store(int64(time.Hour))
		stop := startTimers(setBack{&ahead}, cronPatience,
			timer{setBack{&ahead}, func() { runs.Add(1) }},
			timer{cron.Every(24 * time.Hour), func() { daily.Add(1) }})
		defer stop()
		ahead.Store(0)

		time.Sleep(playclock.LongestGap - time.Millisecond)
		if runs.Load() == 0 {
			t.Fatal("nothing ran in time for play time to go on")
		}
		time.Sleep(24 * time.Hour)
		if runs.Load() > 24*3600+5 || daily.Load() != 1 {
			t.Errorf("in a day, %d runs of the job for each second, and %d of the daily one", runs.Load(), daily.Load())
		}
	})
}
