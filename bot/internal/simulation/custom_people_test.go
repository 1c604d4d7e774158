package simulation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/table"
)

// The modes of a custom table.
const (
	inOrder  = "order"
	together = "together"
	silence  = "silence"
)

func (w *world) addCustomTable(server, mode string) {
	at := &watch{number: len(w.tables), server: server, mode: mode, game: table.WithCustom(nil)[0]}
	at.forget()
	w.tables = append(w.tables, at)
	at.room = w.newRoom(at)
}

// happenAtCustom has someone do something at a custom table.
func (w *world) happenAtCustom(at *watch) {
	if !at.live() || at.table.Phase == "signup" || at.deleted {
		w.organise(at)
		return
	}
	if !w.oneIn(4) {
		w.organise(at) // or the table would mostly stand paused
	}
	w.choose(
		option{14, func() { w.answerProd(at, w.someoneAwaited(at)) }},
		option{3, func() { w.answerProd(at, pick(w, w.people)) }},
		option{5, func() { w.playRound(at) }},
		option{3, func() { w.roll(at) }},
		option{2, func() { w.clickOldDone(at) }},
		option{3, func() { w.do(at, pick(w, w.people), pick(w, []string{"game join", "game join", "game leave"}), nil) }},
		option{1, func() { w.doAboutAbsence(at, pick(w, w.people), "game back", nil) }},
		option{1, func() { w.changeCalendar(at) }},
		option{1, func() { w.changeAbsence(at) }},
		option{3, func() { w.meddle(at) }},
		option{2, func() { w.referee(at) }},
		option{1, func() { w.raceCustomDeadline(at) }},
		option{5, func() { w.wait(w.someTime()) }},
	)
	w.settle()
}

func (w *world) organiseCustom(at *watch) {
	switch t := at.table; {
	case at.deleted:
		w.relocate(at)
	case !at.live():
		args := standin.Args{"game": "custom", "mode": at.mode, "title": "**Tales** @everyone", "days_off": w.someDaysOff()}
		for _, name := range map[string][]string{inOrder: {"any_post", "keep_waiting"}, together: {"host_rounds"}}[at.mode] {
			args[name] = strconv.FormatBool(w.oneIn(3))
		}
		at.asked = args
		w.do(at, w.host, "host open", args)
		fallthrough
	case t.Phase == "signup":
		for _, i := range w.rand.Perm(len(w.people))[:2+w.rand.IntN(4)] {
			w.do(at, w.people[i], "game join", nil)
		}
		if at.held() {
			w.resume(at)
		}
		w.do(at, w.host, "host start", nil)
	case at.held() && !t.Suspended():
		w.resume(at)
	case at.between:
		w.clickCustom(at, w.host, at.nextRound)
		w.settle()
	}
}

func (w *world) someoneAwaited(at *watch) string {
	if awaited := slices.DeleteFunc(slices.Clone(w.people), func(user string) bool { return !at.awaits(user) }); len(awaited) > 0 {
		return pick(w, awaited)
	}
	return pick(w, w.people)
}

// answerProd has someone take their turn in any of the ways there are, whether or not it is theirs.
func (w *world) answerProd(at *watch, user string) {
	if at.mode == together && w.oneIn(2) {
		for range 1 + w.rand.IntN(2) {
			w.submit(at, user)
		}
		w.peek(at)
		return
	}
	w.choose(
		option{3, func() { w.postCustom(at, user, pick(w, []string{"**done**", "I open the door.\n\n**Done**"})) }},
		option{2, func() { w.postCustom(at, user, "The innkeeper looks up, @everyone.") }},
		option{2, func() { at.claim(claimed{user: user, in: w.command(user, at.channel, "game done", nil)}) }},
		option{1, func() {
			next := pick(w, w.people)
			at.claim(claimed{user: user, next: next, in: w.command(user, at.channel, "game done", standin.Args{"next": next})})
		}},
		option{3, func() {
			for range 1 + w.rand.IntN(2) {
				at.claim(claimed{user: user, in: w.clickCustom(at, user, at.done)})
			}
		}},
	)
	w.settle()
}

// playRound has most people answer, and the rest run out of time.
func (w *world) playRound(at *watch) {
	for _, user := range slices.Clone(at.company) {
		if !w.oneIn(5) {
			w.answerProd(at, user)
		}
	}
	if w.oneIn(2) {
		w.wait(pick(w, []time.Duration{21 * time.Hour, 25 * time.Hour}))
	}
}

