package commands

import (
	"cmp"

	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// The verbs of the buttons that confirm /host end.
const (
	verbEnd  table.Verb = "end"
	verbKeep table.Verb = "keep"
)

func (r *request) click() error {
	a, ok := layout.ParseAction(r.CustomID)
	if !ok {
		return errUnknown
	}
	// A private message is the clicker's own, so its spent buttons go with the answer.
	r.replace = r.OnPrivate
	switch a.Verb {
	case verbEnd:
		return r.confirmEnd(a)
	case table.VerbSkip:
		return r.confirmSkip(a)
	case verbLog:
		return r.clickLog(a)
	case verbKeep:
		return r.declineEnd(a)
	case verbPauseFor, verbPauseReason:
		return r.confirmPause(a)
	case table.VerbRules:
		return r.rules(a)
	}

	id, err := r.here()
	if id != a.Table && (err == nil || tables.IsRefusal(err)) {
		return table.Refusal("That button's table is no longer in this channel, so I did nothing. `/game turns` shows where you are awaited.")
	}
	if err != nil {
		return err
	}
	arg, who := cmp.Or(r.Value, a.Arg), r.player()
	switch a.Verb {
	case table.VerbPencil:
		return r.move(id, table.Resolve{By: who, Pencil: a.N, Withdraw: arg == table.Withdraw})
	case table.VerbBack:
		return r.comeBack()
	case table.VerbPlay, table.VerbDice:
		return r.move(id, table.Click{By: who, Decision: a.N, Move: games.Move(arg)})
	case table.VerbTap:
		return r.move(id, table.Tap{By: who, Decision: a.N, Move: games.Move(arg)})
	case table.VerbDone:
		return r.do(id, table.Done{By: who, Turn: a.N})
	case table.VerbRound, table.VerbReplace:
		if err := r.needHostOf(id); err != nil {
			return err
		}
		if a.Verb == table.VerbRound {
			return r.do(id, table.NextRound{By: who, After: a.N})
		}
		return r.do(id, table.OfferPlace{By: who, Decision: a.N})
	case table.VerbLook:
		return r.status()
	case table.VerbJoin:
		return r.do(id, table.Join{By: who, Seat: arg, Opening: a.N})
	case table.VerbPlan, table.VerbRepeat:
		return r.do(id, table.Plan{By: who, Text: arg, Repeat: a.Verb == table.VerbRepeat, Opening: a.N})
	case table.VerbRematch:
		return r.underServerPause(func(p *table.ServerPause) error {
			return r.do(id, table.Rematch{By: who, Game: a.N, Paused: p})
		})
	case table.VerbStart, table.VerbResume:
		host, err := r.isHostOf(id)
		if err != nil {
			return err
		}
		if a.Verb == table.VerbStart {
			return r.do(id, table.Start{By: who, Host: host, Opening: a.N})
		}
		return r.do(id, table.Resume{By: who, Host: host, Own: true})
	}
	return errUnknown
}
