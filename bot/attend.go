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
	setbacks
	id       uint64
	ctx      context.Context
	began    time.Time    // this round, in play time
	caughtUp table.Moment // when this run last read history to its end
}

var errNothingLeft = errors.New("nothing is left to do")

// A rest lasts until a play time, or until something is added to the errand.
// With no time, it lasts until the clock runs.
type rest struct{ until time.Time }

func (rest) Error() string { return "nothing can be done just now" }

// A table that needs this many rounds in a row gives the others a second.
const maxRounds = 1000

// attend runs a table's errand, which the caller has claimed, as far as it will go.
func (b *Bot) attend(id uint64) {
	r := &runner{Bot: b, id: id}
	b.errands.with(id, func(e *errand) { r.setbacks = e.setbacks })
	for rounds := 1; ; rounds++ {
		r.takeWants()
		r.began = b.clock.now().Play
		err := r.round()
		if err == nil {
			err = r.makeUpTime()
		}
		if err == nil && rounds%maxRounds == 0 {
			err = rest{b.clock.now().Play.Add(time.Second)}
		}
		if err == nil {
			r.failures = 0
		} else if r.putDown(err) {
			return
		}
	}
}

// takeWants takes on what has been added. Unless a person is waiting, the run's
// requests give way to those for someone who is.
func (r *runner) takeWants() {
	if r.ctx = r.Bot.ctx; !r.errands.take(r.id, &r.wants) {
		r.ctx = discord.Background(r.Bot.ctx)
	}
}

// putDown ends the run, unless more has come for it to do.
func (r *runner) putDown(cause error) bool {
	if errors.Is(cause, errNothingLeft) || errors.Is(cause, errAside) || errors.Is(cause, store.ErrNoTable) {
		r.wants, r.setbacks = wants{}, setbacks{}
		return r.errands.finish(r.id)
	}
	pause, resting := errors.AsType[rest](cause)
	if resting {
		r.failures = 0
	} else {
		pause.until = r.backOff(cause)
	}
	return r.errands.postpone(r.id, r.wants, r.setbacks, pause.until)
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
		return rest{never()}
	}
	t, w, item, err := r.load()
	if err != nil {
		return err
	}
	r.obstacle = t.Obstacle()
	if r.arrivals.unvisited(t.Guild) {
		return r.visit(t.Guild, true) // before anything is said that would hide a restore
	}
	if r.newest <= t.Heard {
		r.newest, r.audit = 0, false
	}

	_, listening := t.Listening()
	due := !t.Due.IsZero() && !t.Due.After(w.Now.Play)
	switch {
	case r.audit || listening && r.unread():
		return r.catchUp(t, w.Now)
	case item != nil && (!t.Suspended() || !r.nextKnock(t, w.Now.Play).After(w.Now.Play)):
		return r.deliver(t, w, item)
	case (due || r.recheck) && !r.clock.running():
		return rest{}
	case due && listening && r.caughtUp.Play.Before(t.Due):
		// Nobody is chased, or played for, whose move is in the channel.
		r.newest = unknown
		return r.catchUp(t, w.Now)
	case due && listening:
		return r.tick(t, r.caughtUp)
	case due:
		return r.tick(t, w.Now)
	case r.recheck:
		_, err := r.step(r.id, table.Recheck{}, 0)
		r.recheck = err != nil
		return err
	case item != nil:
		return r.waitForAccess(t, item, w.Now.Play)
	}
	return errNothingLeft
}

// load reads the oldest item of the outbox, and only then the table. A snapshot
// from before the item would take its prod for one that is no longer needed.
func (r *runner) load() (t *store.Snapshot, w *world, item *store.Item, err error) {
	err = r.guard(r.id, func() (err error) {
		if item, err = r.store.NextItem(r.id); err != nil {
			return err
		}
		return r.look(r.id, func(loaded *store.Snapshot, around *world) error {
			t, w = loaded, around
			return nil
		})
	})
	return t, w, item, err
}

// tick lets time pass at the table, as far as the moment up to which it has heard.
func (r *runner) tick(t *store.Snapshot, heard table.Moment) error {
	var in table.Tick
	if decision, user := t.Overdue(heard); decision != 0 {
		// If Discord will not say, the dice play, and the next deadline asks again.
		in.Gone, _ = r.discord.HasLeft(r.ctx, t.Guild, user)
		in.Checked = decision
	}
	_, err := r.step(r.id, in, 0)
	return err
}
