package tables

import (
	"encoding/json"
	"fmt"
	"sync"

	"turnkeeper/games"
	"turnkeeper/games/table"
)

const maxConfigured = 256

// configured remembers games by their name and options. Presets can make any
// number of those, so it starts afresh when it is full.
type configured struct {
	mu    sync.Mutex
	games map[string]games.Game
}

func (c *configured) get(key string) games.Game {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.games[key]
}

func (c *configured) put(key string, game games.Game) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.games == nil || len(c.games) >= maxConfigured {
		c.games = map[string]games.Game{}
	}
	c.games[key] = game
}

// game returns a game with the options that a table or match was started with.
func (ts *Tables) game(name string, options json.RawMessage) (games.Game, error) {
	key := name + string(options)
	if game := ts.configured.get(key); game != nil {
		return game, nil
	}
	known := games.Find(table.WithCustom(ts.Games), name)
	if known == nil {
		return nil, fmt.Errorf("this release has no game called %q", name)
	}
	game, err := known.Configure(options)
	if err == nil {
		ts.configured.put(key, game)
	}
	return game, err
}
