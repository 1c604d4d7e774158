package commands

import (
	"slices"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

func joinCommand() command {
	return command{
		name: "game join", help: "Take a seat at this channel's table",
		options: []discord.Option{{Name: "seat", Help: "The seat or role that you would like", Autocomplete: true, MaxLength: maxInput}},
		run: func(r *request) error {
			return r.doHere(table.Join{By: r.player(), Seat: r.Options["seat"]})
		},
		suggest: suggestSeats,
	}
}

func suggestSeats(r *request, typed string) ([]discord.Choice, error) {
	var seats []string
	err := r.lookHere(func(t tables.View) (err error) {
		seats, err = t.SeatChoices(t.Env)
		return err
	})
	return choices(slices.DeleteFunc(seats, func(seat string) bool { return !containsFold(seat, typed) })), err
}

func leaveCommand() command {
	return command{
		name: "game leave", help: "Leave this table. The house takes your seat; a contender's game is shelved",
		run: func(r *request) error { return r.doHere(table.Leave{By: r.player()}) },
	}
}

func backCommand() command {
	return command{
		name: "game back", help: "Come back: to your shelved game, to a table that paused itself, or from being away",
		run: (*request).comeBack,
	}
}

func (r *request) comeBack() error {
	settings, err := r.ownSettings()
	if err != nil {
		return err
	}
	wasAway := settings.Away(r.Clock.Now().Wall) // one that is booked stays so
	if wasAway {
		settings.AwayUntil = time.Time{}
		if err := r.saveSettings(settings); err != nil {
			return err
		}
	}
	if err = r.doHere(table.Back{By: r.player()}); wasAway && tables.IsRefusal(err) {
		return r.say("Welcome back! You are no longer away, so your turns are yours again.")
	}
	return err
}

func moveCommand() command {
	return command{
		name: "game move", help: "Make your move",
		options: []discord.Option{{Name: "move", Help: "Your move; the legal ones are suggested", Required: true, Autocomplete: true, MaxLength: maxInput}},
		run: func(r *request) error {
			id, err := r.here()
			if err != nil {
				return err
			}
			return r.move(id, table.Typed{By: r.player(), Text: r.text("move")})
		},
		suggest: func(r *request, typed string) ([]discord.Choice, error) {
			var moves []games.Move
			err := r.lookHere(func(t tables.View) (err error) {
				moves, err = t.Complete(t.Env, r.User.ID, typed)
				return err
			})
			return choices(moves), err
		},
	}
}

// move plays a click or a typed move. The channel tells everyone what came of
// it, so a private answer adds only what the player needs for their next step.
func (r *request) move(id uint64, in table.Input) error {
	out, err := r.Delivery.Step(id, table.Sent{ID: r.ID, Input: in})
	if err != nil {
		if tables.IsRefusal(err) {
			// The refusal's words are added to these buttons.
			r.Tables.Report("offer moves", r.showStatus(id, false))
		}
		return err
	}
	switch {
	case out.Secret:
		return r.showStatus(id, true)
	case r.Kind == discord.CommandUsed || r.OnPrivate || len(out.Reply.Buttons) > 0:
		r.show(id, out.Reply)
	}
	return nil
}

func planCommand() command {
	return command{
		name: "game plan", help: "Lodge a secret move or standing order, played the moment your turn comes; or see or withdraw yours",
		options: []discord.Option{
			{Name: "move", Help: "The move or standing order, or withdraw. Leave it out to see your plan", Autocomplete: true, MaxLength: maxInput},
			{Name: "repeat", Help: "Play it every time, not just once. By itself, it changes the plan that you have", Type: discord.BooleanOption},
		},
		run: func(r *request) error {
			return r.doHere(table.Plan{By: r.player(), Text: r.text("move"), Repeat: r.flag("repeat"), Once: r.Options["repeat"] == "false"})
		},
		suggest: func(r *request, typed string) ([]discord.Choice, error) {
			var moves []games.Move
			err := r.lookHere(func(t tables.View) error {
				moves = table.CompletePlan(t.Env.Game, typed)
				return nil
			})
			if containsFold(table.Withdraw, typed) {
				moves = slices.Insert(moves, 0, table.Withdraw)
			}
			return choices(moves), err
		},
	}
}
