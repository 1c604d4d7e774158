package bot

import (
	"sync"
	"time"

	"turnkeeper/games/table"
)

// An errand is a table's unfinished business with Discord. One goroutine at a
// time runs it. It lives only in memory: a restart works it out again from the
// outbox, the due index and the channel's history.
type errand struct {
	wants
	since   time.Time // on the wall
	running bool
	again   bool // something was added while it ran
	urgent  bool // a person is waiting

	failures int
	retryAt  time.Time      // in play time
	obstacle table.Obstacle // set while it rests, for a channel out of reach
	triedAt  time.Time      // in play time, when it last came to rest
}

// wants are what an errand is to do, beside emptying the outbox and keeping time.
type wants struct {
	newest   uint64       // read history, unless the table has heard this message
	probing  bool         // access changed just now, so a refusal is fresh news
	parked   []table.Post // live posts that must wait their turn
	recheck  bool         // see whether the deadline shown is still true
	unsure   bool         // the first message in the outbox may have been sent
	knocking bool         // try the channel, although the table is suspended
}

func (w *wants) add(more wants) {
	w.newest = max(w.newest, more.newest)
	w.parked = append(w.parked, more.parked...)
	w.probing = w.probing || more.probing
	w.recheck = w.recheck || more.recheck
	w.unsure = w.unsure || more.unsure
	w.knocking = w.knocking || more.knocking
}

const maxParked = 20

func (e *errand) park(p table.Post) {
	if len(e.parked) < maxParked {
		e.parked = append(e.parked, p)
	} else {
		e.newest = unknown
	}
}

// tryAgain ends the rest of a suspended table's errand.
func (e *errand) tryAgain() {
	if e.knocking = true; e.obstacle != "" {
		e.retryAt = time.Time{}
	}
}

type errands struct {
	mu      sync.Mutex
	byTable map[uint64]*errand
	reading map[uint64]bool // running errands that have posts to read
	soonest time.Time       // no waiting errand is ripe before this
}

// note adds to a table's errand, for the next sweep to run.
func (es *errands) note(id uint64, now table.Moment, add func(*errand)) {
	es.mu.Lock()
	defer es.mu.Unlock()
	es.noteLocked(id, now, add)
}

func (es *errands) noteLocked(id uint64, now table.Moment, add func(*errand)) *errand {
	e := es.byTable[id]
	if e == nil {
		if es.byTable == nil {
			es.byTable, es.reading = map[uint64]*errand{}, map[uint64]bool{}
		}
		e = &errand{since: now.Wall}
		es.byTable[id] = e
	}
	add(e)
	e.again = true
	es.watch(e)
	return e
}

func (es *errands) watch(e *errand) {
	if e.retryAt.Before(es.soonest) {
		es.soonest = e.retryAt
	}
}

// claim adds to a table's errand, and reports whether the caller is to run it now.
func (es *errands) claim(id uint64, now table.Moment, add func(*errand)) bool {
	es.mu.Lock()
	defer es.mu.Unlock()
	e := es.noteLocked(id, now, add)
	if e.running || e.retryAt.After(now.Play) {
		return false
	}
	e.running = true
	return true
}

// take hands a running errand what has been added to it.
func (es *errands) take(id uint64, into *wants) (urgent bool, failures int) {
	es.mu.Lock()
	defer es.mu.Unlock()
	e := es.byTable[id]
	into.add(e.wants)
	e.wants, e.again = wants{}, false
	es.reading[id] = into.newest != 0 || len(into.parked) > 0
	return e.urgent, e.failures
}

// finish ends an errand, unless more has been added to it.
func (es *errands) finish(id uint64) bool {
	es.mu.Lock()
	defer es.mu.Unlock()
	if es.byTable[id].again {
		return false
	}
	delete(es.byTable, id)
	delete(es.reading, id)
	return true
}

// postpone puts a running errand down, with what is left of it.
func (es *errands) postpone(id uint64, left wants, change func(*errand)) {
	es.mu.Lock()
	defer es.mu.Unlock()
	e := es.byTable[id]
	change(e)
	if e.knocking && e.obstacle != "" {
		e.tryAgain() // access changed while the last try was under way
	}
	e.add(left)
	e.running, e.urgent = false, false
	delete(es.reading, id)
	es.watch(e)
}

// never is a time after any other.
func never() time.Time { return time.Unix(1<<40, 0) }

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
		if es.watch(e); !e.retryAt.After(now) {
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
	es.with(id, func(e *errand) { behind = e.newest != 0 || len(e.parked) > 0 || es.reading[id] })
	return behind
}

// hurry adds to a table's errand, and runs it now unless it is backing off.
func (b *Bot) hurry(id uint64, add func(*errand)) {
	if b.errands.claim(id, b.clock.now(), func(e *errand) { add(e); e.urgent = true }) {
		b.work.spawn(func() { b.attend(id) })
	}
}

// knock has a suspended table try its channel again. Only proof that the
// channel exists will make it try a deleted one.
func (b *Bot) knock(id uint64, exists bool) {
	var worthTrying bool
	b.errands.with(id, func(e *errand) {
		worthTrying = (e.running || e.obstacle != "") && (exists || e.obstacle != table.Deleted)
	})
	if worthTrying {
		b.hurry(id, (*errand).tryAgain)
	}
}

// knockGently is a knock for something as frequent as a post.
func (b *Bot) knockGently(id uint64) {
	var rested bool
	now := b.clock.now()
	b.errands.with(id, func(e *errand) { rested = e.obstacle != "" && now.Play.Sub(e.triedAt) >= b.opts.Clocks.Blip() })
	if rested {
		b.knock(id, true)
	}
}
