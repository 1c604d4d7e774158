package simulation

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// How long a table may take to be itself again: after a fault, and when nobody
// told the bot that its channel is back.
const (
	recovery    = 6 * time.Minute
	longestRest = 25 * time.Hour
)

// A watch is one table, and all that the oracle knows of it.
type watch struct {
	number int
	server string
	game   games.Game
	mode   string // of a custom table, and otherwise empty
	room
	next  room // where a host has asked to move it
	rooms int

	calm             time.Duration // since the last fault that could touch it
	blocked, deleted bool
	shut             bool // blocked, and the bot was told
	unheard          bool // the bot may have missed a change of access
	leaving          string

	asked standin.Args // how the host last opened a custom table
	first string       // whom they last put first in its order

	past
}

// past is what has happened at a table so far.
type past struct {
	id     uint64
	table  *store.Snapshot
	state  games.State // nil unless a game is under way
	unsent bool
	games  map[int]*record

	ledger
	story
	notices
	turn turn
	turns

	waited map[holder]count // for absent people
	skips  []string         // whom hosts have skipped
}

// A record is one game's log, as it was last seen.
type record struct {
	match    *table.Match
	log      []table.Entry
	verified bool
}

func (r *record) over() bool { return r.match.Status == "finished" || r.match.Status == "ended" }

func (at *watch) forget() {
	at.past, at.calm = past{games: map[int]*record{}, story: newStory(), turns: newTurns(), waited: map[holder]count{}}, longestRest
}

func (at *watch) live() bool { return at.table != nil && at.table.Live() }

func (at *watch) held() bool { return at.table != nil && len(at.table.Holds) > 0 }

// listening reports whether the open decision's prod is out, so that a post answers it.
func (at *watch) listening() (ok bool) {
	if at.table != nil {
		_, ok = at.table.Listening()
	}
	return ok
}

func (at *watch) block(told bool) {
	at.blocked, at.shut = true, told && at.calm >= recovery
	at.mayMissPosts()
}

func (at *watch) unblock() { at.blocked, at.shut, at.calm = false, false, 0 }

func (at *watch) pass(d time.Duration, playable, fair bool) {
	if playable {
		at.runKept(d)
	}
	if playable && !at.shut && !at.held() {
		for _, a := range at.attempts {
			a.left -= d
		}
	}
	if at.calm += d; !fair || at.blocked {
		at.calm = 0
	}
}

// observe reads what has happened since the last look, and checks all of it.
func (w *world) observe() {
	w.mu.Lock()
	changes := w.unseen
	w.unseen = nil
	w.mu.Unlock()

	for _, at := range w.tables {
		if !w.fair() || at.blocked {
			at.calm, at.unheard = 0, at.unheard || w.lossy || w.diskFull
		}
		w.checkOverdue(at)
		w.checkClocksOverdue(at)
		entries := w.readRecords(at)
		w.expectStory(at, entries)
		if at.mode != "" {
			w.followCustom(at, entries)
			continue
		}
		w.checkMoves(at, entries)
		w.checkOpenings(at, entries)
		w.followTurn(at, entries)
		w.followNotices(at, entries)
	}
	for _, c := range changes {
		c.Message.Content = w.withMentions(c.Message.Content)
		w.checkSealed(c.Message, "")
		if c.Kind == standin.Created {
			w.checkMessage(c.Message)
		} else {
			w.checkEdit(c.Message)
		}
	}
	for _, at := range w.tables {
		w.checkProgress(at)
	}
	if violations := w.TakeViolations(); len(violations) > 0 {
		w.fail("Discord's rules", "%v", violations)
	}
	if aside, err := w.Store.Aside(); len(aside) > 0 || err != nil {
		w.fail("no table set aside", "tables %v are (%v)", aside, err)
	}
}

