// Package operating_test tests what an operator relies on, with the real bot on
// a clock that can be wound: its health, backups, erasure and old data files.
package operating_test

import (
	"slices"
	"testing"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/games"
	"turnkeeper/games/rigged"
)

// A club is a server with three players, and a bot that has not started.
type club struct {
	*rig.Rig
	*cast.Cast
	ann, bob, cy string
}

func newClub(t *testing.T) *club {
	t.Parallel()
	r := rig.New(t, standin.Options{AnswerLimit: cast.Patience})
	c := cast.New(t, r.Discord, "Games")
	return &club{r, c, c.Person("ann"), c.Person("bob"), c.Person("cy")}
}

// shortenRaces makes a game of Rigged! last a few spins.
func (c *club) shortenRaces() {
	short, err := rigged.New().Configure([]byte(`{"squares": 20, "wheel": {"skull": 1, "+10": 20}}`))
	c.Must(err)
	c.Options.Games[slices.IndexFunc(c.Options.Games, func(g games.Game) bool { return g.Info().Name == "rigged" })] = short
}
