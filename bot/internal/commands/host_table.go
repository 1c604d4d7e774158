package commands

import (
	"cmp"
	"slices"
	"strings"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/delivery"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// hostCommand makes a command that works on one table: this channel's, or the
// one named in its last option. It is for the server's hosts alone.
func hostCommand(name, help string, run func(r *request, id uint64) error, options ...discord.Option) command {
	return command{
		name: name, help: help, hosts: true,
		options: append(options, discord.Option{Name: "table", Help: "The table's channel, if it is not this one", Autocomplete: true, MaxLength: maxInput}),
		run: func(r *request) error {
			id, err := r.target()
			if err != nil {
				return err
			}
			return run(r, id)
		},
	}
}

const errNoSuchTable = table.Refusal("This server has no such table open. Choose one of the suggestions for `table`; `/host list` shows them all.")

// target returns the table that a host means. One that is named is always theirs to run.
func (r *request) target() (uint64, error) {
	named := strings.Trim(r.Options["table"], "<#> ")
	if named == "" {
		return r.here()
	}
	open, err := r.hostedTables()
	if err != nil {
		return 0, err
	}
	if i := slices.IndexFunc(open, func(l store.Listing) bool { return l.Channel == named }); i >= 0 {
		r.Delivery.Hint(open[i].ID, delivery.StrongHint)
		return open[i].ID, nil
	}
	open = slices.DeleteFunc(open, func(l store.Listing) bool {
		name, _ := r.describeTable(l)
		return folded(name) != folded(named)
	})
	switch len(open) {
	case 0:
		return 0, errNoSuchTable
	case 1:
		return open[0].ID, nil
	}
	return 0, table.Refusal("Several tables are in channels of that name. Choose one of the suggestions for `table`.")
}

// describeTable returns the name that a table's channel had when it came there,
// and its game, as far as they can be read.
func (r *request) describeTable(l store.Listing) (name, game string) {
	name, game = l.Channel, "set aside"
	r.Tables.Report("read a table", r.Tables.Look(l.ID, func(t tables.View) error {
		name, game = cmp.Or(t.ChannelName, name), t.Env.Game.Info().Title
		return nil
	}))
	return name, game
}

func (r *request) suggestTables(c *command, typed string) ([]discord.Choice, error) {
	if err := r.needHost(); err != nil && c.members == nil {
		return nil, err
	}
	open, err := r.hostedTables()
	var found []discord.Choice
	for _, l := range open {
		name, game := r.describeTable(l)
		if label := "#" + name + " (" + game + ")"; containsFold(label, typed) {
			found = append(found, discord.Choice{Label: clip(label, layout.MaxLabel), Value: l.Channel})
		}
		if len(found) == layout.MenuSize {
			break
		}
	}
	return found, err
}