// postCustom reports whether the post was made, by someone who is awaited.
func (w *world) postCustom(at *watch, user, text string) (awaited bool) {
	if w.post(at, user, text) == "" || !at.awaits(user) {
		return false
	}
	binding := at.listening() && !at.held()
	switch c := at.clocks[user]; {
	case at.mode == silence && c != nil:
		c.shown, c.moved = time.Time{}, true
		if binding {
			c.sincePost = day
		}
	case at.mode != silence && (strings.Contains(text, "**") || at.switched("any_post")):
		at.claims = append(at.claims, &claimed{user: user, binding: binding})
	}
	return true
}

func (w *world) clickCustom(at *watch, user string, b button) (in *standin.Interaction) {
	if w.interactive() && b.id != "" {
		in, _ = w.Click(user, b.channel, b.message, b.id) // nil where Discord would not let them
		w.note("%s in %s clicks %s", user, at.channel, b.id)
	}
	return in
}

func (w *world) clickOldDone(at *watch) {
	user := w.someoneAwaited(at)
	if in := w.clickCustom(at, user, at.oldDone); in != nil {
		w.tally.add("people: stale click")
		at.claim(claimed{user: user, in: in, void: true})
	}
}

// lodge sends a command whose text holds a word that no other has.
func (w *world) lodge(at *watch, user, kind, name, key string, args standin.Args) {
	word := fmt.Sprintf("%s%dx", kind, len(w.texts))
	args[key] = word + pick(w, []string{"", " @everyone **now**", " <@" + w.host + ">", " " + strings.Repeat("*", 150)})
	if in := w.command(user, at.channel, name, args); in != nil {
		t := &lodged{user: user, word: word, in: in, round: at.round}
		w.texts[word], at.texts = t, append(at.texts, t)
	}
	w.settle()
}

func (w *world) submit(at *watch, user string) {
	w.lodge(at, user, "sealed", "game submit", "text", standin.Args{})
}

func (w *world) roll(at *watch) {
	dice := pick(w, []string{"2d6+3", "d20", "4d6kh3", "2d20kl1", "d%", "4dF", "dP"})
	w.lodge(at, pick(w, append([]string{w.host}, w.people...)), "rolled", "game roll", "for", standin.Args{"dice": dice})
}

// peek has a host or another player look wherever sealed text might show.
func (w *world) peek(at *watch) {
	user := pick(w, []string{w.host, pick(w, w.people)})
	in := w.command(user, at.channel, pick(w, []string{"game log", "game status", "game turns", "host list"}), nil)
	if w.settle(); in == nil {
		return
	}
	w.tally.add("custom: looks for sealed text")
	for _, m := range in.Messages() {
		w.checkSealed(m, user)
	}
}

// referee has the host do what only a custom table allows.
func (w *world) referee(at *watch) {
	w.choose(
		option{3, func() { w.hostCommand(at, "host chapter", standin.Args{}) }},
		option{3, func() {
			at.first = pick(w, w.people)
			w.hostCommand(at, "host order", standin.Args{"players": "<@" + at.first + ">"})
		}},
		option{1, func() { w.do(at, pick(w, w.people), "game settings", standin.Args{"dm": "true"}) }},
	)
}

// raceCustomDeadline has someone say done in the instant when time runs out.
func (w *world) raceCustomDeadline(at *watch) {
	if !w.fair() {
		return
	}
	if left, ok := w.Bot.UntilDeadline(at.channel); ok && left >= time.Second {
		w.note("%v pass, up to the deadline in %s", left, at.channel)
		w.wind(left, func() {
			user := w.someoneAwaited(at)
			w.tally.add("people: click at the deadline")
			at.claim(claimed{user: user, in: w.clickCustom(at, user, at.done)})
		})
	}
}

// endCustom has the host end a table, which nothing else would.
func (w *world) endCustom(at *watch) {
	switch {
	case at.deleted:
		w.relocate(at)
	case at.table.Suspended() || at.unsent:
		w.wait(time.Hour)
	default:
		in := w.hostCommand(at, "host end", standin.Args{})
		w.settle()
		question := in.Messages()[0]
		w.clickCustom(at, w.host, button{channel: question.Channel, message: question.ID, id: question.Rows[0].Components[0].CustomID})
		w.settle()
	}
}
