package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
)

// Game returns the configured game that goes by a name, a title or an alias.
func (c *Config) Game(name string) (games.Game, error) {
	if game := games.Find(c.Games, name); game != nil {
		return game, nil
	}
	return nil, fmt.Errorf("there is no game called %q; the games are %s", name, GameNames(c.Games))
}

// GameNames lists games for a sentence.
func GameNames(all []games.Game) string {
	var names []string
	for _, game := range all {
		names = append(names, game.Info().Name)
	}
	return strings.Join(names, ", ")
}

func optionsOf(game games.Game) map[string]json.RawMessage {
	var options map[string]json.RawMessage
	_ = json.Unmarshal(game.Options(), &options) // an object, by the contract
	return options
}

func (c *Config) readGames(section entry) error {
	entries, err := section.entries()
	if err != nil {
		return err
	}
	lines := map[string]int{} // by game, as one game has several names
	for _, e := range entries {
		game := games.Find(c.Games, strings.ReplaceAll(e.name, "_", " "))
		if game == nil {
			return e.unknown(c.paths())
		}
		name := game.Info().Name
		if first, ok := lines[name]; ok {
			return e.twice(first)
		}
		lines[name], e.path = e.line, "games."+name
		i := slices.IndexFunc(c.Games, func(g games.Game) bool { return g.Info().Name == name })
		if c.Games[i], err = c.configure(game, e); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) configure(game games.Game, section entry) (games.Game, error) {
	entries, err := section.entries()
	if err != nil {
		return nil, err
	}
	options := map[string]any{}
	for _, e := range entries {
		if _, ok := optionsOf(game)[e.name]; !ok {
			return nil, e.unknown(c.paths())
		}
		if e.blank() {
			continue
		}
		if options[e.name], err = e.option(); err != nil {
			return nil, err
		}
	}
	object, err := json.Marshal(options)
	if err != nil {
		return nil, err
	}
	game, err = game.Configure(object)
	if fault, ok := errors.AsType[*games.OptionError](err); ok {
		return nil, section.at(fault.Path).errorf("%s", fault.Problem)
	}
	return game, err
}

// at follows a path of keys as far as the file has them. A fault may lie in a
// key that was left out, and then its section's line is the best there is.
func (e entry) at(path []string) entry {
	for _, name := range path {
		entries, _ := e.entries() // a list or a single value has none
		if i := slices.IndexFunc(entries, func(e entry) bool { return e.name == name }); i >= 0 {
			e = entries[i]
		} else {
			e.path += "." + name
		}
	}
	return e
}
