package simulation

import (
	"context"
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// A ledger matches the moves in a table's records with those that people tried to make.
type ledger struct {
	moves    int // so far, over all of its games
	attempts []*attempt

	buttons, stale    []button // for the open decision, and for the last few
	lastPost, oldPost post     // likewise
	pencilButtons     []button // to play it now, and to withdraw it
	proxied           bool     // a webhook has posted here
}

// An attempt is a person's try at the table's next move, and at no other.
type attempt struct {
	user string
	move games.Move           // none for a press of Play it now
	in   *standin.Interaction // nil for a post

	void    bool // it must have no effect
	binding bool // a post that answered the prod, so the dice may not overrule it
	lossy   bool // and yet may go unheard until the next alarm

	acknowledged, refused bool

	likely string        // the id of a post that is to be pencilled in
	told   bool          // that it is
	left   time.Duration // the least time until it may be played
}

func (l *ledger) try(a attempt) {
	if a.in == nil {
		l.supersede()
	}
	l.attempts = append(l.attempts, &a)
}

// supersede notes a post that may replace or withdraw a pencilled move.
func (l *ledger) supersede() {
	for _, a := range l.attempts {
		a.binding = a.binding && a.likely == ""
	}
}

func (l *ledger) mayMissPosts() {
	for _, a := range l.attempts {
		a.lossy = true
	}
}

// readAnswer finds what the person was told. After a crash that may be nothing.
func (a *attempt) readAnswer() {
	over, cancel := context.WithCancel(context.Background())
	cancel()
	response, err := a.in.Wait(over)
	switch text := response.Message.Content; {
	case err != nil:
	case response.Type == standin.DeferredUpdate:
		// Success is silent, but so is the deferral that a slow bot sends by itself.
		a.acknowledged = len(a.in.Messages()) == 0 && response.At.Sub(a.in.Sent) < time.Second
	case text != "":
		a.acknowledged = strings.HasPrefix(text, "Played ") || strings.Contains(text, "**Your turn**")
		a.refused = !a.acknowledged
	}
}

func (w *world) checkMoves(at *watch, entries []table.Entry) {
	for _, a := range at.attempts {
		if a.in != nil {
			a.readAnswer()
		}
	}
	for i, e := range entries {
		if w.timedOut(at, entries[:i], e) && slices.ContainsFunc(at.attempts, func(a *attempt) bool { return a.binding && a.user == e.User }) {
			w.fail("no move lost", "%s posted a move in %s in time, and was timed out", e.User, at.channel)
		}
		switch e.Event {
		case "":
			w.tally.add("moves by " + e.MadeBy())
			w.matchMove(at, e, skipped(entries[:i]))
		case "random":
			e.Move = "random"
			w.matchAttempt(at, e, false)
		case "pause", "suspend", "move":
			// The decision is asked for anew, but a move that is pencilled in stays so.
			for _, a := range at.attempts {
				a.binding = a.binding && a.told && !a.lossy
				if e.Event == "move" && a.likely != "" {
					a.void = false // an objection may lie unread in the old channel
				}
			}
		case "replace", "leave", "shelve":
			for _, a := range at.attempts {
				a.binding = false
			}
		}
	}
	w.closeAttempts(at, func(a *attempt) bool { return a.in != nil })
}

// matchAttempt finds who asked for a move. hurried says that a host skipped their turn.
func (w *world) matchAttempt(at *watch, e table.Entry, hurried bool) {
	pencilled := func(a *attempt) bool { return a.likely != "" && a.user == e.User && a.move == e.Move }
	fits := func(a *attempt) bool {
		asked := a.move == e.Move || a.move == "" && slices.ContainsFunc(at.attempts, pencilled)
		return a.user == e.User && asked && !a.void && !a.refused
	}
	for _, best := range []func(*attempt) bool{
		func(a *attempt) bool { return fits(a) && a.acknowledged },
		func(a *attempt) bool { return fits(a) && a.likely == "" || hurried && pencilled(a) },
		fits,
	} {
		if i := slices.IndexFunc(at.attempts, best); i >= 0 {
			if a := at.attempts[i]; a.likely != "" && !hurried {
				w.checkPencilTime(at, a)
			}
			at.attempts = slices.Delete(at.attempts, i, i+1)
			return
		}
	}
	w.fail("no move doubled", "the record in %s has %q from %s, who did not ask for it at that turn, or withdrew it", at.channel, e.Move, e.User)
}

func (w *world) matchMove(at *watch, e table.Entry, hurried bool) {
	if e.MadeBy() == "player" {
		w.matchAttempt(at, e, hurried)
	}
	w.closeAttempts(at, func(*attempt) bool { return true })
	at.moves++
	at.stale = append(at.buttons, at.stale[:min(len(at.stale), 50)]...)
	at.buttons, at.oldPost = nil, at.lastPost
}

// closeAttempts drops attempts that were not played, and never can be now.
func (w *world) closeAttempts(at *watch, closed func(*attempt) bool) {
	at.attempts = slices.DeleteFunc(at.attempts, func(a *attempt) bool {
		if closed(a) && a.acknowledged {
			w.fail("no move lost", "%s was told in %s that %q was played, and it is not in the record", a.user, at.channel, a.move)
		}
		return closed(a)
	})
}

func (w *world) checkPostsRead(at *watch) {
	for _, a := range at.attempts {
		if a.binding && !a.lossy && !at.pencilMayWait(a) {
			w.fail("no move lost", "%s posted %q in %s, and it has not been played", a.user, a.move, at.channel)
		}
	}
}
