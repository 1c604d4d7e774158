package simulation

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// takeTurn has the awaited player make a legal move, in any of the ways there are.
func (w *world) takeTurn(at *watch) {
	if at.turn.user == "" {
		return
	}
	move := pick(w, at.state.Moves())
	if !at.blocked && at.calm >= longestRest && w.oneIn(3) {
		// This changes nothing, but has the bot busy with the table as the move comes.
		w.SetBotPermissions(at.top, standin.Usual)
	}
	w.choose(
		option{3, func() { w.postMove(at, "**"+string(move)+"**", move) }},
		option{1, func() {
			w.postMove(at, "What a week I have had, and my cat has eaten the rule book.\n\n**"+string(move)+"**", move)
		}},
		option{3, func() { w.postLikely(at, move) }},
		option{1, func() {
			if !at.turn.contender {
				w.postMove(at, "**let the dice pick**", "random")
			}
		}},
		option{1, func() { w.editInto(at, move) }},
		option{1, func() { w.replyToAnotherBot(at, move) }},
		option{3, func() { w.typeMove(at, move) }},
		option{3, func() { w.clickMove(at, 1) }},
		option{1, func() { w.clickMove(at, 2) }},
		option{3, func() { w.tapMove(at) }},
	)
	w.settle()
}

func (w *world) postMove(at *watch, text string, move games.Move) (posted bool) {
	id := w.post(at, at.turn.user, text)
	if id != "" {
		at.lastPost = post{at.turn.user, id}
		w.expectPost(at, move)
	}
	return id != ""
}

type post struct{ user, id string }

func (w *world) expectPost(at *watch, move games.Move) {
	at.try(attempt{user: at.turn.user, move: move, binding: at.listening(), lossy: w.lossy || w.diskFull || at.blocked})
}

func (w *world) editInto(at *watch, move games.Move) {
	user := at.turn.user
	at.supersede()
	id := w.post(at, user, "Give me a moment.")
	moves := at.moves
	if w.settle(); id != "" && at.moves == moves && w.EditPost(user, at.channel, id, "**"+string(move)+"**") == nil {
		w.note("%s edits that into **%s**", user, move)
		at.try(attempt{user: user, move: move})
	}
}

func (w *world) replyToAnotherBot(at *watch, move games.Move) {
	if at.deleted {
		return
	}
	w.tally.add("fault: undecodable message")
	if _, err := w.Reply(at.turn.user, at.channel, w.PostUndecodable(at.channel), "**"+string(move)+"**"); err == nil {
		w.note("%s in %s, to another bot: **%s**", at.turn.user, at.channel, move)
		w.expectPost(at, move)
	}
}

func (w *world) typeMove(at *watch, move games.Move) {
	if in := w.command(at.turn.user, at.channel, "game move", standin.Args{"move": string(move)}); in != nil {
		at.try(attempt{user: at.turn.user, move: move, in: in})
	}
}

// A button is a button for a move, or a menu's entry, as it once was on a message.
type button struct {
	channel, message, id, value string
	move                        games.Move
}

func moveButtons(m standin.Message) (buttons []button) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			parts := strings.SplitN(c.CustomID, ":", 4)
			if parts[0] == "tap" { // a release's button played such a move in one click; tapMove has the new way
				parts[0] = "play"
				c.CustomID = strings.Join(parts, ":")
			}
			if parts[0] != "play" {
				continue
			}
			if c.Type == standin.Button {
				buttons = append(buttons, button{m.Channel, m.ID, c.CustomID, "", games.Move(parts[3])})
			}
			for _, o := range c.Options {
				buttons = append(buttons, button{m.Channel, m.ID, c.CustomID, o.Value, games.Move(o.Value)})
			}
		}
	}
	return buttons
}

// press clicks a button. If it is void, the click must do nothing.
func (w *world) press(at *watch, user string, b button, void bool) {
	if !w.interactive() {
		return
	}
	var in *standin.Interaction
	if b.value != "" {
		in, _ = w.Choose(user, b.channel, b.message, b.id, b.value) // nil where Discord would not let them
	} else {
		in, _ = w.Click(user, b.channel, b.message, b.id)
	}
	if in != nil {
		w.note("%s in %s clicks %s %s (void: %t)", user, b.channel, b.id, b.value, void)
		at.try(attempt{user: user, move: b.move, in: in, void: void})
	}
}

