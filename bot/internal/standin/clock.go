package standin

import (
	"cmp"
	"strconv"
	"time"
)

// Frozen returns a clock for [Options] that stands at t.
func Frozen(t time.Time) func() time.Time {
	return func() time.Time { return t }
}

// Now returns the stand-in's time. It takes no lock, so hooks may call it.
func (d *Discord) Now() time.Time {
	return d.opts.Clock().Add(time.Duration(d.wound.Load()))
}

// Advance winds the clock forward, and archives the threads that fell idle.
func (d *Discord) Advance(by time.Duration) {
	if by < 0 {
		panic("standin: the clock only winds forward")
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.wound.Add(int64(by))
	for _, thread := range d.threads {
		d.archiveIfIdle(thread)
	}
}

// A snowflake holds the milliseconds since epoch above its lowest timeShift bits.
const (
	epoch     = 1420070400000
	timeShift = 22
)

func (d *Discord) newID() string {
	ms := uint64(max(0, d.Now().UnixMilli()-epoch))
	d.lastID = max(d.lastID+1, ms<<timeShift)
	return strconv.FormatUint(d.lastID, 10)
}

// oldID returns the nth of a series of ids from 2018, a millisecond apart.
// Servers have these because the millisecond chooses the shard: under a frozen
// clock, new ids would all land on one.
func oldID(n int) string {
	return strconv.FormatUint(uint64(100_000_000_000+n)<<timeShift, 10)
}

func isID(s string) bool {
	n, err := strconv.ParseUint(s, 10, 64)
	return err == nil && strconv.FormatUint(n, 10) == s
}

func compareIDs(a, b string) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// expiring is a map that forgets each entry a fixed time after it was put.
type expiring[V any] struct {
	life    time.Duration
	entries map[string]*entry[V]
	order   []*entry[V]
}

type entry[V any] struct {
	key   string
	value V
	until time.Time
}

func newExpiring[V any](life time.Duration) expiring[V] {
	return expiring[V]{life: life, entries: map[string]*entry[V]{}}
}

func (e *expiring[V]) put(key string, value V, now time.Time) {
	for len(e.order) > 0 && !now.Before(e.order[0].until) {
		if old := e.order[0]; e.entries[old.key] == old {
			delete(e.entries, old.key)
		}
		e.order[0], e.order = nil, e.order[1:]
	}
	added := &entry[V]{key, value, now.Add(e.life)}
	e.entries[key] = added
	e.order = append(e.order, added)
}

func (e *expiring[V]) get(key string, now time.Time) (value V, ok bool) {
	if found := e.entries[key]; found != nil && now.Before(found.until) {
		return found.value, true
	}
	return value, false
}

// A window counts uses for a rate limit, in real time.
type window struct {
	ends time.Time
	used int
}

// take counts one use, and returns how long to wait if that was one too many.
func (w *window) take(limit int, per time.Duration) time.Duration {
	now := time.Now()
	if !now.Before(w.ends) {
		*w = window{ends: now.Add(per)}
	}
	if w.used++; w.used > limit {
		return w.ends.Sub(now)
	}
	return 0
}
