package simulation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

const longestHold = 7 * day

// An absence is what someone has asked for, as far as one table should heed it.
type absence struct {
	from, until time.Time
	hold        bool
}

func (a absence) covers(t time.Time) bool { return !t.Before(a.from) && t.Before(a.until) }

// A count is the least and the most that some time can come to, since faults leave the oracle in doubt.
type count struct{ least, most time.Duration }

// A holder is one person in one game.
type holder struct {
	game int
	user string
}

func (w *world) absenceOf(at *watch, user string, contender bool) absence {
	settings, err := w.Store.Settings(at.server, user)
	w.Must(err)
	saved, err := w.Store.Moment()
	w.Must(err)
	settings = settings.At(saved)
	return absence{settings.AwayFrom, settings.AwayUntil, settings.Hold && (contender || !at.game.Info().Show)}
}

// changeAbsence has someone go away, book that, or come back.
func (w *world) changeAbsence(at *watch) {
	user := pick(w, w.people)
	if at.turn.user != "" && !w.oneIn(3) {
		user = at.turn.user
	}
	away := pick(w, []string{"2h", "2 days", "9 days", "off"})
	if w.oneIn(2) {
		from := w.botsWall().Add(pick(w, []time.Duration{time.Hour, 15 * time.Hour, 3 * day}))
		away = fmt.Sprintf("<t:%d> to <t:%d>", from.Unix(), from.Add(pick(w, []time.Duration{2 * time.Hour, 2 * day, 9 * day})).Unix())
		w.tally.add("people: book an absence")
	}
	w.doAboutAbsence(at, user, "game settings", standin.Args{"away": away, "hold": strconv.FormatBool(!w.oneIn(3))})
}

func (w *world) doAboutAbsence(at *watch, user, name string, args standin.Args) {
	for _, other := range w.tables {
		if other.server == at.server && other.turn.user == user {
			other.turn.replanned = true
			other.turn.causes++ // the deadline may move, if only by seconds
		}
	}
	w.do(at, user, name, args)
}

// steady reports whether the awaited person's clock is sure to be running, and the table to act on time.
func (at *watch) steady() bool {
	pencilled := slices.ContainsFunc(at.attempts, func(a *attempt) bool { return a.likely != "" })
	return at.calm >= recovery && !pencilled && !at.held() && !at.turn.shown.IsZero()
}

// passTurn shares a stretch of time between the awaited person's own clock and the waiting for them.
func (w *world) passTurn(at *watch, d time.Duration) {
	t, now := &at.turn, w.botsWall()
	if t.user == "" || !t.started || !w.playable() || at.shut || at.held() {
		return
	}
	c, a := w.calendarOf(at, t.user), w.absenceOf(at, t.user, t.contender)
	counted, waited := c.counted(now, d), at.waited[holder{t.game, t.user}]
	var away time.Duration
	if from := slices.MaxFunc([]time.Time{now, a.from}, time.Time.Compare); a.hold && a.until.After(from) && from.Before(now.Add(d)) {
		away, t.absent = c.counted(from, min(a.until.Sub(from), now.Add(d).Sub(from))), true
	}
	switch {
	case at.steady() && w.fair():
		counted -= away
		waited.least, waited.most, t.used.least = waited.least+away, waited.most+away, t.used.least+counted
	case t.absent:
		waited.most += counted
	}
	t.left, t.used.most = t.left-counted, t.used.most+counted
	at.waited[holder{t.game, t.user}] = waited
}

// extendTurn notes a host's extension, and returns how much of it is sure to be on the person's own clock.
func (at *watch) extendTurn(d time.Duration) time.Duration {
	t := &at.turn
	t.extended, t.fixed = true, t.fixed || d < 0
	t.reminders++
	if !t.absent {
		return d
	}
	// It may have gone to the waiting instead.
	waited := at.waited[holder{t.game, t.user}]
	waited.most -= min(d, 0)
	at.waited[holder{t.game, t.user}] = waited
	return min(d, 0)
}

