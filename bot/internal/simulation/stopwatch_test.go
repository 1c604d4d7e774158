package simulation

import (
	"slices"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// A turn is the oracle's own account of the time that the awaited person has
// had. Where it cannot know, it takes the reading that is easier on the bot.
type turn struct {
	user      string
	game      int
	contender bool
	started   bool          // a prod is out
	left      time.Duration // the least that they are still owed

	prod      string        // the id of the last one
	shown     time.Time     // the deadline in the last prod; zero while another is owed
	shownSkew time.Duration // how wrong the bot's clock was then
	lastPost  time.Time     // a contender's

	used      count // of their own time
	extended  bool  // by a host, either way
	fixed     bool  // a post may no longer put the deadline off
	absent    bool  // the table may have waited for them
	replanned bool  // they may have changed their absence since the last prod

	pinged    bool
	causes    int // events that may each bring a prod
	reminders int // pings that time alone may still bring

	quietChanges int // at most, to their quiet hours or zone
}

func (t *turn) whole() time.Duration {
	if t.contender {
		return 4 * day
	}
	return day
}

// fresh reports whether the turn has yet to start, and is sure to have its whole time and no more.
func (t *turn) fresh() bool {
	return !t.started && t.left == t.whole() && t.lastPost.IsZero() && !t.extended
}

// posted restarts a contender's hours of silence, if the bot is sure to hear of it.
func (t *turn) posted(user string, now time.Time, heard bool) {
	if user != t.user || !t.contender {
		return
	}
	t.lastPost = now
	if t.reminders++; heard && !t.fixed {
		t.left = max(t.left, t.whole())
	}
}

// timedOut reports whether an entry is the enforcement of a deadline.
func (w *world) timedOut(at *watch, before []table.Entry, e table.Entry) bool {
	return at.imposed(before, e) && !w.absenceOf(at, e.User, false).covers(w.botsWall())
}

// imposed reports whether an entry is the dice, the shelf or a lost seat, with no command to explain it.
func (at *watch) imposed(before []table.Entry, e table.Entry) bool {
	if e.MadeBy() != "dice" && e.Event != "shelve" && e.Event != "leave" || e.User == at.leaving {
		return false
	}
	if e.Event == "leave" && e.User != at.turn.user {
		return false // it happened between games, and is logged with the next
	}
	if e.Event == "leave" && at.game.Info().Show && slices.ContainsFunc(before, func(e table.Entry) bool { return e.Event == "" || e.Event == "shelve" }) {
		return false // they were next in the queue
	}
	// The dice go on to the end of the turn for which they were called.
	if len(before) > 0 {
		last := before[len(before)-1]
		if last.Event == "random" || last.Event == "skip" && last.Detail == e.User || last.MadeBy() == "dice" && last.User == e.User {
			return false
		}
	}
	return true
}

// followTurn judges each deadline that was enforced, and works out whose turn it is now.
func (w *world) followTurn(at *watch, entries []table.Entry) {
	t := &at.turn
	var moved, reseated bool
	var extra time.Duration // granted since the last of those
	for i, e := range entries {
		switch {
		case w.timedOut(at, entries[:i], e):
			w.judgeTimeout(at, e, moved, extra)
		case at.imposed(entries[:i], e):
			w.judgeAbsence(at, e, moved)
		}
		t.causes++
		switch e.Event {
		case "", "shelve", "unshelve", "setup":
			t.left += extra
			moved, extra = true, 0
		case "replace", "leave":
			reseated = true
		case "extend":
			d, err := time.ParseDuration(e.Detail)
			w.Must(err)
			extra += at.extendTurn(d)
		case "limit":
			t.limit()
			w.tally.add("turns limited by a queue")
		case "unlimit":
			t.reminders++
		case "skip":
			at.skips = append(at.skips, e.Detail)
		case "pause", "suspend", "move":
			t.shown = time.Time{}
		}
	}

	var user string
	var decision games.Decision
	if at.table != nil && at.table.Wait != nil {
		user = at.table.Wait.User
		decision, _ = at.state.Decision()
	}
	switch {
	case user != t.user || moved && !decision.Continues:
		*t = turn{user: user, contender: at.game.Info().Show && decision.Seat == games.Contender, causes: t.causes + 1, reminders: 1}
		if t.left = t.whole(); t.contender {
			t.reminders++
		}
		at.buttons = nil
	case moved || reseated:
		// The turn goes on, unless it has begun afresh for the same person.
		t.left, t.pinged = min(t.left, t.whole()), true
		t.reminders++
	}
	t.left += extra
	if at.table != nil && at.table.Match != nil {
		t.game = at.table.Match.Number
	}
}

// The due index rounds up to this, so a table may act that late on the beginning or end of an absence.
const rounding = time.Millisecond

func (w *world) judgeTimeout(at *watch, e table.Entry, moved bool, extra time.Duration) {
	t := at.turn
	w.tally.add("deadlines enforced")
	switch {
	case moved && t.left+extra <= 0 && e.User == t.user:
		// A post that was found at the deadline made only the first step of the turn.
	case moved || e.User != t.user || !t.started:
		w.fail("full time", "%s was timed out in %s without having been prodded", e.User, at.channel)
	case t.left+extra > rounding:
		w.fail("full time", "%s was timed out in %s with %v still owed", e.User, at.channel, t.left+extra)
	case w.botsWall().Before(t.shown) && w.Now().Add(t.shownSkew).Before(t.shown):
		w.fail("deadline shown", "%s was timed out in %s before %v, the deadline last shown", e.User, at.channel, t.shown)
	default:
		w.checkQuietTimeout(at)
	}
}

// checkProd takes note of a prod, which must have a reason.
func (w *world) checkProd(at *watch, user string, deadline time.Time, pinged bool) {
	t := &at.turn
	if user != t.user {
		return // it was overtaken on its way
	}
	gone := !slices.ContainsFunc(w.Members(at.server), func(m standin.Member) bool { return m.User == user })
	switch {
	case !pinged && !t.shown.IsZero() && deadline.Sub(t.shown).Abs() > 30*time.Second: // a new deadline is news
	case t.causes > 0:
		t.causes--
	case gone: // no ping can reach them
	case pinged && t.reminders > 0:
		t.reminders--
	case pinged:
		w.fail("no prod doubled", "%s was pinged once too often in %s", user, at.channel)
	case !t.shown.IsZero() && t.lastPost.IsZero():
		w.fail("no prod doubled", "%s was told the same deadline again in %s", user, at.channel)
	}
	t.started, t.pinged = true, t.pinged || pinged || gone
	t.shown, t.shownSkew = deadline, time.Duration(w.skew.Load())
}

func (w *world) checkProdded(at *watch) {
	if t := at.turn; t.user != "" && !at.held() && (t.shown.IsZero() || !t.pinged && !t.contender) {
		w.fail("progress", "it is the turn of %s in %s, who has not been prodded", t.user, at.channel)
	}
}

// checkOverdue demands that the deadline last shown be kept, or another be shown.
func (w *world) checkOverdue(at *watch) {
	t := at.turn
	due := t.shown
	// A post that is heard only at the next alarm restarts the silence from there.
	if !t.lastPost.IsZero() && w.botsWall().After(due) {
		c := w.calendarOf(at, t.user)
		due = slices.MaxFunc([]time.Time{due, c.deadline(c.deadline(t.lastPost, t.whole()), t.whole())}, time.Time.Compare)
	}
	pencilled := slices.ContainsFunc(at.attempts, func(a *attempt) bool { return a.told && a.left > -recovery })
	if !t.shown.IsZero() && !at.held() && !pencilled && at.calm > recovery && w.botsWall().Sub(due) > recovery {
		w.fail("deadlines are kept", "the deadline of %s in %s was %v, and nothing has happened", t.user, at.channel, t.shown)
	}
}
