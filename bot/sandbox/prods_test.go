package sandbox

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
)

// A turn is a decision that a person faces at one of the ready tables.
type turn struct {
	moves []games.Move
	last  games.Move // the move before it, whoever made that
}

func (t turn) count(verb string) (n int) {
	for _, move := range t.moves {
		if move.Verb() == verb {
			n++
		}
	}
	return n
}

func offering(verbs ...string) func(turn) bool {
	return func(t turn) bool {
		return !slices.ContainsFunc(verbs, func(verb string) bool { return t.count(verb) == 0 })
	}
}

// A prodKind is told by the legal moves, since records fix their spelling and
// a prod's words may change.
type prodKind struct {
	room, name string
	is         func(turn) bool
}

func doomsdayMove() prodKind {
	return prodKind{"doomsday", "move", func(t turn) bool { return t.count("move") > 1 && t.count("move") == len(t.moves) }}
}

func prodKinds() []prodKind {
	return []prodKind{
		{"spheres", "contender", offering("pick")},
		{"spheres", "gallery", offering("open")},
		{"spheres", "finale", offering("golden")},
		{"rigged", "no-coins", func(t turn) bool { return len(t.moves) == 1 }},
		{"rigged", "with-coins", offering("thievery", "switch", "death")},
		{"rigged", "sabotaged", func(t turn) bool { return t.last == "death" && t.count("thievery") > 0 }},
		doomsdayMove(),
		{"doomsday", "no-move", func(t turn) bool { return t.count("pass") > 0 && t.count("straight") > 0 }},
		{"doomsday", "flush", offering("move", "flush")},
		{"doomsday", "straight", offering("move", "straight")},
		{"doomsday", "wild", offering("move", "wild")},
		{"doomsday", "travel", offering("move", "travel")},
		{"doomsday", "tile", offering("buy", "bid")},
		{"doomsday", "tied-tribute", func(t turn) bool { return t.count("buy") == 0 && t.count("tribute") > 1 }},
		{"doomsday", "auction", offering("snatch", "bid", "pass")},
	}
}

// onward chooses a move that leads to the rarer prods: it gathers tiles, attacks and sabotages.
func (t turn) onward() games.Move {
	for _, verb := range []string{"death", "straight", "flush", "buy", "snatch", "bid"} {
		if i := slices.IndexFunc(t.moves, func(move games.Move) bool { return move.Verb() == verb }); i >= 0 {
			return t.moves[i]
		}
	}
	return t.moves[0]
}

// rehearse plays a ready table's game by its rules alone, which is quick enough
// to try many seeds. It returns the moves that people must make, after
// [sandbox.setTable], to come to this kind of prod.
func (k prodKind) rehearse(t *testing.T, game games.Game, seed games.Seed) (script []games.Move, found bool) {
	info := game.Info()
	seats, people := []games.Seat{0, 1, 2}, info.Seats[:2]
	if info.Show {
		people = []string{info.Seats[games.Contender], "R1", "G1"}
		for len(seats) < len(info.Seats) {
			seats = append(seats, games.Seat(len(seats)))
		}
	}
	dice := games.NewDice(seed, 0)
	state := game.Start(seats, dice, nil)
	var move games.Move
	set := false // the table is set once it waits on Ann
	for decision, open := state.Decision(); open; decision, open = state.Decision() {
		now := turn{state.Moves(), move}
		set = set || decision.Seat == 0 && !decision.Forced
		switch {
		case !slices.Contains(people, info.Seats[decision.Seat]):
			if move, _ = games.HouseMove(state); move == "" {
				move = state.Auto(dice)
			}
		case decision.Forced || !set:
			move = now.moves[0]
		case k.is(now):
			return script, true
		default:
			move = now.onward()
			script = append(script, move)
		}
		must(t, state.Play(move, dice, nil))
	}
	return nil, false
}

// reach starts a sandbox, and plays it until this kind of prod is open.
func (k prodKind) reach(t *testing.T) site {
	t.Helper()
	const seeds = 200_000
	options := testOptions(t)
	game := games.Find(options.Games, k.room)
	for n := range seeds {
		seed := games.Seed(sha256.Sum256(fmt.Append(nil, "prods ", n)))
		script, found := k.rehearse(t, game, seed)
		if !found {
			continue
		}
		options.Games, options.Seed = []games.Game{game}, func(string, int) games.Seed { return seed }
		s := startWith(t, options)
		for _, move := range script {
			s.send(s.awaited(k.room), "/game move "+string(move))
		}
		made := slices.DeleteFunc(s.played(k.room), func(m playedMove) bool { return m.By != "player" })
		if len(made) < len(script) || !slices.EqualFunc(made[len(made)-len(script):], script, func(m playedMove, move games.Move) bool { return m.Move == move }) {
			t.Fatalf("the table played %v, where the rehearsal played %q", made, script)
		}
		return s
	}
	t.Fatalf("%d games of %s had no prod of the kind %q", seeds, k.room, k.name)
	return site{}
}

// awaited returns the place, such as "bob/rigged", of the person on whom a table waits.
func (s site) awaited(room string) string {
	s.t.Helper()
	return strings.ToLower(s.awaitedNames(room)) + "/" + room
}
