package delivery

import (
	"math"

	"turnkeeper/games/table"
)

// A todo is what a job is to do, beside emptying the outbox and keeping time.
type todo struct {
	readTo uint64       // read history, unless the table has heard this message
	live   []table.Post // posts that wait for that, or for their prod
	missed bool         // events were lost in an outage, so history alone tells of its posts

	// The table's own cursor does not move past a pencilled post, so the pages after that are counted here.
	pagedTo uint64

	// After a start, history is searched for seeds before any post in it is played.
	findSeeds  bool
	searchedTo uint64

	doubtTo uint64 // the oldest new message in the outbox may have been sent, if its sequence is no higher

	accessChanged bool // just now, so a refusal is known to be new
	recheck       bool // see whether the deadline shown is still true
	urgent        bool // a person is waiting
	hint          Hint
}

// The values of readTo that are no message's id.
const (
	noHistory  = 0
	allHistory = math.MaxUint64
)

// Beyond this many, live posts that must wait are left to history.
const maxLive = 20

func (t *todo) add(more todo) {
	t.readTo = max(t.readTo, more.readTo)
	t.live = append(t.live, more.live...)
	if len(t.live) > maxLive {
		t.live, t.readTo = t.live[:maxLive], allHistory
	}
	t.findSeeds, t.searchedTo = t.findSeeds || more.findSeeds, max(t.searchedTo, more.searchedTo)
	t.missed = t.missed || more.missed
	t.accessChanged = t.accessChanged || more.accessChanged
	t.recheck = t.recheck || more.recheck
	t.doubtTo = max(t.doubtTo, more.doubtTo)
	t.urgent = t.urgent || more.urgent
	t.hint = max(t.hint, more.hint)
}

func (t *todo) unread() bool { return t.readTo != noHistory || len(t.live) > 0 }

func (t *todo) doneReading() {
	t.readTo, t.live, t.accessChanged, t.missed, t.pagedTo = noHistory, nil, false, false, 0
}
