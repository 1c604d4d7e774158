package tables

import (
	"fmt"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
)

func TestConfiguredGamesDoNotPileUp(t *testing.T) {
	ts := &Tables{Games: []games.Game{rigged.New()}}
	for n := range 3 * maxConfigured {
		option := fmt.Sprintf(`"thievery_wheel":[%d]`, n)
		game, err := ts.game("rigged", []byte("{"+option+"}"))
		if err != nil || !strings.Contains(string(game.Options()), option) || len(ts.configured.games) > maxConfigured {
			t.Fatalf("game %d: %d are kept, %v", n, len(ts.configured.games), err)
		}
	}
}
