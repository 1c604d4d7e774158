package simulation

import (
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// notices are what people must be told of, other than their turns, and the seats that are kept for them.
type notices struct {
	losses []loss
	kept   map[string]claim // by seat
}

// A loss is a shelving or an unseating, whose line must ping its subject.
type loss struct{ user, line string }

// A claim is a lost seat's owner, and the least time for which it is still theirs alone.
type claim struct {
	user string
	left time.Duration
}

func (n *notices) runKept(d time.Duration) {
	for seat, c := range n.kept {
		n.kept[seat] = claim{c.user, c.left - d}
	}
}

func (w *world) followNotices(at *watch, entries []table.Entry) {
	for _, e := range entries {
		if e.Event == "unseat" || e.Event == "shelve" && !strings.Contains(e.Lines[0], "has left") {
			at.losses = append(at.losses, loss{e.User, e.Lines[0]})
		}
		switch c := at.kept[e.Detail]; {
		case at.game.Info().Show:
		case e.Event == "setup":
			at.kept = map[string]claim{}
		case e.Event == "unseat":
			at.kept[e.Detail] = claim{e.User, day}
			w.tally.add("seats kept")
		case e.Event == "join" && c.left > 0 && c.user != e.User:
			w.fail("seats are kept", "%s took the seat of %s in %s with %v still to run", e.User, c.user, at.channel, c.left)
		case e.Event == "join":
			delete(at.kept, e.Detail)
		case e.Event == "replace": // a host may give any seat away, and the record does not say which
			clear(at.kept)
		}
	}
}

// tryKeptSeat may have someone ask for a seat that is being kept. That is too rare to leave to chance.
func (w *world) tryKeptSeat(at *watch) {
	for _, seat := range at.game.Info().Seats {
		if at.kept[seat].left > 0 && w.oneIn(2) {
			w.tally.add("people: ask for a kept seat")
			w.do(at, pick(w, w.people), "game join", standin.Args{"seat": seat})
		}
	}
}

// checkOwedPings demands the pings that a message's news calls for, and returns all whom it may ping for it.
func (w *world) checkOwedPings(at *watch, m standin.Message) (allowed []string) {
	var owed []string
	at.losses = slices.DeleteFunc(at.losses, func(l loss) bool {
		told := strings.Contains(m.Content, l.line) && !slices.Contains(owed, l.user)
		if told {
			owed = append(owed, l.user)
			w.tally.add("pings for a shelving or a lost seat")
		}
		return told
	})
	allowed = slices.Clone(owed)
	if r := at.announcedResult(m); r != nil {
		for _, seat := range r.match.Seats {
			name := at.game.Info().Seats[seat.Seat]
			played := slices.ContainsFunc(r.log, func(e table.Entry) bool { return e.Seat == name && e.User == seat.User })
			if played || seat.Seat == games.Contender || !at.game.Info().Show {
				allowed = append(allowed, seat.User)
				if !r.sawLeave(seat.User) && !at.game.Info().Show {
					owed = append(owed, seat.User)
				}
			}
		}
		if at.game.Info().Show {
			owed = append(owed, r.match.Seats[0].User)
		}
		w.tally.add("pings for a result")
	}
	if strings.Contains(m.Content, "wants a rematch") && len(m.Rows) > 0 {
		for _, seat := range at.table.Rematch {
			allowed = append(allowed, seat.User)
			if !at.table.Has(seat.User) {
				owed = append(owed, seat.User)
			}
		}
		w.tally.add("pings for a rematch")
	}
	for _, user := range owed {
		member := slices.ContainsFunc(w.Members(at.server), func(m standin.Member) bool { return m.User == user })
		if member && len(m.Rows)+len(m.Attachments) > 0 && !slices.Contains(m.Pinged.Users, user) {
			w.fail("pings", "this did not ping %s:\n%s", user, m.Content)
		}
	}
	return allowed
}

// announcedResult returns the finished game whose last message this is, if it is one.
func (at *watch) announcedResult(m standin.Message) *record {
	for _, r := range at.games {
		if r.match.Status == "finished" && strings.Contains(m.Content, hex.EncodeToString(r.match.Seed[:])) {
			return r
		}
	}
	return nil
}

func (r *record) sawLeave(user string) bool {
	return slices.ContainsFunc(r.log, func(e table.Entry) bool {
		return e.Event == "leave" && e.User == user || e.Event == "replace" && strings.HasPrefix(e.Detail, user+">")
	})
}

func (w *world) checkTold(at *watch) {
	if len(at.losses) > 0 {
		w.fail("every message arrives", "%s has yet to hear %q", at.channel, at.losses[0].line)
	}
}

// checkDM demands that a DM ping nobody, tell no secret, and have no button but a link.
func (w *world) checkDM(m standin.Message, lines []string) {
	w.tally.add("DMs")
	for _, at := range w.tables {
		w.checkSecrets(at, m, lines)
	}
	for _, row := range m.Rows {
		if slices.ContainsFunc(row.Components, func(c standin.Component) bool { return c.URL == "" }) {
			w.fail("DMs", "this has a button that cannot work there:\n%s", m.Content)
		}
	}
	if len(m.Pinged.Users) > 0 {
		w.fail("pings", "this DM pinged %+v:\n%s", m.Pinged, m.Content)
	}
}

// writeToBot has someone send a move by DM, which the ledger would not know if it were played.
func (w *world) writeToBot(user string) {
	_, err := w.Post(user, w.DMChannel(user), "**spin**")
	w.Must(err)
	w.note("%s writes to the bot", user)
	w.settle()
}

// callRematch has a player of the last game press its button.
func (w *world) callRematch(at *watch) {
	user := pick(w, at.table.Rematch).User
	for _, m := range slices.Backward(w.Messages("", at.channel)) {
		if len(m.Rows) > 0 && m.Rows[0].Components[0].Label == "Rematch" && user != "" && w.interactive() {
			_, _ = w.Click(user, at.channel, m.ID, m.Rows[0].Components[0].CustomID) // where Discord would let them
			w.note("%s in %s calls a rematch", user, at.channel)
			w.settle()
			return
		}
	}
}
