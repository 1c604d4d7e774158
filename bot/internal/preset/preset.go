// Package preset reads a server's own version of a game from the YAML that a
// host types, writes it back as YAML, and playtests it.
package preset

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"turnkeeper/bot/internal/when"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/internal/yamlconf"
	"turnkeeper/store"
)

// The keys that a preset has beside its game's options.
const (
	titleKey    = "title"
	welcomeKey  = "welcome"
	deadlineKey = "deadline"
)

// The most characters in a title and in a welcome, which leave a sign-up room for its roster.
const (
	MaxTitle   = 80
	maxWelcome = 200
)

func keys(game games.Game) []string {
	return append([]string{titleKey, welcomeKey, deadlineKey}, slices.Sorted(maps.Keys(yamlconf.OptionsOf(game)))...)
}

// Read lays YAML over a game, and returns a preset without a name. It holds every
// option, so a later change to the config leaves it as it was playtested. The
// error is for whoever typed the YAML, and is plain text.
func Read(game games.Game, source string) (p store.Preset, err error) {
	root, err := yamlconf.Document([]byte(source))
	if err != nil {
		return p, err
	}
	entries, err := root.Entries()
	if err != nil {
		return p, err
	}
	var options []yamlconf.Entry
	for _, e := range entries {
		switch e.Name {
		case titleKey:
			p.Title, err = readLine(e, MaxTitle)
		case welcomeKey:
			p.Welcome, err = readLine(e, maxWelcome)
		case deadlineKey:
			p.Deadline, err = readDeadline(e)
		default:
			options = append(options, e)
		}
		if err != nil {
			return p, e.Errorf("%w", err)
		}
	}
	game, err = yamlconf.Configure(game, root, options, keys(game))
	if err != nil {
		return p, err
	}
	p.Game, p.Options = game.Info().Name, Of(game).Options
	return p, nil
}

// Of returns the preset that changes nothing in a game.
func Of(game games.Game) store.Preset {
	options, _ := json.Marshal(yamlconf.OptionsOf(game)) // they were JSON a moment ago
	return store.Preset{Game: game.Info().Name, Options: options}
}

func readLine(e yamlconf.Entry, most int) (string, error) {
	line := text.OneLine(e.Text())
	switch {
	case e.Value.Kind != yaml.ScalarNode:
		return "", errors.New("must be a single value; put it in quotes if it holds brackets or a colon")
	case e.Blank():
		return "", nil
	case utf8.RuneCountInString(line) > most:
		return "", fmt.Errorf("can be at most %d characters long", most)
	}
	return line, nil
}

func readDeadline(e yamlconf.Entry) (time.Duration, error) {
	if e.Blank() {
		return 0, nil
	}
	d, err := when.Length(e.Text())
	if err != nil || d < time.Second || d > table.MaxTime {
		return 0, errors.New("must be a length from a second to a year, such as 36h or 2 days")
	}
	return d, nil
}
