package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A runner is an errand being run.
type runner struct {
	*Bot
	wants
	id       uint64
	ctx      context.Context
	failures int
}

// The ways in which a round ends an errand's run without having failed.
var (
	errNothingLeft = errors.New("nothing is left to do")
	errLater       = errors.New("the clocks are stopped")
)

// A resting error says that a table's channel is out of reach.
type resting struct{ obstacle table.Obstacle }

func (r resting) Error() string { return "suspended: " + string(r.obstacle) }

// A table that needs this many rounds in a row is left until the next sweep.
const maxRounds = 1000

// attend runs a table's errand, which the caller has claimed, as far as it will go.
func (b *Bot) attend(id uint64) {
	r := &runner{Bot: b, id: id}
	for range maxRounds {
		var urgent bool
		urgent, r.failures = b.errands.take(id, &r.wants)
		if r.ctx = b.ctx; !urgent {
			r.ctx = discord.Background(b.ctx)
		}
		err := r.round()
		if errors.Is(err, errNothingLeft) || errors.Is(err, errAside) || errors.Is(err, store.ErrNoTable) {
			if b.errands.finish(id) {
				return
			}
		} else if err != nil {
			r.putOff(err)
			return
		}
	}
	r.putOff(errLater)
}

// round does the one thing that the table needs most.
func (r *runner) round() (err error) {
	defer func() {
		if p := recover(); p != nil {
			r.setAside(r.id, fmt.Errorf("panic: %v\n%s", p, debug.Stack()))
			err = errAside
		}
	}()
	if r.stopping.Load() {
		return errLater
	}
	var t *store.Snapshot
	var w *world
	var item *store.Item
	if err := r.look(r.id, func(loaded *store.Snapshot, around *world) (err error) {
		t, w = loaded, around
		item, err = r.store.NextItem(r.id)
		return err
	}); err != nil {
		return err
	}
	if r.newest <= t.Heard {
		r.newest = 0
	}

	_, listening := t.Listening()
	switch due := !t.Due.IsZero() && !t.Due.After(w.Now.Play); {
	case listening && (r.newest != 0 || len(r.parked) > 0):
		return r.catchUp(t)
	case item != nil && (!t.Suspended() || r.knocking):
		return r.deliver(t, w, item)
	case due:
		return r.tick(t, w)
	case r.recheck && !r.clock.running():
		return errLater
	case r.recheck:
		_, err := r.step(r.id, table.Recheck{}, 0)
		r.recheck = err != nil
		return err
	case item != nil && !t.Live() && (t.Obstacle() == table.Deleted || r.failures >= lastKnock):
		return r.saved(r.store.Drop(r.id, item.Sequence))
	case item != nil:
		return resting{t.Obstacle()}
	}
	r.wants = wants{}
	return errNothingLeft
}

// tick lets time pass at the table. No deadline is enforced on someone whose
// move is in the channel's history, nor held open for someone who has gone.
func (r *runner) tick(t *store.Snapshot, w *world) error {
	var in table.Tick
	if decision, user := t.Overdue(w.Now); decision != 0 {
		r.newest = unknown
		if err := r.catchUp(t); err != nil {
			return err
		}
		var err error
		if in.Gone, err = r.discord.HasLeft(r.ctx, t.Guild, user); transient(err) {
			return err
		}
		in.Checked = decision
	}
	_, err := r.step(r.id, in, 0)
	return err
}

const (
	// A channel that fails this often in a row, while others work, is suspended.
	patience = 6
	// A closed table stops trying to deliver its last words after this many rests.
	lastKnock = 10
)

// putOff decides when an errand that could not finish is tried again.
func (r *runner) putOff(err error) {
	now := r.clock.now().Play
	if rest, ok := errors.AsType[resting](err); ok {
		r.newest, r.parked, r.knocking = 0, nil, rest.retries()
		r.errands.postpone(r.id, r.wants, func(e *errand) {
			if e.obstacle == "" {
				e.failures = 0
			}
			e.obstacle, e.triedAt, e.retryAt = rest.obstacle, now, rest.until(now, e.failures)
			e.failures++
		})
		return
	}

	failures := r.failures + 1
	if _, ours := errors.AsType[*discord.Error](err); ours {
		r.log.Warn("a request failed, and will be tried again", "table", r.id, "error", err)
		if discord.KindOf(err) != discord.Throttled {
			r.clock.stall(mute, true)
		}
		if failures == patience && discord.KindOf(err) == discord.Unsure {
			r.report("suspend a table", r.suspend(table.Outage))
			r.knocking = true
		}
	}
	r.errands.postpone(r.id, r.wants, func(e *errand) {
		e.obstacle, e.failures, e.retryAt = "", failures, now.Add(max(backoff(failures), retryAfter(err)))
	})
}

// retries reports whether access could come back without Discord saying so.
func (r resting) retries() bool { return r.obstacle != table.Deleted && r.obstacle != table.Removed }

// until returns when a suspended table next tries its channel unprompted: after
// an hour, then at doubling intervals of up to a day.
func (r resting) until(now time.Time, tries int) time.Time {
	if !r.retries() {
		return never()
	}
	return now.Add(min(time.Hour<<min(tries, 5), 24*time.Hour))
}

func (r *runner) suspend(obstacle table.Obstacle) error {
	r.knocking = false
	r.log.Warn("a table's channel is out of reach", "table", r.id, "obstacle", obstacle, "cure", obstacle.Describe())
	_, err := r.step(r.id, table.Suspend{Obstacle: obstacle, Unnoticed: !r.probing}, 0)
	return err
}

// backoff is the wait after so many failures in a row: until the next sweep,
// then about 1, 3, 7 seconds and so on, up to five minutes.
func backoff(failures int) time.Duration {
	return min(time.Second<<min(failures-1, 9)-time.Second+time.Millisecond, 5*time.Minute)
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
