package table

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// TestAnythingInAnyOrder throws every input at a table, from people with the
// longest ids and the most awkward words. The scenarios in package bot show
// what each does; this shows that no order of them breaks the table.
func TestAnythingInAnyOrder(t *testing.T) {
	for _, game := range allGames() {
		for seed := range uint64(6) {
			t.Run(fmt.Sprint(game.Info().Name, "/", seed), func(t *testing.T) {
				t.Parallel()
				r, random := newRoom(t, game), rand.New(rand.NewPCG(seed, 0))
				for range 500 {
					r.anything(random, []int{3, 9, 30}[seed%3])
					r.check()
				}
				r.do(End{Opening: r.table().Opening})
				if len(r.matches) == 0 {
					t.Fatal("no game was played")
				}
				for number := range r.matches {
					_, err := Verify(r.record(number).JSON, allGames())
					must(t, err)
				}
			})
		}
	}
}

func (r *room) anything(random *rand.Rand, people int) {
	someone := func() Player {
		return Player{User: fmt.Sprint(uint64(1e19) + random.Uint64N(uint64(people))), Name: "@everyone\n**x**"}
	}
	info, t, who := r.game.Info(), r.table(), someone()
	seat := info.Seats[random.IntN(len(info.Seats))]
	plans := append(CompletePlan(r.game, ""), "spin")
	switch n := random.IntN(100); {
	case !t.Live() && n < 50:
		r.do(Rematch{By: who, Game: t.Latest})
	case !t.Live():
		r.open()
	case n < 35:
		r.move(random.IntN(100))
	case n < 50:
		r.tick()
	case n < 52:
		r.settings[who.User] = Settings{AwayUntil: r.now.Add(time.Duration(random.IntN(3)) * day), DM: true}
		r.do(Recheck{})
	default:
		inputs := []Input{
			Join{By: who}, Join{By: who}, Join{By: who}, Join{By: who, Seat: seat}, Join{By: who, Seat: contenderRole},
			Leave{who}, Back{who}, Skip{By: who},
			Start{By: who, Host: true, House: random.IntN(3)},
			Plan{By: who, Text: string(plans[random.IntN(len(plans))]), Repeat: random.IntN(2) == 0},
			Pause{By: who, Reason: strings.Repeat("@*", 150), For: time.Duration(random.IntN(2)) * day, All: random.IntN(2) == 0},
			Resume{By: who, Host: true}, Resume{By: who, Host: true}, Resume{By: who, Host: true},
			Extend{who, time.Duration(random.IntN(48)-24) * time.Hour},
			Replace{By: who, Old: someone(), With: someone()}, Replace{By: who, Old: someone()}, Replace{By: who, Seat: seat, With: someone()},
			Relocate{By: who, Channel: someone().User, After: r.lastID},
			Suspend{Obstacle: Forbidden, Unnoticed: true},
			Hear{Posts: []Post{{ID: r.lastID + 1, By: who, Text: "**A or B**, **spin or switch**, **bid**"}}},
		}
		r.do(inputs[random.IntN(len(inputs))])
	}
}

func (r *room) check() {
	r.tb.Helper()
	t := r.table()
	for _, speech := range r.said {
		if text.Length(speech.Text) > maxText {
			r.tb.Fatalf("a message is %d long:\n%s", text.Length(speech.Text), speech.Text)
		}
		if strings.Contains(speech.Text, "%!") || strings.Contains(speech.Text, "@everyone") || strings.Contains(speech.Text, "<@>") {
			r.tb.Fatalf("a message is garbled:\n%s", speech.Text)
		}
	}
	r.said = nil

	switch {
	case t.Shelved != len(r.shelf):
		r.tb.Fatalf("the table counts %d shelved games, of %d", t.Shelved, len(r.shelf))
	case t.Match.begun() && !t.held() && t.Due.IsZero():
		r.tb.Fatalf("the game has stalled: %s", r.snapshot)
	case t.held() && t.Wait != nil && t.Wait.Running():
		r.tb.Fatalf("a clock runs at a held table: %s", r.snapshot)
	case t.Wait != nil && (t.Match.holder(t.Wait.Seat).User != t.Wait.User || t.person(t.Wait.User) == nil):
		r.tb.Fatalf("the table waits on someone who has no seat: %s", r.snapshot)
	}
	if r.game.Info().Show || t.Match == nil {
		return
	}
	// Nobody has ever moved for two seats of one game.
	seats := map[string]string{}
	for _, e := range r.logs[t.Match.Number] {
		if e.Move == "" || e.User == "" {
			continue
		}
		if seat, ok := seats[e.User]; ok && seat != e.Seat {
			r.tb.Fatalf("%s has played %s and %s", e.User, seat, e.Seat)
		}
		seats[e.User] = e.Seat
	}
}

func TestAutomaticMovesComeInBoundedRuns(t *testing.T) {
	game, err := games.Find(allGames(), "rigged").Configure([]byte(`{"squares": 80, "springs": [], "wheel": {"skull": 1, "+1": 20, "-1": 39}}`))
	must(t, err)
	r := newRoom(t, game)
	r.open()
	for i := range 8 {
		who := Player{User: fmt.Sprint(i + 2)}
		r.do(Join{By: who})
		r.do(Plan{By: who, Text: "spin", Repeat: true})
	}
	r.do(Start{Host: true})
	moves := func() int {
		return len(slices.DeleteFunc(slices.Clone(r.logs[1]), func(e Entry) bool { return e.Move == "" }))
	}
	if moves() != longestRun || !r.table().Live() {
		t.Fatalf("one step made %d moves", moves())
	}
	for range 20 {
		r.check()
		r.tick()
	}
	if moves() <= longestRun || r.table().Live() {
		t.Errorf("the game stopped after %d moves", moves())
	}
}

func TestFindName(t *testing.T) {
	names := []string{"red", "blue", "black and white", "R1", "R10"}
	for typed, want := range map[string]int{
		" RED ": 0, "blu": 1, "bl": -1, "white": 2, "Black&White": 2, "black  and white": 2, "r1": 3, "green": -1, "lue": -1,
	} {
		if got := findName(typed, names); got != want {
			t.Errorf("findName(%q) = %d, want %d", typed, got, want)
		}
	}
}
