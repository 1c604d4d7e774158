package main

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/spheres"
	"turnkeeper/games/table"
)

// TestMain lets the test binary stand in for the benchmark's children.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && !strings.HasPrefix(os.Args[1], "-") {
		main()
		return
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheClicksThatAreTimedAreMoves(t *testing.T) {
	const clicks = 3
	ctx, b := t.Context(), &bench{scratch: t.TempDir()}
	var err error
	b.casts, err = rehearse(50)
	must(t, err)
	s, err := b.build(ctx, plan{live: 50})
	must(t, err)
	defer func() { must(t, s.close()) }()
	f, err := b.startFloor(ctx)
	must(t, err)
	defer func() { must(t, f.close()) }()

	must(t, s.startAndSettle(ctx))
	if n := s.Requests(standin.Request{Route: standin.ListMessages}) + s.Requests(standin.Request{Route: standin.CreateMessage}); n != 0 {
		t.Errorf("a file that agrees with its channels cost %d requests at the start", n)
	}
	_, err = f.race(ctx, []*site{s}, 1, clicks)
	must(t, err)
	vitals, err := s.vitals()
	must(t, err)
	// Each player's first move is not timed.
	if vitals.Tables != 50 || vitals.Moves["player"] != 2*clicks || vitals.OutboxDepth != 0 {
		t.Errorf("after %d timed clicks at 50 tables, the bot's vitals are %+v", clicks, vitals)
	}
}

func TestAMoveCostsAboutOneMessageAndOneEdit(t *testing.T) {
	for _, game := range allGames() {
		t.Run(game.Info().Name, func(t *testing.T) {
			r := rig.New(t, standin.Options{})
			server := addServers(r.Discord, 1)[0]
			r.Start()
			var count tally
			must(t, count.playWhole(r.Context(), r.Discord, server, game, rand.New(rand.NewPCG(1, 0)), func(context.Context) error {
				r.Settle()
				return nil
			}))
			if messages, edits := count.perMove(); count.moves < 10 || messages < 1 || messages > mostMessages || edits > mostEdits {
				t.Errorf("a whole game came to %+v", count)
			}
		})
	}
}

func TestAShowsSnapshotDoesNotGrowWithItsPast(t *testing.T) {
	const games = 40
	r, err := newRehearsal(spheres.New(), 1)
	must(t, err)
	var largest [2]int // in the first half of the games, and in the second
	for n := range games {
		// Each contender is new to the show, and leaves after their game or in the middle of it.
		guest := table.Player{User: strconv.Itoa(900_000_000_000_000_000 + n), Name: "Guest"}
		must(t, r.step(table.Join{By: guest, Seat: "contender"}))
		must(t, r.playUntil(func(moves int) bool {
			snapshot, err := json.Marshal(&r.Table)
			must(t, err)
			largest[2*n/games] = max(largest[2*n/games], len(snapshot))
			return n%2 == 1 && moves == 5
		}))
		must(t, r.step(table.Leave{By: guest}))
	}
	// Counters gain digits, and one game's story is longer than another's.
	if r.Games <= games || r.Shelved == 0 || largest[1] > largest[0]+200 {
		t.Errorf("over %d games, %d of them shelved, the snapshot went from %d to %d bytes", r.Games, r.Shelved, largest[0], largest[1])
	}
}
