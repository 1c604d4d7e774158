// Package config reads the config file, which config.example.yaml documents.
//
// No error repeats a value from the file, since any value might be the token
// pasted in the wrong place.
package config

import (
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"slices"
	"time"

	"turnkeeper/bot"
	"turnkeeper/cmd/turnkeeper/internal/bounded"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/internal/yamlconf"
)

// A Config is every setting in force.
type Config struct {
	Discord   Discord
	Database  string
	Clocks    table.Clocks // ContenderPause may be shorter than ContenderProd
	Limits    Limits
	Backups   bot.Backups // its Folder is never empty after Load
	Retention Retention
	Log       Log
	Monitor   Monitor
	Games     []games.Game // with their options applied
}

// Discord says how to reach Discord.
type Discord struct {
	Token             Secret
	APIURL            string // without a slash at its end
	RequestsPerSecond int
}

// Limits bound what people may ask of the bot.
type Limits struct {
	ActionsPerMinute int
	TablesPerServer  int
	PeoplePerTable   int
}

// Retention says how long data outlives its use.
type Retention struct {
	RemovedServer time.Duration
}

// Log says what is logged, and how.
type Log struct {
	Level  slog.Level
	Format string // "text" or "json"
}

// Monitor says where the health check and the metrics are served.
type Monitor struct {
	Listen   string        // "" for nowhere
	Patience time.Duration // how long a trouble lasts before it fails the health check
}

// A Secret shows as a mask when it is printed, logged or marshalled. Convert
// it to a string to use it.
type Secret string

const mask = "[secret]"

// Format writes the mask, whatever the verb.
func (Secret) Format(f fmt.State, _ rune) { fmt.Fprint(f, mask) }

// MarshalText returns the mask.
func (Secret) MarshalText() ([]byte, error) { return []byte(mask), nil }

// Logger returns a logger to w, of this level and format.
func (l Log) Logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: l.Level}
	if l.Format == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

const day = 24 * time.Hour

// Defaults returns the settings that hold without a file.
func Defaults(all []games.Game) Config {
	return Config{
		Discord:  Discord{APIURL: "https://discord.com/api", RequestsPerSecond: 50},
		Database: "turnkeeper.db",
		Clocks: table.Clocks{
			PlayerDeadline: day, ContenderProd: day, ContenderPause: 4 * day,
			LastCall: true, MissedDeadlines: 3, SecondThoughts: 5 * time.Minute, AwayHold: 7 * day,
		},
		Limits:    Limits{ActionsPerMinute: 60, TablesPerServer: 500, PeoplePerTable: 200},
		Backups:   bot.Backups{Schedule: "@daily", Keep: 7},
		Retention: Retention{RemovedServer: 30 * day},
		Log:       Log{Level: slog.LevelInfo, Format: "text"},
		Monitor:   Monitor{Patience: 2 * time.Minute},
		Games:     slices.Clone(all),
	}
}

// Load lays the file at path, unless that is "", and then the environment over
// the defaults.
func Load(path string, getenv func(string) string, all []games.Game) (Config, error) {
	c := Defaults(all)
	if path != "" {
		data, err := bounded.ReadFile(path, yamlconf.MaxMebibytes)
		if err != nil {
			return Config{}, fmt.Errorf("cannot read the config file: %w", err)
		}
		if err := c.read(data); err != nil {
			return Config{}, fmt.Errorf("%s: %w", path, err)
		}
	}
	if token := bareToken(getenv("DISCORD_TOKEN")); token != "" {
		c.Discord.Token = token
	}
	if c.Backups.Folder == "" {
		c.Backups.Folder = filepath.Join(filepath.Dir(c.Database), "backups")
	}
	return c, nil
}
