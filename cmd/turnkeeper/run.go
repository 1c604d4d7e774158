package main

import (
	"context"
	"errors"

	"turnkeeper/bot"
	"turnkeeper/bot/discord"
	"turnkeeper/cmd/turnkeeper/internal/config"
	"turnkeeper/cmd/turnkeeper/internal/monitor"
	"turnkeeper/store"
)

type runCommand struct{ configFlag }

func (*runCommand) Help() string {
	return `Connects to Discord and hosts games until it is stopped by Ctrl-C or SIGTERM. The bot's token is all that it needs. Everything is kept in one data file, so it can be restarted at any moment.

Examples:

	DISCORD_TOKEN=... turnkeeper run
	turnkeeper run --config /etc/turnkeeper.yaml`
}

var errNoToken = errors.New("there is no bot token: copy one from the Bot page at https://discord.com/developers/applications, " +
	"and set DISCORD_TOKEN or discord.token. To try Turnkeeper without one, run turnkeeper sandbox")

func (c *runCommand) Run(ctx context.Context, p process) (err error) {
	settings, err := c.load(p)
	if err != nil {
		return err
	}
	if settings.Discord.Token == "" {
		return errNoToken
	}
	options := botOptions(settings, p)
	if options.Store, err = store.Open(settings.Database, store.Options{}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, options.Store.Close()) }()

	b, err := bot.New(options)
	if err != nil {
		return err
	}
	if settings.Monitor.Listen != "" {
		stop, err := monitor.Start(settings.Monitor, b.Vitals, options.Log)
		if err != nil {
			return err
		}
		defer stop()
	}
	return b.Run(ctx)
}

// botOptions turns the settings into all of a bot's options but its store.
func botOptions(c config.Config, p process) bot.Options {
	return bot.Options{
		Discord: discordConfig(c.Discord),
		Games:   c.Games,
		Log:     c.Log.Logger(p.stderr),

		Defaults:         allGames(),
		Clocks:           c.Clocks,
		ActionsPerMinute: c.Limits.ActionsPerMinute,
		TablesPerServer:  c.Limits.TablesPerServer,
		PeoplePerTable:   c.Limits.PeoplePerTable,
		Backups:          c.Backups,
		KeepRemoved:      c.Retention.RemovedServer,
	}
}

func discordConfig(c config.Discord) discord.Config {
	return discord.Config{Token: string(c.Token), APIURL: c.APIURL, RequestsPerSecond: c.RequestsPerSecond}
}
