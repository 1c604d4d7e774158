package delivery

import (
	"cmp"
	"errors"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// failures are what has kept a job from its end. Their times are play times, unless they say otherwise.
type failures struct {
	streak       int       // how many in a row, of a kind that may pass
	failingSince time.Time // when the first of those requests began

	unsure uint64    // the last item of the outbox that was sent and got no answer
	worded time.Time // when it was worded, on the wall

	obstacle  table.Obstacle // while the table is suspended
	refusals  int            // how often its channel has turned the bot away
	refusedAt time.Time
}

// A channel that fails this often in a row, while others work, is suspended.
const maxFailures = 6

// backOff counts a failure of the round that began at a time, and returns when to try again.
func (w *worker) backOff(cause error, began time.Time) time.Time {
	w.streak++
	w.accessChanged = false // by the next try, that is no longer recent
	if _, request := errors.AsType[*discord.Error](cause); request {
		w.Log.Warn("a request failed, and will be tried again", "table", w.id, "error", cause)
		w.Clock.Doubt()
		w.failingSince = cmp.Or(w.failingSince, began)
		if w.streak >= maxFailures && w.obstacle == "" && discord.KindOf(cause) == discord.Unsure {
			w.Tables.Report("suspend a table", w.suspend(table.Outage))
		}
	}
	// A stronger hint would end this backoff, and with none a suspended table would wait an hour.
	w.hint = WeakHint
	if delay := Backoff(w.streak, cause); delay > 0 {
		return w.Clock.Now().Play.Add(delay)
	}
	return time.Time{}
}

// Backoff is the wait after so many failures in a row: none, then 1, 3, 7
// seconds and so on up to five minutes, or longer if Discord's answer asked for it.
func Backoff(failures int, cause error) time.Duration {
	delay := min(time.Second<<min(max(failures-1, 0), 9)-time.Second, 5*time.Minute)
	if e, ok := errors.AsType[*discord.Error](cause); ok {
		return max(delay, e.RetryAfter)
	}
	return delay
}

// EndBackoff has every table try again, once an outage has turned out to be the cause.
func (s *Service) EndBackoff() { s.jobs.endBackoff() }

// giveTimeBack returns to the table the time for which its requests were failing.
func (w *worker) giveTimeBack() error {
	since := w.failingSince
	w.failingSince = time.Time{}
	if stalled := w.Clock.Now().Play.Sub(since); !since.IsZero() && stalled >= time.Second {
		return w.step(table.Recheck{Stalled: stalled})
	}
	return nil
}

// Transient reports whether a request failed in a way that trying again may mend.
func Transient(err error) bool {
	kind := discord.KindOf(err)
	return err != nil && (kind == discord.Unsure || kind == discord.Throttled || kind == discord.BadToken)
}

// refused suspends a table whose channel has turned the bot away.
func (w *worker) refused(t tables.View, refusal error) error {
	server, _ := w.Store.Server(t.Guild) // if that is unreadable, the refusal alone names the obstacle
	switch kind := discord.KindOf(refusal); {
	case !server.Removed.IsZero():
		return w.suspend(table.Removed)
	case kind == discord.Gone:
		return w.suspend(table.Deleted)
	case kind == discord.Locked, kind == discord.Archived:
		return w.suspend(table.Locked)
	}
	return w.suspend(table.Forbidden)
}

func (w *worker) suspend(obstacle table.Obstacle) error {
	if err := w.step(table.Suspend{Obstacle: obstacle, Unnoticed: !w.accessChanged}); err != nil {
		return err
	}
	if obstacle != w.obstacle {
		w.Log.Warn("a table's channel is out of reach", "table", w.id, "obstacle", obstacle, "cure", obstacle.Describe())
	}
	w.obstacle, w.refusals, w.refusedAt, w.hint = obstacle, w.refusals+1, w.Clock.Now().Play, NoHint
	return nil
}

// A Hint is a sign that a suspended table's channel is back in reach.
type Hint int

// The hints, weakest first.
const (
	NoHint      Hint = iota
	WeakHint         // something as frequent as a post, so the tries for it are spaced out
	StrongHint       // worth a try at once
	ChannelSeen      // so it exists, even if it was said to be deleted
)

// Hint has a table try its channel again, if it is suspended or about to be.
func (s *Service) Hint(id uint64, hint Hint) {
	if _, ok := s.jobs.get(id); ok {
		s.SendNow(id, hint)
	}
}

// nextTry returns when a suspended table next tries its channel. With no hint,
// that is after an hour, and then at doubling intervals of up to a day.
func (w *worker) nextTry(t tables.View) time.Time {
	w.refusedAt = cmp.Or(w.refusedAt, t.Env.Now.Play)
	switch {
	case w.obstacle == table.Deleted && w.hint < ChannelSeen:
		return playclock.Never()
	case w.hint >= StrongHint, w.streak > 0:
		return t.Env.Now.Play
	case w.hint == WeakHint:
		return w.refusedAt.Add(Backoff(w.refusals, nil))
	case w.obstacle == table.Removed && t.Live():
		return playclock.Never() // the server's return will bring a visit
	}
	return w.refusedAt.Add(min(time.Hour<<min(max(w.refusals-1, 0), 5), 24*time.Hour))
}

// A closed table gives up its last messages after this many refusals.
const maxRefusals = 20

// waitForAccess has a suspended table wait until its next try or due time.
func (w *worker) waitForAccess(t tables.View, item *store.Item) error {
	if !t.Live() && (w.obstacle == table.Deleted || w.refusals >= maxRefusals) {
		return w.drop(item)
	}
	w.doneReading() // the decision will be asked for anew, so no earlier post can count
	return notYet{playclock.Earlier(w.nextTry(t), cmp.Or(t.Due, playclock.Never()))}
}
