package simulation

import (
	"slices"
	"strconv"
	"strings"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/table"
)

// turns is the oracle's own account of one game at a custom table, over all of its chapters.
type turns struct {
	company []string // in order
	opening bool     // the game has just started
	up      string   // whose turn it is
	round   int
	between bool            // the next round waits for the host
	in      map[string]bool // who has a part in the round

	clocks map[string]*personalClock
	claims []*claimed
	texts  []*lodged

	mayPing  map[string]bool
	messages int // that the round may still cost

	prod                     string // the id of the last one
	done, oldDone, nextRound button
}

func newTurns() turns {
	return turns{in: map[string]bool{}, clocks: map[string]*personalClock{}, mayPing: map[string]bool{}}
}

func (at *watch) awaits(user string) bool { return at.live() && at.table.Awaits(user) }

func (at *watch) switched(name string) bool { return at.asked[name] == "true" }

// followCustom checks a custom table's new entries against what people did, and works out who is awaited.
func (w *world) followCustom(at *watch, entries []table.Entry) {
	at.readAnswers()
	for _, e := range entries {
		if e.Event == "" {
			w.tally.add("custom: " + at.mode + ", " + strings.Fields(string(e.Move))[0])
			w.followCustomMove(at, e)
		} else {
			w.followCustomEvent(at, e)
		}
	}
	at.opening = false
	w.checkNothingLost(at)
	w.followClocks(at)
	if at.calm < recovery {
		at.messages = noBudget
	}
}

func (w *world) followCustomMove(at *watch, e table.Entry) {
	move, next := string(e.Move), ""
	switch move {
	case "done":
		next = w.matchDone(at, e.User).next
	case "submit":
		w.matchSubmission(at, e)
	case "miss":
		w.judgeMiss(at, e.User)
	case "away":
		if c := at.clocks[e.User]; c != nil && !c.absent && !w.absenceOf(at, e.User, false).covers(w.botsWall()) && at.calm >= recovery {
			w.fail("absences", "%s went on without %s, who is not away", at.channel, e.User)
		}
	case "skip":
	default:
		w.matchRoll(at, e)
		at.messages++
		return
	}
	switch {
	case at.mode == together:
		if move == "done" && at.in[e.User] {
			w.fail("no move doubled", "%s is in twice for round %d in %s", e.User, at.round, at.channel)
		}
		at.in[e.User] = true
		delete(at.clocks, e.User)
	case at.mode == inOrder && e.User != at.up:
		w.fail("turns in order", "%s has %q for %s in the turn of %s", at.channel, move, e.User, at.up)
	case move == "miss" && (at.mode == silence || at.switched("keep_waiting")):
		at.call(e.User)
		at.clocks[e.User].again = true
	case at.mode == silence:
		if c := at.clocks[e.User]; c != nil && move == "done" {
			c.restart()
		}
	case next != "":
		at.passTo(next)
	default:
		at.passTo(at.after(e.User))
	}
}

func (at *watch) after(user string) string {
	return at.company[(slices.Index(at.company, user)+1)%len(at.company)]
}

// call gives a person a whole clock, which starts with their prod.
func (at *watch) call(user string) {
	at.clocks[user], at.mayPing[user] = &personalClock{left: day}, true
}

// endTurn makes what was for the last turn or round worthless.
func (at *watch) endTurn() {
	at.claims = slices.DeleteFunc(at.claims, func(c *claimed) bool { return c.in == nil })
	if at.done.id != "" {
		at.done, at.oldDone = button{}, at.done
	}
	clear(at.clocks)
}

func (at *watch) passTo(user string) {
	at.endTurn()
	at.up = user
	at.call(user)
}

func (at *watch) beginRound() {
	at.round, at.between = at.round+1, false
	for _, user := range at.company {
		at.call(user)
	}
}

