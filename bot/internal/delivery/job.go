package delivery

import (
	"sync"
	"sync/atomic"
	"time"

	"turnkeeper/bot/internal/playclock"
	"turnkeeper/games/table"
)

// A state is where a job stands. One that has nothing left to do is deleted.
//
//	ready ──claim──▶ running ──▶ waiting ─────its time, or anything added─────▶ ready
//	                         └─▶ backingOff ──its time, or the end of its cause──▶ ready
type state int

const (
	ready      state = iota // it runs at the next sweep, or at once if a person is waiting
	running                 // a worker has it
	waiting                 // for the clock to run, or for a suspended table's next try
	backingOff              // after a failure that may pass
)

// A job is a table's unfinished business with Discord.
type job struct {
	state    state
	wakeAt   time.Time // in play time; zero unless waiting or backingOff
	since    time.Time // on the wall
	todo     todo      // what no worker has taken
	failures failures  // as the last worker left it

	// These matter only while running.
	added   bool // since the worker last looked
	reading bool // the worker has taken posts that it has yet to read
}

// staysBack reports whether a job sits out its failure despite what it has to do.
// Only good news of a suspended table's channel is a reason not to.
func (j *job) staysBack() bool {
	return j.failures.streak > 0 && (j.failures.obstacle == "" || j.todo.hint < StrongHint)
}

func (j *job) runnable(now time.Time) bool { return j.state != running && !j.wakeAt.After(now) }

// jobs are every table's.
type jobs struct {
	runs atomic.Uint64 // how many have begun

	mu      sync.Mutex
	byTable map[uint64]*job
	soonest time.Time // no job can be run before this
}

// add gives a table's job more to do.
func (js *jobs) add(id uint64, now table.Moment, more todo) {
	js.mu.Lock()
	defer js.mu.Unlock()
	js.watch(js.open(id, now, more))
}

// claim is add for a caller who will run the job, if it reports true.
func (js *jobs) claim(id uint64, now table.Moment, more todo) bool {
	js.mu.Lock()
	defer js.mu.Unlock()
	j := js.open(id, now, more)
	if !j.runnable(now.Play) {
		return false
	}
	j.state, j.wakeAt = running, time.Time{}
	js.runs.Add(1)
	return true
}

func (js *jobs) open(id uint64, now table.Moment, more todo) *job {
	if js.byTable[id] == nil {
		js.byTable[id] = &job{since: now.Wall}
	}
	j := js.byTable[id]
	j.todo.add(more)
	j.added = true
	if j.state == waiting || j.state == backingOff && !j.staysBack() {
		j.state, j.wakeAt = ready, time.Time{}
	}
	return j
}

func (js *jobs) watch(j *job) { js.soonest = playclock.Earlier(js.soonest, j.wakeAt) }

// take hands a worker what has been added to its job.
func (js *jobs) take(id uint64, into *todo) {
	js.mu.Lock()
	defer js.mu.Unlock()
	j := js.byTable[id]
	into.add(j.todo)
	j.todo, j.added, j.reading = todo{}, false, into.unread()
}

// finish deletes a running job, unless more has been added to it.
func (js *jobs) finish(id uint64) bool {
	js.mu.Lock()
	defer js.mu.Unlock()
	if js.byTable[id].added {
		return false
	}
	delete(js.byTable, id)
	return true
}

// postpone puts a running job down with what is left of it, unless what has been
// added meanwhile would have woken it.
func (js *jobs) postpone(id uint64, left todo, t failures, until time.Time) bool {
	js.mu.Lock()
	defer js.mu.Unlock()
	j := js.byTable[id]
	j.failures = t
	if j.added && !j.staysBack() {
		return false
	}
	j.todo.add(left)
	j.state, j.wakeAt, j.reading, j.todo.urgent = waiting, until, false, false
	if t.streak > 0 {
		j.state = backingOff
	}
	js.watch(j)
	return true
}

// endBackoff wakes every job that is backing off.
func (js *jobs) endBackoff() {
	js.mu.Lock()
	defer js.mu.Unlock()
	for _, j := range js.byTable {
		if j.state == backingOff {
			j.state, j.wakeAt = ready, time.Time{}
			js.watch(j)
		}
		j.failures.streak = 0
	}
}

// due returns the jobs that can be run now, and when the next can.
func (js *jobs) due(now time.Time) (ids []uint64, next time.Time) {
	js.mu.Lock()
	defer js.mu.Unlock()
	if js.soonest.After(now) {
		return nil, js.soonest
	}
	js.soonest = playclock.Never()
	for id, j := range js.byTable {
		if j.state != running {
			js.watch(j)
		}
		if j.runnable(now) {
			ids = append(ids, id)
		}
	}
	return ids, js.soonest
}

// get returns a copy of a table's job, if it has one.
func (js *jobs) get(id uint64) (job, bool) {
	js.mu.Lock()
	defer js.mu.Unlock()
	if j := js.byTable[id]; j != nil {
		return *j, true
	}
	return job{}, false
}

// behind reports whether a table has earlier posts to read.
func (js *jobs) behind(id uint64) bool {
	j, _ := js.get(id)
	return j.todo.unread() || j.reading
}