// judgeAbsence judges a move by the dice, or a shelving, that only its person's absence explains.
func (w *world) judgeAbsence(at *watch, e table.Entry, moved bool) {
	t := at.turn
	if e.Event == "leave" || at.calm < recovery || e.Event == "shelve" && strings.Contains(e.Lines[0], "has left") {
		return
	}
	a := w.absenceOf(at, e.User, e.Event == "shelve")
	if most := at.waited[holder{t.game, e.User}].most; a.hold && most < longestHold {
		w.fail("absences", "%s did not wait for %s, who had used at most %v", at.channel, e.User, most)
	}
	if moved || e.User != t.user || t.replanned || !at.steady() {
		return
	}
	if w.botsWall().Before(t.shown) {
		w.fail("deadline shown", "the absence of %s ended their turn in %s before %v, the deadline last shown", e.User, at.channel, t.shown)
	}
	if a.hold {
		w.tally.add("turns ended as the waiting ran out")
	} else {
		w.tally.add("turns ended as a booked absence began")
	}
}

// forecast works out when a turn ends, for someone with so much time left and so much waiting to be had.
func (a absence) forecast(c calendar, now time.Time, left, credit time.Duration) time.Time {
	due, from := c.deadline(now, left), slices.MaxFunc([]time.Time{now, a.from}, time.Time.Compare)
	switch {
	case from.After(due):
		return due
	case !a.hold || credit <= 0:
		return from
	case a.until.After(c.deadline(from, credit)):
		return c.deadline(from, credit)
	case from.After(now): // the clock has run by then, and keeps what quiet hours added to it
		left = c.counted(from, due.Sub(from))
	}
	return c.deadline(a.until, left)
}

// checkAbsentProd judges the deadline of someone who has an absence ahead, and reports whether they have.
func (w *world) checkAbsentProd(at *watch, deadline time.Time) bool {
	t, now := &at.turn, w.botsWall()
	a, c, waited := w.absenceOf(at, t.user, t.contender), w.calendarOf(at, t.user), at.waited[holder{t.game, t.user}]
	t.replanned = false
	if !a.until.After(now) {
		return false
	}
	t.absent = t.absent || a.hold
	// Quiet hours may have added to either clock already, so only a turn's first prod is judged by them.
	first := t.fresh()
	if !at.keepsQuiet() || t.extended || !first && (c.from != c.to || t.quietChanges > 0) {
		return true
	}
	earliest, latest := a.forecast(c, now, t.left, longestHold-waited.most), a.forecast(c, now, t.left, longestHold-waited.least)
	// Only the least of their own time is known after the first prod, but that is nothing to one who outlasts the waiting.
	exact := first || a.hold && a.covers(now) && latest.Before(a.until)
	inDoubt := waited.least != waited.most && c.from != c.to // less time can then last longer
	if !inDoubt && (earliest.Sub(deadline) > time.Minute || exact && deadline.Sub(latest) > time.Minute) {
		w.fail("absences", "by %+v, %+v and %+v, the deadline in %s is from %v to %v, and %v was shown", a, c, waited, at.channel, earliest, latest, deadline.UTC())
	}
	w.tally.add("deadlines worked out with an absence")
	return true
}

// checkAbsencesBegun demands that a table be waiting on nobody who is away and has not asked for that.
func (w *world) checkAbsencesBegun(at *watch) {
	if !at.steady() || at.table.Match == nil {
		return
	}
	check := func(user string, contender bool) {
		if a := w.absenceOf(at, user, contender); a.covers(w.botsWall()) && a.covers(w.botsWall().Add(-time.Second)) && !a.hold {
			w.fail("absences", "%s has been away since %v, and %s has not acted on that", user, a.from, at.channel)
		}
	}
	check(at.turn.user, at.turn.contender)
	if at.game.Info().Show {
		check(at.table.Match.Seats[games.Contender].User, true)
	}
}
