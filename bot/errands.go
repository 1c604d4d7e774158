package bot

import (
	"sync"
	"sync/atomic"
	"time"

	"turnkeeper/games/table"
)

// An errand is a table's unfinished business with Discord. One goroutine at a
// time runs it. It lives only in memory: a restart works it out again from the
// outbox, the due index and the channel's history.
type errand struct {
	wants
	setbacks
	since   time.Time // on the wall
	wakeAt  time.Time // in play time, when a sweep is to run it
	running bool
	reading bool // the run has taken posts that it has yet to read
	again   bool // something was added since the run last looked
	urgent  bool // a person is waiting
}

// wants are what an errand is to do, beside emptying the outbox and keeping time.
type wants struct {
	newest  uint64       // read history, unless the table has heard this message
	audit   bool         // the data file may be a restored one, so look through that history for seeds first
	audited uint64       // how far that has got
	probing bool         // access changed just now, so a refusal is fresh news
	parked  []table.Post // live posts that must wait their turn
	recheck bool         // see whether the deadline shown is still true
	unsure  bool         // the first message in the outbox may have been sent
	hope    hope         // that a suspended table's channel is back in reach
}

func (w *wants) add(more wants) {
	w.newest = max(w.newest, more.newest)
	w.parked = append(w.parked, more.parked...)
	w.audit, w.audited = w.audit || more.audit, max(w.audited, more.audited)
	w.probing = w.probing || more.probing
	w.recheck = w.recheck || more.recheck
	w.unsure = w.unsure || more.unsure
	w.hope = max(w.hope, more.hope)
}

func (w *wants) unread() bool { return w.newest != 0 || len(w.parked) > 0 }

// Beyond this many, waiting posts are left to history.
const maxParked = 20

func (e *errand) park(p table.Post) {
	if len(e.parked) < maxParked {
		e.parked = append(e.parked, p)
	} else {
		e.newest = unknown
	}
}

type errands struct {
	runs atomic.Uint64 // how many have begun

	mu      sync.Mutex
	byTable map[uint64]*errand
	soonest time.Time // no waiting errand wakes before this
}

// note adds to a table's errand, for the next sweep to run.
func (es *errands) note(id uint64, now table.Moment, add func(*errand)) {
	es.mu.Lock()
	defer es.mu.Unlock()
	es.watch(es.open(id, now, add))
}

// claim adds to a table's errand, and reports whether the caller is to run it now.
func (es *errands) claim(id uint64, now table.Moment, add func(*errand)) bool {
	es.mu.Lock()
	defer es.mu.Unlock()
	e := es.open(id, now, add)
	if e.running || e.wakeAt.After(now.Play) {
		return false
	}
	e.running = true
	es.runs.Add(1)
	return true
}

// open wakes a table's errand with something to do, unless it is backing off.
func (es *errands) open(id uint64, now table.Moment, add func(*errand)) *errand {
	e := es.byTable[id]
	if e == nil {
		if es.byTable == nil {
			es.byTable = map[uint64]*errand{}
		}
		e = &errand{since: now.Wall}
		es.byTable[id] = e
	}
	add(e)
	if e.again = true; !e.backingOff() {
		e.wakeAt = time.Time{}
	}
	return e
}

// backingOff reports whether an errand sits out a failure whatever is added to
// it. Only good news of a suspended table's channel cuts that short.
func (e *errand) backingOff() bool { return e.failures > 0 && (e.obstacle == "" || e.hope < likely) }

func (es *errands) watch(e *errand) { es.soonest = earlier(es.soonest, e.wakeAt) }

// take hands a run what has been added to its errand.
func (es *errands) take(id uint64, into *wants) (urgent bool) {
	es.with(id, func(e *errand) {
		into.add(e.wants)
		e.wants, e.again, e.reading, urgent = wants{}, false, into.unread(), e.urgent
	})
	return urgent
}

// finish ends an errand, unless more has been added to it.
func (es *errands) finish(id uint64) bool {
	es.mu.Lock()
	defer es.mu.Unlock()
	if es.byTable[id].again {
		return false
	}
	delete(es.byTable, id)
	return true
}

// postpone puts an errand down with what is left of it, unless what has been
// added meanwhile would have woken it.
func (es *errands) postpone(id uint64, left wants, s setbacks, until time.Time) bool {
	es.mu.Lock()
	defer es.mu.Unlock()
	e := es.byTable[id]
	if e.setbacks = s; e.again && !e.backingOff() {
		return false
	}
	e.add(left)
	e.wakeAt, e.running, e.reading, e.urgent = until, false, false, false
	es.watch(e)
	return true
}

// forgive ends all backing off, once an outage has turned out to be the cause.
func (es *errands) forgive() {
	es.mu.Lock()
	defer es.mu.Unlock()
	for _, e := range es.byTable {
		if e.failures > 0 {
			e.failures, e.wakeAt = 0, time.Time{}
			es.watch(e)
		}
	}
}

// ripe returns the errands that are waiting to be run, and when the next will be.
func (es *errands) ripe(now time.Time) (ids []uint64, next time.Time) {
	es.mu.Lock()
	defer es.mu.Unlock()
	if es.soonest.After(now) {
		return nil, es.soonest
	}
	es.soonest = never()
	for id, e := range es.byTable {
		if e.running {
			continue
		}
		if es.watch(e); !e.wakeAt.After(now) {
			ids = append(ids, id)
		}
	}
	return ids, es.soonest
}

// with calls read on a table's errand, and reports whether it has one.
func (es *errands) with(id uint64, read func(*errand)) bool {
	es.mu.Lock()
	defer es.mu.Unlock()
	e := es.byTable[id]
	if e != nil {
		read(e)
	}
	return e != nil
}

// behind reports whether a table has earlier posts to read.
func (es *errands) behind(id uint64) (behind bool) {
	es.with(id, func(e *errand) { behind = e.unread() || e.reading })
	return behind
}

// hurry adds to a table's errand, and runs it now unless it is backing off.
func (b *Bot) hurry(id uint64, add func(*errand)) {
	if b.errands.claim(id, b.clock.now(), func(e *errand) { add(e); e.urgent = true }) {
		b.work.spawn(func() { b.attend(id) })
	}
}
