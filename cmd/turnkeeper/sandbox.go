package main

import (
	"context"
	"fmt"
	"log/slog"

	"turnkeeper/bot/sandbox"
	"turnkeeper/cmd/turnkeeper/internal/config"
)

type sandboxCommand struct {
	Listen string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"A loopback address for the page, by default ${default}. Port 0 takes any free one."`
	Config string `placeholder:"FILE" help:"A YAML file, as in config.example.yaml, whose games and clocks are played with. Its other settings are left out."`
}

func (*sandboxCommand) Help() string {
	return `Runs the real bot against a local stand-in for Discord, with a web page on which to play every game as any of several people and to wind the clock forward. It needs no token, never contacts Discord, and keeps nothing once Ctrl-C stops it.

Examples:

	turnkeeper sandbox
	turnkeeper sandbox --config my-board.yaml
	turnkeeper sandbox --listen 127.0.0.1:0`
}

func (c *sandboxCommand) Run(ctx context.Context, p process) error {
	// The environment is left unread, so that a real token never gets in.
	file, err := config.Load(c.Config, func(string) string { return "" }, allGames())
	if err != nil {
		return err
	}
	settings := config.Defaults(allGames())
	settings.Games, settings.Clocks, settings.Log.Level = file.Games, file.Clocks, slog.LevelWarn
	return sandbox.Run(ctx, c.Listen, botOptions(settings, p), func(url string) {
		fmt.Fprintf(p.stdout, "The tables are set. Play at %s\nCtrl-C stops the sandbox, and nothing is kept.\n", url)
	})
}
