package simulation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
)

// A personalClock is the oracle's account of one person's time at a custom table.
// Where it cannot know, it takes the reading that is easier on the bot.
type personalClock struct {
	started   bool          // a prod is out
	left      time.Duration // the least that they are still owed
	sincePost time.Duration // likewise, for a post that the bot may not have read yet
	parked    bool          // no longer awaited, perhaps for an absence
	expired   bool          // in a round that is still open
	again     bool          // it follows a miss, at a table that goes on waiting

	shown     time.Time // zero while the oracle cannot know what was last shown
	shownSkew time.Duration
	settings  string // their calendar and absence, when last seen
	moved     bool   // by an edit, which a fault may drop
	absent    bool   // at any time on this clock
}

func (c *personalClock) run(d time.Duration) { c.left, c.sincePost = c.left-d, c.sincePost-d }

func (c *personalClock) restart() { c.left, c.shown, c.moved = max(c.left, day), time.Time{}, true }

// follows reports whether this clock came after a prod in the same instant, which shows the
// deadline that was about to be missed. The miss is still owed a prod of its own.
func (c *personalClock) follows(deadline, now time.Time) bool {
	return c.again && !c.started && !deadline.After(now)
}

func (w *world) passClocks(at *watch, d time.Duration) {
	if !w.Running() {
		return
	}
	for user, c := range at.clocks {
		a := w.absenceOf(at, user, false)
		c.absent = c.absent || a.until.After(w.botsWall()) && !a.from.After(w.botsWall().Add(d))
		if c.started && w.playable() && !at.shut && !at.held() {
			c.run(w.calendarOf(at, user).counted(w.botsWall(), d))
		}
	}
}

func (w *world) extendClocks(at *watch, detail string) {
	d, err := time.ParseDuration(detail)
	w.Must(err)
	for _, c := range at.clocks {
		if c.expired || c.parked {
			continue
		}
		c.shown, c.moved = time.Time{}, true
		c.sincePost += min(d, 0)
		if d < 0 || !c.absent { // or it may have gone to the waiting
			c.left += d
		}
	}
}

// reopenClocks notes that people will be asked anew, and that their unread posts no longer count.
func (at *watch) reopenClocks() {
	for _, c := range at.clocks {
		c.shown, c.sincePost = time.Time{}, 0
	}
	for _, c := range at.claims {
		c.binding = false
	}
}

// followClocks notes who has come under a shared prod or gone from it, which the record does not tell.
func (w *world) followClocks(at *watch) {
	if !at.live() {
		at.turns = newTurns()
		return
	}
	for _, user := range at.company {
		c, a := at.clocks[user], w.absenceOf(at, user, false)
		if (c == nil || c.parked) && at.awaits(user) {
			c = at.addClock(user)
		}
		if c == nil {
			continue
		}
		c.absent = c.absent || a.covers(w.botsWall())
		if settings := fmt.Sprint(w.calendarOf(at, user), a); settings != c.settings {
			if c.settings != "" {
				c.shown, c.moved = time.Time{}, true
			}
			c.settings = settings
		}
		if c.moved && at.calm < recovery {
			c.shown = time.Time{}
		}
		switch {
		case at.awaits(user) || c.expired:
		case c.absent && at.mode == together: // the record will say whether it was the deadline
			c.shown, c.parked = time.Time{}, true
		case c.absent:
			delete(at.clocks, user)
		case at.mode == together:
			w.judgeMiss(at, user)
			c.expired = true
		default:
			w.fail("turns in order", "%s is not waiting on %s", at.channel, user)
		}
	}
}

// addClock is for someone who joins a prod that is up, or comes back to it.
func (at *watch) addClock(user string) *personalClock {
	c := &personalClock{started: true, moved: true, left: day}
	if at.mode == together {
		c.left = 0
	}
	for other, theirs := range at.clocks {
		if at.awaits(other) && !theirs.parked && at.mode == together {
			c.left = max(c.left, theirs.left)
		}
	}
	at.clocks[user], at.mayPing[user] = c, at.mayPing[user] || len(at.clocks) == 0
	return c
}

func (w *world) judgeMiss(at *watch, user string) {
	c := at.clocks[user]
	switch {
	case c != nil && c.expired:
		return // it was judged when it fell
	case c == nil || !c.started:
		w.fail("full time", "%s was timed out in %s without having been prodded", user, at.channel)
	case c.left > rounding:
		w.fail("full time", "%s was timed out in %s with %v still owed", user, at.channel, c.left)
	case c.sincePost > 0:
		w.fail("no move lost", "%s was timed out in %s with %v still owed for a post", user, at.channel, c.sincePost)
	case slices.ContainsFunc(at.claims, func(c *claimed) bool { return c.binding && c.user == user }):
		w.fail("no move lost", "%s posted done in %s in time, and was timed out", user, at.channel)
	case w.botsWall().Before(c.shown) && w.Now().Add(c.shownSkew).Before(c.shown):
		w.fail("deadline shown", "%s was timed out in %s before %v, the deadline last shown", user, at.channel, c.shown)
	}
	w.tally.add("custom: deadlines enforced")
}

