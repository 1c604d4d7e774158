package commands

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/delivery"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

func openCommand(known []games.Game) command {
	options := []discord.Option{
		{Name: "game", Help: "A game, or one of this server's presets", Required: true, Autocomplete: true, MaxLength: maxInput},
		{Name: "deadline", Help: "The time for a move, such as 12h or 2 days. A contender's clocks scale with it", MaxLength: maxInput},
		{Name: "days_off", Help: "Days on which the clocks stand still, such as sat sun", MaxLength: maxInput},
	}
	for _, game := range known {
		info := game.Info()
		for _, s := range info.Switches {
			if !slices.ContainsFunc(options, func(o discord.Option) bool { return o.Name == s.Name }) {
				options = append(options, discord.Option{Name: s.Name, Help: clip(info.Title+" "+s.Help, layout.MaxLabel), Type: discord.BooleanOption})
			}
		}
	}
	options = append(options, customOptions()...)
	return command{
		name: "host open", help: "Open a table in this channel", hosts: true, options: options,
		members: (*request).needAllowed,
		venue:   func(r *request) string { return r.Channel }, run: (*request).open, suggest: (*request).suggestGames,
	}
}

func gameChoices(known []games.Game) (choices []discord.Choice) {
	for _, game := range known {
		info := game.Info()
		label := info.Title
		if len(info.Aliases) > 0 {
			label += " (" + strings.Join(info.Aliases, ", ") + ")"
		}
		choices = append(choices, discord.Choice{Label: label, Value: info.Name})
	}
	return choices
}

func (r *request) open() error {
	game, own, err := r.gameOrPreset()
	if err != nil {
		return err
	}
	game, err = r.withSwitches(game)
	if err != nil {
		return err
	}
	in := table.Open{By: r.player(), Clocks: r.Clocks, Defaults: games.Find(r.Defaults, game.Info().Name), After: r.ID}
	in.Title, in.Welcome = cmp.Or(r.text("title"), own.Title), own.Welcome
	rank, err := r.rank()
	if err != nil {
		return err
	}
	in.Own = rank != hostsServer
	deadline, err := r.deadline()
	if err != nil {
		return err
	}
	deadline = cmp.Or(deadline, own.Deadline)
	if deadline > 0 {
		in.Clocks = in.Clocks.WithDeadline(deadline)
	}
	if in.Clocks.DaysOff, err = r.daysOff(); err != nil {
		return err
	}
	if err := r.needAccess(); err != nil {
		return err
	}
	var id uint64
	var out table.Output
	err = r.underServerPause(func(p *table.ServerPause) (err error) {
		in.Paused = p
		id, out, err = r.Tables.Open(r.Guild, r.Channel, r.ChannelName, game, in)
		return err
	})
	if err != nil {
		return err
	}
	r.Delivery.SendNow(id, delivery.ChannelSeen)
	r.show(id, out.Reply)
	if in.Clocks.DaysOff != 0 {
		r.answer.Text += "\nIts days off go by the server's time zone, which `/host timezone` shows and sets for its hosts."
	}
	if len(r.Lacking) > 0 {
		r.answer.Text += "\nI can host here without **" + strings.Join(r.Lacking, "** or **") + "**, but Attach Files brings pictures and records, " +
			"and Read Message History finds moves posted while I was offline. Both are under Edit Channel → Permissions."
	}
	if !r.Discord.ReadsPosts() {
		r.answer.Text += blindHelp(game.Info().Name)
	}
	return nil
}

// findGame returns the game that goes by a name, or nil. Discord sends a
// suggestion's label in place of its value if it was edited or pasted.
func (r *request) findGame(name string) games.Game {
	known := table.WithCustom(r.Tables.Games)
	for i, choice := range gameChoices(known) {
		if nameKey(choice.Label) == nameKey(name) {
			return known[i]
		}
	}
	return games.Find(known, nameKey(name))
}

func (r *request) suggestGames(typed string) ([]discord.Choice, error) {
	found := slices.DeleteFunc(gameChoices(table.WithCustom(r.Tables.Games)), func(c discord.Choice) bool {
		return !containsFold(c.Label, typed) && !containsFold(c.Value, typed)
	})
	presets, err := r.suggestPresets(typed)
	return append(found, presets...), err
}

// gameOrPreset returns the game that was asked for and, if that was by a preset's name, the preset.
func (r *request) gameOrPreset() (games.Game, store.Preset, error) {
	if game := r.findGame(r.text("game")); game != nil {
		return game, store.Preset{}, nil
	}
	presets, err := r.Store.Presets(r.Guild)
	if err != nil {
		return nil, store.Preset{}, err
	}
	i := findPreset(presets, r.text("game"))
	if i < 0 || r.findGame(presets[i].Game) == nil {
		return nil, store.Preset{}, refuse("I do not know that game. Choose one of those listed for `game`.%s", listPresets(presets))
	}
	game, err := r.findGame(presets[i].Game).Configure(presets[i].Options)
	return game, presets[i], err
}

// withSwitches returns a game with the switches that were given.
func (r *request) withSwitches(game games.Game) (games.Game, error) {
	info, switches := game.Info(), map[string]any{}
	for name := range r.Options {
		switch {
		case name == "game" || name == "deadline" || name == "days_off":
		case slices.ContainsFunc(info.Switches, func(s games.Switch) bool { return s.Name == name }):
			switches[name] = r.flag(name)
		case name == "title" || name == "mode":
			if info.Name != table.CustomGame {
				return nil, refuse("`%s` is for `game:custom`. Leave it out, and try again.", name)
			}
			if name == "mode" {
				switches[name] = folded(r.Options[name])
			}
		default:
			return nil, refuse("%s has no switch called `%s`; that belongs to another game. Leave it out, and try again.", info.Title, name)
		}
	}
	options, err := json.Marshal(switches)
	if err != nil {
		return nil, err
	}
	game, err = game.Configure(options)
	if wrong, ok := errors.AsType[*games.OptionError](err); ok {
		return nil, refuse("`%s` %s.", strings.Join(wrong.Path, "."), wrong.Problem)
	}
	return game, err
}

func startCommand() command {
	return ownTableCommand("host start", "Start the game, with those who have joined", func(r *request, id uint64) error {
		house, _ := strconv.Atoi(r.Options["house"]) // 0 if it was not given
		return r.do(id, table.Start{By: r.player(), Host: true, House: house})
	}, discord.Option{Name: "house", Help: "How many extra seats the house plays. In a show it fills them all", Type: discord.IntegerOption})
}

func relocateCommand() command {
	c := hostCommand("host move", "Carry a table to another channel, even if its own is gone", func(r *request, id uint64) error {
		in := table.Relocate{By: r.player(), Channel: r.Channel, ChannelName: r.ChannelName, After: r.ID}
		if to := r.venue(); to != r.Channel {
			in.Channel, in.ChannelName = to, r.Channels[to]
		}
		if err := r.needAccess(); err != nil {
			return err
		}
		err := r.do(id, in)
		r.Delivery.Hint(id, delivery.ChannelSeen)
		return err
	}, discord.Option{Name: "to", Help: "The new channel or thread, if it is not this one", Type: discord.ChannelOption})
	c.venue = func(r *request) string { return cmp.Or(r.Options["to"], r.Channel) }
	return c
}
