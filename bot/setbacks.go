package bot

import (
	"cmp"
	"errors"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// setbacks are what has kept an errand from its end.
type setbacks struct {
	failures     int       // in a row, of a kind that may pass
	failingSince time.Time // in play time, when the first of those requests began

	obstacle  table.Obstacle // while the table is suspended
	refusals  int            // how often its channel has turned the bot away
	refusedAt time.Time      // in play time
}

// A channel that fails this often in a row, while others work, is suspended.
const maxFailures = 6

// backOff counts a failure, and returns when to try again.
func (r *runner) backOff(cause error) time.Time {
	r.failures++
	r.probing = false // by the next try, a refusal is no longer fresh news
	if _, request := errors.AsType[*discord.Error](cause); request {
		r.log.Warn("a request failed, and will be tried again", "table", r.id, "error", cause)
		r.schedule.pulse.doubt.Store(true)
		r.failingSince = cmp.Or(r.failingSince, r.began)
		if r.failures >= maxFailures && r.obstacle == "" && discord.KindOf(cause) == discord.Unsure {
			r.report("suspend a table", r.suspend(table.Outage))
		}
	}
	r.hope = faint // enough for a suspended table's retries, and too little to cut their waits short
	if wait := max(backoff(r.failures), retryAfter(cause)); wait > 0 {
		return r.clock.now().Play.Add(wait)
	}
	return time.Time{}
}

// makeUpTime gives the table back the time for which its requests were failing.
func (r *runner) makeUpTime() (err error) {
	if stalled := r.clock.now().Play.Sub(r.failingSince); !r.failingSince.IsZero() && stalled >= time.Second {
		_, err = r.step(r.id, table.Recheck{Stalled: stalled}, 0)
	}
	r.failingSince = time.Time{}
	return err
}

// backoff is the wait after so many failures in a row: none, then 1, 3, 7
// seconds and so on, up to five minutes.
func backoff(failures int) time.Duration {
	return min(time.Second<<min(max(failures-1, 0), 9)-time.Second, 5*time.Minute)
}

func retryAfter(err error) time.Duration {
	if e, ok := errors.AsType[*discord.Error](err); ok {
		return e.RetryAfter
	}
	return 0
}

// transient reports whether a request failed in a way that trying again may mend.
func transient(err error) bool {
	kind := discord.KindOf(err)
	return err != nil && (kind == discord.Unsure || kind == discord.Throttled || kind == discord.BadToken)
}

// refused suspends a table whose channel has turned the bot away.
func (r *runner) refused(t *store.Snapshot, refusal error) error {
	obstacle := table.Forbidden
	switch server, _ := r.store.Server(t.Guild); { // if that is unreadable, the refusal speaks for itself
	case !server.Removed.IsZero():
		obstacle = table.Removed
	case discord.KindOf(refusal) == discord.Gone:
		obstacle = table.Deleted
	case discord.KindOf(refusal) == discord.Locked, discord.KindOf(refusal) == discord.Archived:
		obstacle = table.Locked
	}
	return r.suspend(obstacle)
}

func (r *runner) suspend(obstacle table.Obstacle) error {
	if _, err := r.step(r.id, table.Suspend{Obstacle: obstacle, Unnoticed: !r.probing}, 0); err != nil {
		return err
	}
	if obstacle != r.obstacle {
		r.log.Warn("a table's channel is out of reach", "table", r.id, "obstacle", obstacle, "cure", obstacle.Describe())
	}
	r.obstacle, r.refusals, r.refusedAt, r.hope = obstacle, r.refusals+1, r.clock.now().Play, hopeless
	return nil
}

// A hope is a sign that a suspended table's channel is back in reach.
type hope int

const (
	hopeless hope = iota
	faint         // something as frequent as a post, so knocks for it are spaced out
	likely
	seen // the channel itself, which outweighs the news of its deletion
)

// tryAgain has a suspended table knock at a channel that is known to exist.
func (e *errand) tryAgain() { e.hope = seen }

// knock has a table try its channel again, if it is suspended or about to be.
func (b *Bot) knock(id uint64, exists bool) {
	if exists {
		b.raiseHope(id, seen)
	} else {
		b.raiseHope(id, likely)
	}
}

func (b *Bot) raiseHope(id uint64, h hope) {
	if b.errands.with(id, func(*errand) {}) {
		b.hurry(id, func(e *errand) { e.hope = max(e.hope, h) })
	}
}

// nextKnock returns when a suspended table next tries its channel. Unprompted,
// that is after an hour, and then at doubling intervals of up to a day.
func (r *runner) nextKnock(t *store.Snapshot, now time.Time) time.Time {
	if r.refusedAt.IsZero() {
		r.refusedAt = now
	}
	switch {
	case r.obstacle == table.Deleted && r.hope < seen:
		return never()
	case r.hope >= likely, r.failures > 0:
		return now
	case r.hope == faint:
		return r.refusedAt.Add(backoff(r.refusals))
	case r.obstacle == table.Removed && t.Live():
		return never() // the server's return will bring a visit
	}
	return r.refusedAt.Add(min(time.Hour<<min(max(r.refusals-1, 0), 5), 24*time.Hour))
}

// A closed table gives up its last words after this many refusals.
const lastKnock = 20

// waitForAccess rests a suspended table until its next knock or due time.
func (r *runner) waitForAccess(t *store.Snapshot, item *store.Item, now time.Time) error {
	if !t.Live() && (r.obstacle == table.Deleted || r.refusals >= lastKnock) {
		return r.drop(item)
	}
	// The decision will be asked for anew, so no earlier post can count.
	r.newest, r.parked, r.probing = 0, nil, false
	until := r.nextKnock(t, now)
	if !t.Due.IsZero() {
		until = earlier(until, t.Due)
	}
	return rest{until}
}
