package commands

import (
	"sync/atomic"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/delivery"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
)

// orAll lets a host's command work on every table of the server.
func orAll(c command, help string, all func(*request) error) command {
	one := c.run
	c.options = append(c.options, discord.Option{Name: "all", Help: help, Type: discord.BooleanOption})
	c.run = func(r *request) error {
		switch {
		case !r.flag("all"):
			return one(r)
		case r.Options["table"] != "":
			return table.Refusal("Give either `table` or `all`, not both.")
		}
		return all(r)
	}
	return c
}

// doAll steps every table of the server, and returns how many did not refuse.
func (r *request) doAll(in table.Input) (int, error) {
	var done atomic.Int64
	err := r.Tables.Each(r.Guild, func(id uint64) error {
		_, err := r.Tables.Step(id, in, 0)
		if err == nil {
			done.Add(1)
			r.Delivery.SendLater(id)
		}
		return err
	})
	r.Delivery.SweepSoon()
	return int(done.Load()), err
}

func resumeCommand() command {
	one := ownTableCommand("host resume", "Lift a pause, giving back the time that was left", func(r *request, id uint64) error {
		if !r.Tables.Quarantined(id) {
			return r.do(id, table.Resume{By: r.player(), Host: true})
		}
		if err := r.Delivery.Release(id); err != nil {
			return err
		}
		r.Delivery.SendNow(id, delivery.NoHint)
		return r.say("I am trying that table again, with its time restored.")
	})
	c := orAll(one, "Lift the pause on every table; those paused singly stay so", (*request).resumeServer)

	// A player who finds that the table has paused itself will reach for this command too.
	asHost := c
	c.members = func(*request) error { return nil } // run tells them apart
	c.run = func(r *request) error {
		notHost := r.admit(&asHost)
		if notHost == nil {
			return asHost.run(r)
		}
		if len(r.Options) > 0 {
			return notHost
		}
		if err := r.doHere(table.Resume{By: r.player()}); !tables.IsRefusal(err) {
			return err
		}
		return notHost
	}
	return c
}

func extendCommand() command {
	return ownTableCommand("host extend", "Lengthen or shorten the current deadline", func(r *request, id uint64) error {
		now, err := r.ownNow()
		if err != nil {
			return err
		}
		t, err := readTime("time", r.text("time"), now)
		if err != nil {
			return err
		}
		if t.Moment.IsZero() {
			return r.do(id, table.Extend{By: r.player(), Time: t.Length})
		}
		return r.do(id, table.ExtendUntil{By: r.player(), Until: t.Moment})
	}, discord.Option{Name: "time", Help: "How much to add (12h) or take off (-2h), or the new deadline (Monday 9am)", Required: true, MaxLength: maxInput})
}
