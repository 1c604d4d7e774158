package simulation

import (
	"slices"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

const secondThoughts = 5 * time.Minute

// likely words a move so that it is pencilled in.
func likely(move games.Move) string {
	return "After a long week it has to be **" + string(move) + "** and a strong cup of tea"
}

// postLikely has the awaited player post a likely move, and perhaps think again.
func (w *world) postLikely(at *watch, move games.Move) {
	id := w.post(at, at.turn.user, likely(move))
	if id == "" {
		return
	}
	w.tally.add("pencils: likely move")
	for _, earlier := range at.attempts {
		earlier.binding = false
	}
	w.expectPost(at, move)
	a := at.attempts[len(at.attempts)-1]
	a.likely, at.lastPost = id, post{a.user, id}
	w.settle()
	if w.oneIn(2) {
		w.wait(pick(w, []time.Duration{time.Minute, secondThoughts - time.Second}))
	}
	if w.oneIn(4) && !w.faultsOver {
		w.fault()
		w.settle()
	}
	if slices.Contains(at.attempts, a) && at.turn.user == a.user {
		w.thinkAgain(at, a)
	}
}

// tapMove has the awaited player tap a move that a second tap may complete, and then tap again or wait.
func (w *world) tapMove(at *watch) {
	if len(at.buttons) == 0 || !w.interactive() {
		return
	}
	b, user := pick(w, at.buttons), at.turn.user
	if at.game.Control(b.move).Alone == "" {
		return
	}
	in, err := w.Click(user, b.channel, b.message, strings.Replace(b.id, "play:", "tap:", 1))
	if err != nil {
		return
	}
	w.note("%s in %s taps %s", user, b.channel, b.move)
	w.tally.add("pencils: tapped")
	at.try(attempt{user: user, move: b.move, likely: "a tap", told: true, left: secondThoughts})
	w.settle()
	var longer []button
	for _, m := range in.Messages() {
		longer = append(longer, moveButtons(m)...)
	}
	if len(longer) == 0 || w.oneIn(2) {
		w.wait(secondThoughts)
		return
	}
	// The answer to a refused tap offers the first moves again.
	w.press(at, user, pick(w, longer), false)
}

func (w *world) thinkAgain(at *watch, a *attempt) {
	withdrawn := func(how string, err error) {
		if err == nil {
			w.note("%s withdraws %q by %s", a.user, a.move, how)
			w.tally.add("pencils: withdrawn by " + how)
			a.void, a.binding = true, false
		}
	}
	w.choose(
		option{2, func() {}},
		option{3, func() { w.wait(secondThoughts) }},
		option{1, func() {
			if w.post(at, a.user, "no wait") != "" {
				withdrawn("a post", nil)
			}
		}},
		option{1, func() { withdrawn("an edit", w.EditPost(a.user, at.channel, a.likely, "What a week I have had.")) }},
		option{1, func() { w.editPencilled(at, a) }},
		option{1, func() {
			if a.told && a.left < secondThoughts && at.calm >= time.Minute { // or it could pass for a proxy's doing
				withdrawn("deletion", w.DeletePost(a.user, at.channel, a.likely))
			}
		}},
		option{1, func() {
			if a.told && a.left == secondThoughts && at.calm >= recovery && w.fair() && w.DeletePost(a.user, at.channel, a.likely) == nil {
				w.note("a proxy posts that again")
				w.tally.add("pencils: proxied")
				w.PostWebhook(at.channel, likely(a.move))
				at.proxied = true
			}
		}},
		option{2, func() {
			for range 1 + w.rand.IntN(2) {
				if a.told {
					w.tally.add("pencils: Play it now")
					w.press(at, a.user, at.pencilButtons[0], false)
				}
			}
		}},
		option{1, func() {
			if !a.told || !w.interactive() {
				return
			}
			b := at.pencilButtons[1]
			in, err := w.Click(a.user, b.channel, b.message, b.id)
			if err != nil {
				return
			}
			a.binding = false
			w.settle()
			click := attempt{in: in}
			if click.readAnswer(); click.acknowledged {
				withdrawn("its button", nil)
			}
		}},
		option{1, func() {
			if a.told {
				w.press(at, w.host, pick(w, at.pencilButtons), true)
			}
		}},
	)
}

func (w *world) editPencilled(at *watch, a *attempt) {
	move := pick(w, at.state.Moves())
	if move == a.move || w.EditPost(a.user, at.channel, a.likely, likely(move)) != nil {
		return
	}
	w.note("%s edits that into %s", a.user, likely(move))
	w.tally.add("pencils: edited into another move")
	at.try(attempt{user: a.user, move: move, likely: a.likely, binding: a.binding && at.listening(), lossy: a.lossy || !w.fair() || at.blocked})
	a.void = true
}

// notePencil starts the oracle's own count of a pencilled move's time.
func (w *world) notePencil(at *watch, m standin.Message) {
	if strings.Contains(m.Content, "is withdrawn") {
		at.turn.causes++ // the deadline may be told again
	}
	if !strings.Contains(m.Content, "Taking that as") {
		return
	}
	at.pencilButtons = nil
	for _, c := range m.Rows[len(m.Rows)-1].Components {
		at.pencilButtons = append(at.pencilButtons, button{channel: m.Channel, message: m.ID, id: c.CustomID})
	}
	for _, a := range at.attempts {
		if a.likely != "" {
			a.told, a.left = true, secondThoughts
		}
	}
	if at.state != nil && len(at.untold) == 0 {
		if decision, _ := at.state.Decision(); decision.Secret && !strings.Contains(m.Content, "as your move") {
			w.fail("secrets", "%s was told how a secret move was read:\n%s", m.Channel, m.Content)
		}
	}
}

// checkPencilTime judges a likely move that was played with no word from its author or a host.
func (w *world) checkPencilTime(at *watch, a *attempt) {
	w.tally.add("pencils: played in time")
	if !a.told || a.left > 0 {
		w.fail("no move early", "%q was played for %s in %s with %v to go (told: %t)", a.move, a.user, at.channel, a.left, a.told)
	}
}

// pencilMayWait reports whether a likely move need not have been played yet.
func (at *watch) pencilMayWait(a *attempt) bool {
	return a.likely != "" && (at.held() || a.told && (a.left > -time.Second || at.calm < recovery+secondThoughts))
}

// skipped reports whether a host hurried the move that follows some entries.
func skipped(before []table.Entry) bool {
	return len(before) > 0 && before[len(before)-1].Event == "skip"
}
