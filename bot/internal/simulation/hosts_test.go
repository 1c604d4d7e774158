package simulation

import (
	"strconv"
	"time"

	"turnkeeper/bot/internal/standin"
)

// hostCommand names the table from the lobby, which works whatever has become of its channel.
func (w *world) hostCommand(at *watch, name string, args standin.Args) *standin.Interaction {
	args["table"] = at.channel
	return w.command(w.host, w.lobbies[at.server], name, args)
}

// organise does whatever next brings a table nearer to being played at.
func (w *world) organise(at *watch) {
	switch t := at.table; {
	case at.mode != "":
		w.organiseCustom(at)
	case at.deleted:
		w.relocate(at)
	case t != nil && !t.Live() && len(t.Rematch) > 0 && w.oneIn(2):
		w.callRematch(at)
	case t == nil || !t.Live():
		w.do(at, w.host, "host open", standin.Args{"game": at.game.Info().Name, "days_off": w.someDaysOff()})
		for _, i := range w.rand.Perm(len(w.people))[:2+w.rand.IntN(3)] {
			w.do(at, w.people[i], "game join", nil)
		}
		fallthrough
	case t.Phase == "signup":
		if at.held() {
			w.resume(at)
		}
		w.do(at, pick(w, w.people), "game join", standin.Args{"seat": at.contenderRole()})
		w.do(at, w.host, "host start", nil)
	case len(t.Holds) > 0 && !t.Suspended():
		w.resume(at)
	case at.state == nil:
		w.do(at, pick(w, w.people), "game join", standin.Args{"seat": at.contenderRole()})
	}
}

func (at *watch) contenderRole() string {
	if at.game.Info().Show {
		return "contender"
	}
	return ""
}

func (w *world) resume(at *watch) {
	w.hostCommand(at, "host resume", standin.Args{})
	w.settle()
}

// meddle has the host use one of their tools.
func (w *world) meddle(at *watch) {
	w.choose(
		option{8, func() {
			in := w.intervene(at)
			w.settle()
			w.confirmSkip(at, in)
		}},
		option{1, func() { w.relocate(at) }},
		option{1, func() {
			w.command(w.host, w.lobbies[at.server], pick(w, []string{"host pause", "host resume"}), standin.Args{"all": "true"})
		}},
	)
	w.settle()
}

// intervene sends a host's command, and does not wait for it.
func (w *world) intervene(at *watch) (in *standin.Interaction) {
	run := func(name string, args standin.Args) func() {
		return func() { in = w.hostCommand(at, name, args) }
	}
	w.choose(
		option{2, run("host pause", standin.Args{"reason": "**lunch**, @everyone <@" + w.people[0] + ">", "for": pick(w, []string{"", "3h", "2 days"})})},
		option{1, run("host resume", standin.Args{})},
		option{3, run("host extend", standin.Args{"time": strconv.Itoa(pick(w, []int{-5, 1, 12})) + "h"})},
		option{2, run("host skip", standin.Args{})},
		option{2, run("host replace", standin.Args{"player": pick(w, w.people), "with": pick(w, append([]string{""}, w.people...))})},
	)
	return in
}

// relocate carries a table to a new room. A message whose fate is unknown would
// rightly be said again there, so the host waits until there is none.
func (w *world) relocate(at *watch) {
	if !w.interactive() || !at.live() || at.blocked && !at.deleted || !at.deleted && at.unsent {
		return
	}
	at.next = w.newRoom(at)
	w.hostCommand(at, "host move", standin.Args{"to": at.next.channel})
	w.settle()
}

// unfinished reports whether a table has a game that is begun and not over.
func (at *watch) unfinished() bool {
	return at.live() && (at.mode != "" || at.state != nil || at.table.Shelved > 0 || at.deleted)
}

// playOn moves a table on, as people do when nothing is wrong.
func (w *world) playOn(at *watch) {
	switch t := at.table; {
	case at.mode != "":
		w.endCustom(at)
	case at.deleted:
		w.relocate(at)
	case t.Suspended() || at.unsent:
		w.wait(time.Hour)
	case t.Holds != nil && t.Holds[0].Kind != "away":
		w.resume(at)
	case at.turn.user != "" && !at.held():
		w.takeTurn(at)
		if at.thread() && at.turn.user != "" {
			w.post(at, w.host, "Bump.")
		}
	case at.state == nil && len(t.Queue) == 0:
		shelf, err := w.Store.Shelf(at.id)
		w.Must(err)
		w.do(at, shelf[0].ShelvedFor(), "game back", nil)
	default:
		w.wait(time.Hour)
	}
}