func (w *world) followCustomEvent(at *watch, e table.Entry) {
	if e.Event != "seal" && e.Event != "next" {
		at.messages += 2 // its news, and a prod
	}
	switch e.Event {
	case "start":
		at.turns = newTurns()
		at.opening, at.messages = true, noBudget
	case "setup":
		at.company = nil // everyone joins each chapter
	case "join":
		at.welcome(e.User)
	case "leave":
		at.handOn(e.User, "")
	case "replace":
		old, heir, _ := strings.Cut(e.Detail, ">")
		at.handOn(old, heir)
	case "order":
		at.company = append([]string{at.first}, slices.DeleteFunc(at.company, func(user string) bool { return user == at.first })...)
	case "seal":
		at.in[e.User] = true
		delete(at.clocks, e.User)
	case "round":
		w.closeRound(at, e)
	case "next":
		at.beginRound()
	case "skip":
		at.mayPing[e.Detail] = true
	case "return":
		at.mayPing[e.User] = true
	case "chapter":
		w.tally.add("custom: chapters closed")
	case "extend":
		w.extendClocks(at, e.Detail)
		at.mayPingAll()
	case "pause", "suspend", "move", "resume", "unsuspend":
		at.reopenClocks()
		at.mayPingAll()
	}
}

func (at *watch) mayPingAll() {
	for _, user := range at.company {
		at.mayPing[user] = at.mayPing[user] || !at.in[user] && (at.mode != inOrder || user == at.up)
	}
}

// welcome takes in someone who joins, or who is there as a chapter begins.
func (at *watch) welcome(user string) {
	at.company = append(at.company, user)
	switch {
	case !at.opening:
	case at.mode != inOrder:
		at.round = 1
		at.call(user)
	case at.up == "":
		at.passTo(user)
	}
}

// handOn gives a person's place to an heir, or closes it up.
func (at *watch) handOn(user, heir string) {
	i := slices.Index(at.company, user)
	if i < 0 {
		return // at the sign-up
	}
	next := heir
	if heir == "" {
		next = at.after(user)
		at.company = slices.Delete(at.company, i, i+1)
	} else {
		at.company[i] = heir
	}
	delete(at.in, user)
	delete(at.clocks, user)
	at.withdraw(user)
	switch {
	case at.mode == inOrder && at.up == user:
		at.passTo(next)
	case at.mode != inOrder && heir != "" && !at.between:
		at.call(heir)
	}
}

func (w *world) closeRound(at *watch, e table.Entry) {
	w.tally.add("custom: rounds")
	if e.Detail != strconv.Itoa(at.round) || at.between {
		w.fail("turns in order", "%s closed round %s in round %d", at.channel, e.Detail, at.round)
	}
	if i := slices.IndexFunc(at.company, func(user string) bool { return !at.in[user] }); i >= 0 {
		w.fail("turns in order", "round %d in %s closed with no word of %s", at.round, at.channel, at.company[i])
	}
	w.checkRevealed(at)
	if at.messages < noBudget/2 {
		w.tally.add("custom: rounds held to their budget")
	}
	clear(at.in)
	at.endTurn()
	at.between, at.messages = true, roundBudget
	if !at.switched("host_rounds") {
		at.beginRound()
	}
}

// A round may cost so many new messages, beside revealed text and what its people bring about.
// A fault may bring any number, and lifts the budget for that round.
const (
	roundBudget = 3
	noBudget    = 1 << 20
)

// checkCustomMessage checks a new public message at a custom table.
func (w *world) checkCustomMessage(at *watch, m standin.Message) {
	revealing := w.checkToldOnce(at, m)
	if !revealing {
		at.messages--
	}
	if at.mode == together && at.round > 0 && at.live() && at.messages < 0 {
		w.fail("a round's budget", "round %d in %s has cost too many messages, the last being:\n%s", at.round, at.channel, m.Content)
	}
	deadlines := readDeadlines(m.Content)
	w.checkCustomPings(at, m, deadlines)
	w.noteDeadlines(at, m, deadlines, true)
	for _, row := range m.Rows {
		b := button{channel: m.Channel, message: m.ID, id: row.Components[0].CustomID}
		switch label := row.Components[0].Label; {
		case label == "Next round":
			at.nextRound = b
		case (label == "Done" || label == "Still here") && len(deadlines) > 0 && b.id != at.oldDone.id:
			at.done = b
		}
	}
}