// readRecords returns the new entries of a table's games, and checks that no old one has changed.
func (w *world) readRecords(at *watch) (entries []table.Entry) {
	var err error
	if at.deleted && !at.live() {
		// It closed with nowhere to say so. A new table takes its place.
		at.forget()
		at.room, at.blocked, at.deleted, at.shut = w.newRoom(at), false, false, false
	}
	if at.id == 0 {
		at.id, err = w.Store.TableIn(at.channel)
		if w.Must(err); at.id == 0 {
			return nil
		}
	}
	// The game that was on the table comes first, and the one that is there now last.
	var order []int
	if at.table != nil && at.table.Match != nil {
		order = append(order, at.table.Match.Number)
	}
	w.readTable(at)
	for n := 1; n <= at.table.Games; n++ {
		if r := at.games[n]; (r == nil || !r.over()) && !slices.Contains(order, n) {
			order = append(order, n)
		}
	}
	for _, n := range order {
		entries = append(entries, w.readRecord(at, n, false)...)
	}
	return entries
}

func (w *world) readTable(at *watch) {
	t, err := w.Store.Table(at.id)
	w.Must(err)
	item, err := w.Store.NextItem(at.id)
	w.Must(err)
	at.table, at.unsent, at.state = t, item != nil, nil
	if t.Match != nil && len(t.Match.State) > 0 {
		at.state, err = at.game.Load(t.Match.State)
		w.Must(err)
	}
	if t.Channel == at.next.channel && at.room != at.next {
		at.room, at.deleted = at.next, false
		at.unblock()
	}
}

// readRecord skips a log whose length is as it was, unless it is to be thorough.
func (w *world) readRecord(at *watch, number int, thorough bool) []table.Entry {
	m, err := at.table.Match, error(nil)
	if m == nil || m.Number != number {
		m, err = w.Store.Match(at.id, number)
	}
	r := at.games[number]
	if w.Must(err); m == nil {
		if r != nil && len(r.log) > 0 && r.match.State != nil {
			w.fail("the past stands", "game %d in %s has vanished", number, at.channel)
		}
		return nil // a sign-up that gave way to a shelved game
	}
	if r == nil {
		r = &record{match: m}
		at.games[number] = r
	}
	if r.match.Seed != m.Seed {
		w.fail("the past stands", "game %d in %s has another seed", number, at.channel)
	}
	if r.match = m; m.Entries == len(r.log) && !thorough {
		return nil
	}
	log, err := w.Store.Log(at.id, m)
	w.Must(err)
	if len(log) < len(r.log) || len(r.log) > 0 && !reflect.DeepEqual(log[:len(r.log)], r.log) {
		w.fail("the past stands", "the record of game %d in %s has changed", number, at.channel)
	}
	news := log[len(r.log):]
	r.log = log
	for _, e := range news {
		w.note("    record of %s: %s %s%s %s%s", at.channel, e.User, e.MadeBy(), e.Event, e.Move, e.Detail)
	}
	return news
}

// checkProgress demands that a table to which nothing has happened for a while be up to date.
func (w *world) checkProgress(at *watch) {
	if at.table == nil {
		return
	}
	if !at.unsent {
		at.turn.causes = 0
	}
	switch {
	case at.calm < recovery:
	case at.table.Suspended() && (at.unheard || !at.live()) && at.calm < longestRest:
	case at.table.Suspended():
		w.fail("progress", "%s is still suspended (%s), %v after its last trouble", at.channel, at.table.Obstacle(), at.calm)
	case at.unsent || len(at.untold) > 0:
		w.fail("every message arrives", "%s has yet to hear %q", at.channel, at.untold)
	default:
		at.unheard = at.unheard && at.calm < longestRest
		w.checkProdded(at)
		w.checkAbsencesBegun(at)
		w.checkTurnLimit(at)
		w.checkTold(at)
		w.checkPostsRead(at)
		w.checkCustomProgress(at)
	}
}

// checkEnd demands that every game be over, with a record in its channel that verifies.
func (w *world) checkEnd() {
	for _, at := range w.tables {
		for _, number := range slices.Sorted(maps.Keys(at.games)) {
			w.readRecord(at, number, true)
			if r := at.games[number]; r.over() && !r.verified {
				w.fail("records verify", "game %d in %s is over, and its record never came", number, at.channel)
			}
		}
		if server, err := w.Store.Server(at.server); err != nil || !server.Removed.IsZero() {
			w.fail("progress", "a server that has the bot is due to be purged (%v)", err)
		}
	}
}
