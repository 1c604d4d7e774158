package config

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/internal/yamlconf"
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

func (c *Config) readGames(section yamlconf.Entry) error {
	entries, err := section.Entries()
	if err != nil {
		return err
	}
	lines := map[string]int{} // by game, as one game has several names
	for _, e := range entries {
		game := games.Find(c.Games, strings.ReplaceAll(e.Name, "_", " "))
		if game == nil {
			return e.Unknown(c.paths())
		}
		name := game.Info().Name
		if first, ok := lines[name]; ok {
			return e.Twice(first)
		}
		lines[name], e.Path = e.Line, "games."+name
		i := slices.IndexFunc(c.Games, func(g games.Game) bool { return g.Info().Name == name })
		options, err := e.Entries()
		if err != nil {
			return err
		}
		if c.Games[i], err = yamlconf.Configure(game, e, options, c.paths()); err != nil {
			return err
		}
	}
	return nil
}
