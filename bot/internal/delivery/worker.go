package delivery

import (
	"context"
	"errors"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A worker runs one table's job.
type worker struct {
	*Service
	todo
	failures
	id       uint64
	caughtUp time.Time // in play time, when it last read history to its end
}

var errNothingLeft = errors.New("nothing is left to do")

// notYet stops a worker until a play time, or until something is added to the job.
type notYet struct{ until time.Time }

func (notYet) Error() string { return "nothing can be done just now" }

// A table that needs this many rounds in a row gives the others a second.
const maxRounds = 1000

// run runs a job that the caller has claimed, as far as it will go.
func (s *Service) run(id uint64) {
	defer s.Tables.Keep(id)()
	j, _ := s.jobs.get(id)
	w := &worker{Service: s, id: id, failures: j.failures}
	for rounds := 1; ; rounds++ {
		s.jobs.take(id, &w.todo)
		began := s.Clock.Now().Play
		err := w.guardedRound()
		if err == nil {
			w.streak = 0
			err = w.giveTimeBack()
		}
		if err == nil && rounds%maxRounds == 0 {
			err = notYet{began.Add(time.Second)}
		}
		if err != nil && w.stop(err, began) {
			return
		}
	}
}

// requests returns a context that puts them behind the others, unless someone is waiting.
func (w *worker) requests() context.Context {
	if w.urgent {
		return w.ctx
	}
	return discord.Background(w.ctx)
}

// stop ends the run, unless more has come for it to do.
func (w *worker) stop(cause error, began time.Time) bool {
	if errors.Is(cause, errNothingLeft) || errors.Is(cause, tables.ErrQuarantined) || errors.Is(cause, store.ErrNoTable) {
		w.todo, w.failures = todo{}, failures{}
		return w.jobs.finish(w.id)
	}
	pause, isWait := errors.AsType[notYet](cause)
	if isWait {
		w.streak = 0
	} else {
		pause.until = w.backOff(cause, began)
	}
	return w.jobs.postpone(w.id, w.todo, w.failures, pause.until)
}

// guardedRound quarantines a table that cannot be loaded or whose round panics,
// but not one whose request fails.
func (w *worker) guardedRound() (err error) {
	if w.stopping.Load() {
		return notYet{playclock.Never()}
	}
	fault := w.Tables.Guard(w.id, func() error {
		// The item comes first. A snapshot from before it would take its prod for an outdated one.
		item, fault := w.Store.NextItem(w.id)
		if fault != nil {
			return fault
		}
		return w.Tables.Look(w.id, func(t tables.View) error {
			err = w.round(t, item)
			return nil
		})
	})
	return errors.Join(fault, err)
}

// round does the one thing that the table needs most.
func (w *worker) round(t tables.View, item *store.Item) error {
	w.obstacle = t.Obstacle()
	if w.visits.awaitsFirst(t.Guild) {
		return w.visit(t.Guild) // before anything is said that would hide a restore
	}
	if w.readTo <= t.Heard {
		w.readTo, w.findSeeds, w.missed, w.pagedTo = noHistory, false, false, 0
	}
	now := t.Env.Now
	_, listening := t.Listening()
	due := !t.Due.IsZero() && !t.Due.After(now.Play)
	switch {
	case w.findSeeds || listening && w.unread():
		return w.catchUp(t)
	case item != nil && (!t.Suspended() || !w.nextTry(t).After(now.Play)):
		return w.send(t, item)
	case (due || w.recheck) && !w.Clock.Running():
		return notYet{}
	case due && listening && w.caughtUp.Before(t.Due):
		// Nobody is chased, or played for, whose move is in the channel.
		w.readTo = allHistory
		return w.catchUp(t)
	case due && listening:
		return w.tick(t, w.caughtUp)
	case due:
		return w.tick(t, now.Play)
	case w.recheck:
		err := w.step(table.Recheck{})
		w.recheck = err != nil
		return err
	case item != nil:
		return w.waitForAccess(t, item)
	}
	return errNothingLeft
}

// tick lets time pass at the table, as far as the play time up to which it has heard.
func (w *worker) tick(t tables.View, heard time.Time) error {
	if t.Calling != "" {
		return w.step(w.seek(w.requests(), t))
	}
	return w.step(t.TickAll(heard, func(user string) bool {
		// If Discord will not say, the deadline falls, and the next one asks again.
		gone, _ := w.Discord.HasLeft(w.requests(), t.Guild, user)
		return gone
	}))
}

func (w *worker) step(in table.Input) error {
	_, err := w.Tables.Step(w.id, in, 0)
	return err
}
