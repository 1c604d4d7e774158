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
	if i := c.gameIndex(name); i >= 0 {
		return c.Games[i], nil
	}
	var names []string
	for _, game := range c.Games {
		names = append(names, game.Info().Name)
	}
	return nil, fmt.Errorf("there is no game called %q; the games are %s", name, strings.Join(names, ", "))
}

func (c *Config) gameIndex(name string) int {
	return slices.IndexFunc(c.Games, func(game games.Game) bool {
		info := game.Info()
		names := append([]string{info.Name, info.Title}, info.Aliases...)
		return slices.ContainsFunc(names, func(known string) bool { return plain(known) == plain(name) })
	})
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
	lines := map[int]int{} // by game, as one game has several names
	for _, e := range entries {
		i := c.gameIndex(e.name)
		if i < 0 {
			return e.unknown(c.paths())
		}
		if first, ok := lines[i]; ok {
			return e.twice(first)
		}
		lines[i] = e.line
		e.path = "games." + c.Games[i].Info().Name
		game, err := c.configure(c.Games[i], e)
		if err != nil {
			return err
		}
		c.Games[i] = game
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
