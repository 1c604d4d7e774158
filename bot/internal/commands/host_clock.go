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

func pauseCommand() command {
	one := hostCommand("host pause", "Stop a table's clocks and moves", func(r *request, id uint64) error {
		in, err := r.pause()
		if err != nil {
			return err
		}
		return r.do(id, in)
	},
		discord.Option{Name: "reason", Help: "Why, for the players to read", MaxLength: maxReason},
		discord.Option{Name: "for", Help: "Resume by itself after this long, such as 36h or 2 days", MaxLength: maxInput},
	)
	return orAll(one, "Pause every table on this server", func(r *request) error {
		in, err := r.pause()
		if err != nil {
			return err
		}
		return r.pauseServer(in)
	})
}

func (r *request) pause() (table.Pause, error) {
	length, err := r.duration("for", false)
	return table.Pause{By: r.player(), All: r.flag("all"), Reason: r.text("reason"), For: length}, err
}

func resumeCommand() command {
	one := hostCommand("host resume", "Lift a pause, giving back the time that was left", func(r *request, id uint64) error {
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
	asHost := c.run
	c.hosts, c.run = false, func(r *request) error {
		notHost := r.needHost()
		if notHost == nil {
			return asHost(r)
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
	return hostCommand("host extend", "Lengthen or shorten the current deadline", func(r *request, id uint64) error {
		d, err := r.duration("time", true)
		if err != nil {
			return err
		}
		if d == 0 {
			return table.Refusal("Say how much `time` to add, such as `12h`, or to take off, such as `-2h`.")
		}
		return r.do(id, table.Extend{By: r.player(), Time: d})
	}, discord.Option{Name: "time", Help: "How much to add, such as 12h; -2h takes time off", Required: true, MaxLength: maxInput})
}
