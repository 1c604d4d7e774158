package bot

import (
	"cmp"

	"turnkeeper/games"
	"turnkeeper/games/table"
)

// The verbs of the buttons that confirm /host end.
const (
	verbEnd  table.Verb = "end"
	verbKeep table.Verb = "keep"
)

func (r *request) click() error {
	a, ok := parseAction(r.CustomID)
	if !ok {
		return errUnknown
	}
	// A private message is the clicker's own, so its spent buttons go with the answer.
	r.replace = r.OnPrivate
	switch a.verb {
	case verbEnd:
		return r.confirmEnd(a)
	case verbKeep:
		return r.say("Nothing was ended. Play on!")
	}

	id, err := r.here()
	if id != a.table && (err == nil || isRefusal(err)) {
		return table.Refusal("That button's table is no longer in this channel, so I did nothing. `/game turns` shows where you are awaited.")
	}
	if err != nil {
		return err
	}
	arg, who := cmp.Or(r.Value, a.arg), r.player()
	switch a.verb {
	case table.VerbPlay:
		return r.move(id, table.Click{By: who, Decision: a.n, Move: games.Move(arg)})
	case table.VerbLook:
		return r.status()
	case table.VerbJoin:
		return r.do(id, table.Join{By: who, Seat: arg, Opening: a.n})
	case table.VerbPlan, table.VerbRepeat:
		return r.do(id, table.Plan{By: who, Text: arg, Repeat: a.verb == table.VerbRepeat, Opening: a.n})
	case table.VerbRematch:
		return r.do(id, table.Rematch{By: who, Game: a.n})
	case table.VerbStart, table.VerbResume:
		host, err := r.isHost()
		if err != nil {
			return err
		}
		if a.verb == table.VerbStart {
			return r.do(id, table.Start{By: who, Host: host, Opening: a.n})
		}
		return r.do(id, table.Resume{By: who, Host: host, Own: true})
	}
	return errUnknown
}