// currentButtons returns the awaited player's buttons: the prod's, or else those of their private view.
func (w *world) currentButtons(at *watch) []button {
	if len(at.buttons) > 0 {
		return at.buttons
	}
	moves := at.moves
	in := w.command(at.turn.user, at.channel, "game status", nil)
	if w.settle(); in == nil || at.moves != moves || len(in.Messages()) == 0 {
		return nil
	}
	return moveButtons(in.Messages()[0])
}

func (w *world) clickMove(at *watch, times int) {
	buttons := w.currentButtons(at)
	if len(buttons) == 0 {
		return
	}
	for range times {
		w.press(at, at.turn.user, pick(w, buttons), false)
	}
	if times > 1 {
		w.tally.add("people: double click")
	}
}

// raceDeadline has the player click, or the host extend, in the instant when time runs out.
func (w *world) raceDeadline(at *watch) {
	if !w.fair() || at.turn.user == "" {
		return
	}
	left, ok := w.Bot.UntilDeadline(at.channel)
	if !ok || left < time.Second {
		return
	}
	w.note("%v pass, up to the deadline in %s", left, at.channel)
	w.wind(left, func() {
		if len(at.buttons) > 0 && !w.oneIn(3) {
			w.tally.add("people: click at the deadline")
			w.press(at, at.turn.user, pick(w, at.buttons), false)
		} else {
			w.tally.add("people: extension at the deadline")
			w.hostCommand(at, "host extend", standin.Args{"time": "2h"})
		}
	})
}

// misbehave has someone do what must not move the game.
func (w *world) misbehave(at *watch) {
	if at.turn.user == "" {
		return
	}
	user, legal := at.turn.user, at.state.Moves()
	other := pick(w, slices.DeleteFunc(slices.Clone(w.people), func(p string) bool { return p == user }))
	bold := "**" + string(pick(w, legal)) + "**"
	w.choose(
		option{2, func() { w.post(at, other, bold+" is what I would do, @everyone") }},
		option{2, func() { w.post(at, user, "I have been thinking about this all day, and I am none the wiser.") }},
		option{1, func() {
			// A post from before this turn's prod is no move, whatever it comes to say.
			if old := at.oldPost; old.user == user && w.EditPost(user, at.channel, old.id, bold) == nil {
				w.note("%s edits an old post into %s", user, bold)
			}
		}},
		option{3, func() {
			if i := slices.IndexFunc(at.stale, func(b button) bool { return slices.Contains(legal, b.move) }); i >= 0 {
				w.tally.add("people: stale click")
				w.press(at, user, at.stale[i], true)
			}
		}},
		option{2, func() { w.forge(at, other) }},
		option{1, func() {
			for range pick(w, []int{3, 3, 3, 120}) { // the last is more than a page of history
				_, _ = w.Post(other, at.channel, "chatter") // where they can
			}
		}},
	)
	w.settle()
}

func (w *world) forge(at *watch, other string) {
	if len(at.buttons) == 0 {
		return
	}
	w.tally.add("people: forged click")
	b, user := pick(w, at.buttons), at.turn.user
	parts := strings.SplitN(b.id, ":", 4)
	w.choose(
		option{1, func() { user = other }},
		option{1, func() { parts[1] = strconv.FormatUint(at.id+1, 10) }},
		option{1, func() { parts[2] += "0" }},
		option{1, func() { parts[3], b.value = "win", strings.Repeat("win", min(len(b.value), 1)) }},
	)
	b.id = strings.Join(parts, ":")
	w.press(at, user, b, true)
}

// comeAndGo has someone change how they take part.
func (w *world) comeAndGo(at *watch) {
	user := pick(w, w.people)
	w.choose(
		option{4, func() { w.plan(at, user) }},
		option{3, func() { w.do(at, user, "game join", nil) }},
		option{2, func() { w.doAboutAbsence(at, user, "game back", nil) }},
		option{1, func() { w.writeToBot(user) }},
		option{1, func() {
			at.leaving = user
			w.do(at, user, "game leave", nil)
			at.leaving = ""
		}},
		option{1, func() { w.do(at, user, "game settings", standin.Args{pick(w, []string{"dm", "instant_prod"}): "true"}) }},
	)
}

func (w *world) plan(at *watch, user string) {
	quiet := w.fair() && at.calm >= longestRest && at.turn.user != user
	said := at.said
	w.do(at, user, "game plan", standin.Args{"move": string(pick(w, table.CompletePlan(at.game, ""))), "repeat": strconv.FormatBool(w.oneIn(3))})
	if quiet && at.said != said {
		w.fail("secrets", "a plan was lodged in %s, and the channel was told something", at.channel)
	}
}
