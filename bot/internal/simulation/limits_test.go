package simulation

import (
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

const longestTurn = 12 * day

// stall has a contender keep posting, and never move.
func (w *world) stall(at *watch) {
	user := at.turn.user
	if at.turn.contender && !w.oneIn(4) {
		w.do(at, pick(w, w.people), "game join", standin.Args{"seat": "contender"})
	}
	for range 6 {
		if !at.turn.contender || at.turn.user != user {
			return
		}
		w.post(at, user, "lol")
		w.settle()
		w.wait(3 * day)
	}
}

// vanishFromQueue has someone queue for the stage and leave the server, and the host move the show along.
func (w *world) vanishFromQueue(at *watch) {
	if !at.turn.contender {
		return
	}
	w.do(at, pick(w, w.people), "game join", standin.Args{"seat": "contender"})
	if len(at.table.Queue) == 0 {
		return
	}
	w.leaveServer(at, at.table.Queue[0].User)
	in := w.hostCommand(at, "host skip", standin.Args{})
	w.settle()
	w.confirmSkip(at, in)
}

// limit notes the warning that a queue now limits a contender's turn.
func (t *turn) limit() {
	t.fixed, t.left = true, min(t.left, max(longestTurn-t.used.most, t.whole()/6))
}

// checkTurnLimit demands that a contender with others queued have no deadline past the limit.
func (w *world) checkTurnLimit(at *watch) {
	t, now := at.turn, w.botsWall()
	if !t.contender || len(at.table.Queue) == 0 || t.used.least < longestTurn/2 || !at.steady() || t.extended || at.proxied || t.quietChanges > 0 {
		return
	}
	c := w.calendarOf(at, t.user)
	if c.from != c.to || w.absenceOf(at, t.user, true).until.After(now) {
		return
	}
	if latest := c.deadline(now, max(longestTurn-t.used.least, t.whole()/6)); t.shown.Sub(latest) > time.Minute {
		w.fail("a turn's limit", "%s has had %v in %s with others queued, and has until %v", t.user, t.used.least, at.channel, t.shown)
	}
}

// checkOpenings demands that a new table come under its server's pause, and that a new contender be on the server.
func (w *world) checkOpenings(at *watch, entries []table.Entry) {
	has := func(events ...string) bool {
		return slices.ContainsFunc(entries, func(e table.Entry) bool { return slices.Contains(events, e.Event) })
	}
	if has("open", "rematch") {
		server, err := w.Store.Server(at.server)
		w.Must(err)
		if server.Pause != nil && !has("pause") {
			w.fail("the server's pause", "%s opened, and is not paused", at.channel)
		}
	}
	if has("setup", "unshelve") && at.game.Info().Show && at.state != nil && at.calm >= recovery {
		user := at.table.Match.Seats[games.Contender].User
		if !slices.ContainsFunc(w.Members(at.server), func(m standin.Member) bool { return m.User == user }) {
			w.fail("pings", "%s was called to the stage in %s, and has left the server", user, at.channel)
		}
	}
	for _, e := range entries {
		if e.Event == "leave" && e.User != at.turn.user && strings.Contains(e.Lines[0], "the server") {
			w.tally.add("queued contenders found to have left")
		}
	}
}

// confirmSkip has the host say yes if they were asked, perhaps twice or too late.
func (w *world) confirmSkip(at *watch, in *standin.Interaction) {
	if in == nil || len(in.Messages()) == 0 || len(in.Messages()[0].Rows) == 0 {
		return
	}
	question, asked := in.Messages()[0], at.turn.user
	if w.oneIn(4) {
		w.takeTurn(at)
	}
	before := at.skips
	for range 1 + w.rand.IntN(2) {
		if w.interactive() {
			_, _ = w.Click(w.host, question.Channel, question.ID, question.Rows[0].Components[0].CustomID) // where Discord would let them
			w.note("the host confirms a skip of %s", asked)
		}
	}
	w.settle()
	w.tally.add("people: confirm a skip")
	if skipped := at.skips[len(before):]; len(skipped) > 1 || len(skipped) == 1 && !strings.Contains(w.withMentions(question.Content), skipped[0]) {
		w.fail("skips", "%s skipped %v, after asking:\n%s", at.channel, skipped, question.Content)
	}
}
