package simulation

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
)

// A calendar is the oracle's own. It takes the stored settings as given, and then reads
// the clock on the wall minute by minute, where the bot leaps from edge to edge.
type calendar struct {
	daysOff     []string
	server, own *time.Location
	from, to    string // of the quiet hours, as 15:04
}

func (w *world) calendarOf(at *watch, user string) calendar {
	settings, err := w.Store.Settings(at.server, user)
	w.Must(err)
	server, err := w.Store.Server(at.server)
	w.Must(err)
	c := calendar{daysOff: at.table.Clocks.DaysOff.Names()}
	c.server, err = time.LoadLocation(server.Zone)
	w.Must(err)
	c.own, err = time.LoadLocation(cmp.Or(settings.Zone, server.Zone))
	w.Must(err)
	c.from, c.to = time.Time{}.Add(settings.Quiet.From).Format("15:04"), time.Time{}.Add(settings.Quiet.To).Format("15:04")
	return c
}

func (c calendar) off(t time.Time) bool {
	return slices.Contains(c.daysOff, t.In(c.server).Weekday().String())
}

func (c calendar) quiet(t time.Time) bool {
	clock := t.In(c.own).Format("15:04")
	if c.from <= c.to {
		return c.from <= clock && clock < c.to
	}
	return c.from <= clock || clock < c.to
}

func nextMinute(t time.Time) time.Time { return t.Truncate(time.Minute).Add(time.Minute) }

// counted returns how much of a stretch of time the table's clocks run for.
func (c calendar) counted(from time.Time, d time.Duration) (sum time.Duration) {
	if len(c.daysOff) == 0 {
		return d
	}
	for t, end := from, from.Add(d); t.Before(end); t = nextMinute(t) {
		if !c.off(t) {
			sum += min(nextMinute(t).Sub(t), end.Sub(t))
		}
	}
	return sum
}

func (c calendar) deadline(t time.Time, left time.Duration) time.Time {
	for left > 0 {
		stride := nextMinute(t).Sub(t)
		if !c.off(t) {
			stride = min(stride, left)
			left -= stride
		}
		t = t.Add(stride)
	}
	if !c.quiet(t) {
		return t
	}
	for c.quiet(t) {
		t = nextMinute(t)
	}
	return c.deadline(t, 2*time.Hour)
}

// Casablanca changes its clocks five weeks into a simulation, Havana at midnight, and Lord Howe by half an hour.
func (w *world) someZone() string {
	return pick(w, []string{"Africa/Casablanca", "America/New_York", "America/Havana", "Australia/Lord_Howe", "Asia/Kathmandu", "off"})
}

func (w *world) someDaysOff() string {
	return pick(w, []string{"", "", "sat sun", "fri-mon", "wed"})
}

// changeCalendar has someone change their quiet hours or their zone, or a host the server's.
func (w *world) changeCalendar(at *watch) {
	user := pick(w, w.people)
	if at.turn.user != "" && w.oneIn(2) {
		user = at.turn.user
	}
	name, args := "game settings", standin.Args{"quiet": pick(w, []string{"23:00-08:00", "8pm to 8am", "0:30-2:30", "9-17", "off"})}
	switch w.rand.IntN(5) {
	case 0:
		args = standin.Args{"timezone": w.someZone()}
	case 1:
		user, name, args = w.host, "host timezone", standin.Args{"zone": w.someZone()}
	}
	w.tally.add("people: change of calendar")
	for _, other := range w.tables {
		if other.server == at.server && (user == w.host || user == other.turn.user) {
			other.turn.quietChanges++
			other.turn.reminders++ // a deadline that moves may have another last call
		}
	}
	w.command(user, w.lobbies[at.server], name, args)
	w.settle()
}

// keepsQuiet reports whether the turn must go by its player's quiet hours as they stand. It takes up only
// three changes of them, and none until the bot has had the peace to look at the table again.
func (at *watch) keepsQuiet() bool { return at.turn.quietChanges <= 3 && at.calm >= recovery }

// checkCalendar judges a prod of the awaited person, before the oracle takes note of it.
func (w *world) checkCalendar(at *watch, m standin.Message, deadline time.Time) {
	t, now := &at.turn, w.botsWall()
	c := w.calendarOf(at, t.user)
	resumed := t.started && t.shown.IsZero()
	// By a clock that has been set back, a deadline can read earlier and yet leave more time.
	setBack := time.Duration(w.skew.Load()) < t.shownSkew
	later := deadline.After(t.shown) || setBack && c.counted(now, deadline.Sub(now)) > t.left
	slipped := !t.shown.IsZero() && later && !slices.Contains(m.Pinged.Users, t.user)
	if c.from != c.to && (resumed || slipped) {
		t.reminders++ // a stop has put it off past quiet hours, so it may have another last call
	}
	if w.checkAbsentProd(at, deadline) || !at.keepsQuiet() {
		return
	}
	switch want := c.deadline(now, t.left); {
	case m.Silent != c.quiet(now):
		w.fail("quiet hours", "by %+v this should have had silent: %t\n%s", c, c.quiet(now), m.Content)
	case m.Silent && strings.Contains(m.Content, "Last call"):
		w.fail("quiet hours", "by %+v it is no time for this:\n%s", c, m.Content)
	case c.quiet(deadline):
		w.fail("quiet hours", "by %+v, %v is no time for a deadline in %s", c, deadline, at.channel)
	case t.fresh() && want.Sub(deadline).Abs() >= time.Second:
		w.fail("calendar", "by %+v the deadline in %s is %v, and %v was shown", c, at.channel, want, deadline.UTC())
	case !t.started:
		w.tallyCalendar(c, now, want, t.left)
	}
	// What has been shown is owed, whatever becomes of the quiet hours.
	t.left = max(t.left, c.counted(now, deadline.Sub(now)))
}

func (w *world) tallyCalendar(c calendar, now, deadline time.Time, left time.Duration) {
	offset := func(t time.Time, zone *time.Location) string { return t.In(zone).Format("-0700") }
	counted := c.counted(now, deadline.Sub(now))
	if counted > left {
		w.tally.add("deadlines put off for quiet hours")
	}
	if counted < deadline.Sub(now) {
		w.tally.add("deadlines over days off")
	}
	if deadline.Sub(now) > left && (offset(now, c.own) != offset(deadline, c.own) || offset(now, c.server) != offset(deadline, c.server)) {
		w.tally.add("deadlines of either kind over a change of the clocks")
	}
}

// checkQuietTimeout demands that no deadline fall in its player's quiet hours.
func (w *world) checkQuietTimeout(at *watch) {
	if c := w.calendarOf(at, at.turn.user); at.turn.quietChanges <= 3 && c.quiet(w.botsWall()) {
		w.fail("quiet hours", "%s was timed out in %s, in spite of %+v", at.turn.user, at.channel, c)
	}
}
