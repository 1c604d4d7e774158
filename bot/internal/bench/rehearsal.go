package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table"
)

// people are those who play at every table, the first of them as its host too.
func people() (all []table.Player) {
	for i, name := range []string{"Annabel", "Bob", "Cordelia", "Dmitri", "Esperanza", "Farouk", "Gwendolyn", "Hiro"} {
		all = append(all, table.Player{User: strconv.Itoa(800_000_000_000_000_000 + i), Name: name})
	}
	return all
}

// playersOf returns four people for a game, and all eight for a show.
func playersOf(game games.Game) []table.Player {
	if game.Info().Show {
		return people()
	}
	return people()[:4]
}

// seatOf returns what the nth of them asks for: the stage, or else any seat.
func seatOf(game games.Game, n int) string {
	if game.Info().Show && n == 0 {
		return "contender"
	}
	return ""
}

func seedOf(channel string, game int) games.Seed {
	return sha256.Sum256(fmt.Append(nil, channel, " ", game))
}

// envAt is the world of a table whose people have no settings and nothing shelved.
func envAt(game games.Game, channel string, now time.Time) table.Env {
	return table.Env{
		Game:      game,
		Now:       table.Moment{Play: now, Wall: now},
		MaxPeople: maxPeople,
		Seed:      func(number int) games.Seed { return seedOf(channel, number) },
		Settings:  func(string) table.Settings { return table.Settings{} },
		Shelved:   func(string) *table.Match { return nil },
		Shelf:     func() []*table.Match { return nil },
	}
}

// A rehearsal is a table played in memory, by the real moderator.
type rehearsal struct {
	table.Table
	game   games.Game
	random *rand.Rand
	past   table.Output    // all that its steps gave to be saved
	unsent []table.Message // the new messages of its last step
}

// newRehearsal opens a table, seats its people and starts the game.
func newRehearsal(game games.Game, seed uint64) (*rehearsal, error) {
	r := &rehearsal{game: game, random: rand.New(rand.NewPCG(seed, 0))}
	r.Channel, r.ChannelName = strconv.FormatUint(seed, 10), "table"
	players := playersOf(game)
	err := r.step(table.Open{By: players[0], Clocks: defaultClocks(), After: 1})
	for i, p := range players {
		err = errors.Join(err, r.step(table.Join{By: p, Seat: seatOf(game, i)}))
	}
	return r, errors.Join(err, r.step(table.Start{By: players[0], Host: true}))
}

// step delivers what the last step said, and takes another.
func (r *rehearsal) step(in table.Input) error {
	env := envAt(r.game, r.Channel, time.Now().UTC())
	for _, m := range r.unsent {
		if _, err := r.Step(env, receipt(&r.Table, m, r.LastSent+1, env)); err != nil {
			return err
		}
	}
	out, err := r.Step(env, in)
	r.past.Log, r.past.Stowed = append(r.past.Log, out.Log...), append(r.past.Stowed, out.Stowed...)
	r.unsent = nil
	for _, m := range out.Messages {
		if !m.BestEffort() {
			r.unsent = append(r.unsent, m)
		}
	}
	return err
}

func receipt(t *table.Table, m table.Message, id uint64, env table.Env) table.Delivered {
	return table.Delivered{Message: m, Channel: t.Channel, ID: id, Worded: env.Now.Wall, Pinged: true, Buttons: true, Listening: true}
}

// playUntil makes random moves until the game is over, or enough says so.
func (r *rehearsal) playUntil(enough func(moves int) bool) error {
	for moves := 0; r.Wait != nil && !enough(moves); moves++ {
		state, err := r.game.Load(r.Match.State)
		if err != nil {
			return err
		}
		legal := state.Moves()
		in := table.Click{Decision: r.Wait.Decision, Move: legal[r.random.IntN(len(legal))]}
		for _, p := range r.People {
			if r.Awaits(p.User) {
				in.By = p.Player
			}
		}
		if err := r.step(in); err != nil {
			return err
		}
	}
	return nil
}

// copyTo gives a table all that the rehearsal has come to, but for its buttons,
// which were on messages that the stand-in never saw, and its clock, which is
// already running in the middle of a turn.
func (r *rehearsal) copyTo(t *table.Table) error {
	snapshot, err := json.Marshal(&r.Table)
	if err != nil {
		return err
	}
	err = json.Unmarshal(snapshot, t)
	if t.Posted = nil; t.Wait != nil {
		t.Wait.Started = time.Time{}
	}
	return err
}