var (
	ownDeadline    = regexp.MustCompile(`(?s)<@(\d+)>, your turn: .*?⏳ The deadline is <t:(\d+):f>`)
	sharedDeadline = regexp.MustCompile(`⏳ Until <t:(\d+):f>(.*)`)
	mentions       = regexp.MustCompile(`<@(\d+)>`)
)

// readDeadlines returns whom a custom table's prod awaits, and until when.
func readDeadlines(content string) map[string]time.Time {
	deadlines := map[string]time.Time{}
	add := func(user, stamp string) {
		seconds, _ := strconv.ParseInt(stamp, 10, 64) // the patterns have only digits there
		deadlines[user] = time.Unix(seconds, 0)
	}
	if found := ownDeadline.FindStringSubmatch(content); found != nil {
		add(found[1], found[2])
	}
	for _, line := range sharedDeadline.FindAllStringSubmatch(content, -1) {
		for _, user := range mentions.FindAllStringSubmatch(line[2], -1) {
			add(user[1], line[1])
		}
	}
	return deadlines
}

// noteDeadlines takes note of a prod or its edit. A person's first must give exactly their whole time.
func (w *world) noteDeadlines(at *watch, m standin.Message, deadlines map[string]time.Time, isNew bool) {
	if isNew && len(deadlines) > 0 {
		at.prod = m.ID
	}
	for user, deadline := range deadlines {
		c := at.clocks[user]
		if c == nil || c.expired || m.ID != at.prod || !isNew && !c.started || c.follows(deadline, w.botsWall()) {
			continue // it was overtaken on its way
		}
		if !c.started && !c.moved && at.calm >= recovery && len(at.untold) == 0 && !w.absenceOf(at, user, false).until.After(w.botsWall()) {
			w.tally.add("custom: deadlines worked out")
			if want := w.calendarOf(at, user).deadline(w.botsWall(), day); want.Sub(deadline).Abs() >= time.Second {
				w.fail("calendar", "the deadline of %s in %s is %v, and %v was shown", user, at.channel, want, deadline.UTC())
			}
		}
		c.started, c.shown, c.shownSkew = true, deadline, time.Duration(w.skew.Load())
		if c.moved && at.calm < recovery {
			c.shown = time.Time{}
		}
	}
}

func (w *world) checkClocksOverdue(at *watch) {
	for user, c := range at.clocks {
		if !c.expired && !c.shown.IsZero() && !at.held() && at.calm > recovery && w.botsWall().Sub(c.shown) > recovery {
			w.fail("deadlines are kept", "the deadline of %s in %s was %v, and nothing has happened", user, at.channel, c.shown)
		}
	}
}

// checkCustomProgress demands that a table at peace await those whom it should, and have prodded them.
func (w *world) checkCustomProgress(at *watch) {
	if at.held() {
		return
	}
	for _, user := range at.company {
		switch c, a := at.clocks[user], w.absenceOf(at, user, false); {
		case at.awaits(user) && (at.in[user] || at.between || at.mode == inOrder && user != at.up):
			w.fail("turns in order", "%s is waiting on %s", at.channel, user)
		case at.awaits(user) && !c.started:
			w.fail("progress", "%s is waiting on %s, who has not been prodded", at.channel, user)
		case at.mode == silence && !at.awaits(user) && !a.covers(w.botsWall()) && !a.covers(w.botsWall().Add(-rounding)):
			w.fail("progress", "%s has no clock for %s, who is not away", at.channel, user)
		}
	}
	clear(at.mayPing)
}

var callsHost = regexp.MustCompile(`deadlines in a row go by|begin the next round when|for a week`)

func (w *world) checkCustomPings(at *watch, m standin.Message, deadlines map[string]time.Time) {
	lastCall := strings.Contains(m.Content, "Last call")
	meant := func(user string) bool {
		_, named := deadlines[user]
		switch {
		case user == w.host:
			return callsHost.MatchString(m.Content)
		case named:
			return at.mayPing[user] || lastCall && at.mode != silence && (!at.in[user] || at.calm < recovery)
		}
		return strings.Contains(m.Content, "press **Resume**")
	}
	if m.Pinged.Everyone || len(m.Pinged.Roles) > 0 || slices.ContainsFunc(m.Pinged.Users, func(user string) bool { return !meant(user) }) {
		w.fail("pings", "this pinged %+v:\n%s", m.Pinged, m.Content)
	}
	for user, deadline := range deadlines {
		member := slices.ContainsFunc(w.Members(at.server), func(m standin.Member) bool { return m.User == user })
		if c := at.clocks[user]; c != nil && !c.started && !c.follows(deadline, w.botsWall()) && member && len(at.untold) == 0 && at.calm >= recovery && !slices.Contains(m.Pinged.Users, user) {
			w.fail("pings", "this did not ping %s:\n%s", user, m.Content)
		}
	}
}
