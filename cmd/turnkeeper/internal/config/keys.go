package config

import (
	"log/slog"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"turnkeeper/internal/yamlconf"
)

// A setter stores one key's value, or says what it must be.
type setter func(text string) error

func into[T any](field *T, parse func(string) (T, error)) setter {
	return func(text string) (err error) {
		*field, err = parse(text)
		return err
	}
}

// keys lists every key outside the games section.
func (c *Config) keys() map[string]setter {
	clock := duration(365 * day)
	levels := map[string]slog.Level{
		"debug": slog.LevelDebug, "info": slog.LevelInfo,
		"warn": slog.LevelWarn, "warning": slog.LevelWarn, "error": slog.LevelError,
	}
	return map[string]setter{
		"discord.token":               into(&c.Discord.Token, token),
		"discord.api_url":             into(&c.Discord.APIURL, webAddress),
		"discord.requests_per_second": into(&c.Discord.RequestsPerSecond, atLeast(1)),
		"database":                    into(&c.Database, filePath),
		"clocks.player_deadline":      into(&c.Clocks.PlayerDeadline, clock),
		"clocks.contender_prod":       into(&c.Clocks.ContenderProd, clock),
		"clocks.contender_pause":      into(&c.Clocks.ContenderPause, clock),
		"clocks.second_thoughts":      into(&c.Clocks.SecondThoughts, clock),
		"clocks.away_hold":            into(&c.Clocks.AwayHold, clock),
		"clocks.last_call":            into(&c.Clocks.LastCall, yamlconf.Boolean),
		"clocks.missed_deadlines":     into(&c.Clocks.MissedDeadlines, atLeast(0)),
		"limits.actions_per_minute":   into(&c.Limits.ActionsPerMinute, atLeast(1)),
		"limits.tables_per_server":    into(&c.Limits.TablesPerServer, atLeast(1)),
		"limits.people_per_table":     into(&c.Limits.PeoplePerTable, atLeast(1)),
		"backups.schedule":            into(&c.Backups.Schedule, schedule),
		"backups.keep":                into(&c.Backups.Keep, atLeast(1)),
		"backups.folder":              into(&c.Backups.Folder, filePath),
		"retention.removed_server":    into(&c.Retention.RemovedServer, duration(3650*day)),
		"log.level":                   into(&c.Log.Level, oneOf(levels)),
		"log.format":                  into(&c.Log.Format, oneOf(map[string]string{"text": "text", "json": "json"})),
		"monitor.listen":              into(&c.Monitor.Listen, listenAddress),
		"monitor.patience":            into(&c.Monitor.Patience, duration(day)),
	}
}

// paths lists every key and section, from the top of the file down to each
// game's options.
func (c *Config) paths() []string {
	paths := []string{"games"}
	for key := range c.keys() {
		section, _, _ := strings.Cut(key, ".")
		paths = append(paths, section, key)
	}
	for _, game := range c.Games {
		section := "games." + game.Info().Name
		paths = append(paths, section)
		for name := range yamlconf.OptionsOf(game) {
			paths = append(paths, section+"."+name)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// read applies a config file.
func (c *Config) read(data []byte) error {
	root, err := yamlconf.Document(data)
	if err != nil {
		return err
	}
	return c.readSection(root)
}

func (c *Config) readSection(section yamlconf.Entry) error {
	entries, err := section.Entries()
	if err != nil {
		return err
	}
	for _, e := range entries {
		if err := c.readEntry(e); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) readEntry(e yamlconf.Entry) error {
	set, isKey := c.keys()[e.Path]
	switch {
	case e.Path == "games":
		return c.readGames(e)
	case !slices.Contains(c.paths(), e.Path):
		return e.Unknown(c.paths())
	case !isKey:
		return c.readSection(e)
	case e.Value.Kind != yaml.ScalarNode:
		return e.Errorf("must be a single value; put it in quotes if it holds brackets or a colon")
	case e.Blank():
		return nil
	}
	if err := set(e.Text()); err != nil {
		return e.Errorf("%w", err)
	}
	return nil
}
