package table

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
)

// startWithOrders seats four people, who each lodge the same orders in the sign-up.
func startWithOrders(t *testing.T, game games.Game, seed uint64, orders ...string) *room {
	r := newRoom(t, game)
	r.lastID = seed
	r.open()
	for i := range 4 {
		who := Player{User: fmt.Sprint(i + 2)}
		r.do(Join{By: who})
		for _, order := range orders {
			if !r.do(Plan{By: who, Text: order}) {
				t.Fatalf("%q is refused", order)
			}
		}
	}
	r.do(Start{Host: true})
	return r
}

func (r *room) state() games.State {
	s, err := r.table().load(r.env())
	must(r.tb, err)
	return s.state
}

func TestEveryAuctionOrderSparesAllAuctionsAndStaysSecret(t *testing.T) {
	game, verbs := doomsday.New(), map[string]bool{}
	for seed, order := range games.OrderKinds(game)[0].Orders {
		r := startWithOrders(t, game, uint64(seed), order.Text)
		for turn := 0; r.table().Live(); turn++ {
			if decision, _ := r.state().Decision(); decision.Episode != 0 {
				t.Fatalf("with %q, someone is asked in an auction", order.Text)
			}
			record := r.record(1)
			if public := fmt.Sprintf("%v %s", r.said, record); strings.Contains(public, "else pass") || strings.Contains(public, "up to") {
				t.Fatalf("%q shows in:\n%s", order.Text, public)
			}
			r.said = nil
			r.move(turn / 2)
		}
		for _, e := range r.logs[1] {
			if e.By == "plan" && e.User != "" {
				verbs[e.Move.Verb()] = true
			}
		}
		_, err := Verify(r.record(1).JSON, allGames())
		must(t, err)
	}
	if len(verbs) != 3 {
		t.Errorf("the orders made only these moves: %v", verbs)
	}
}

func TestVerifyRefusesAPlannedMoveThatNoOrderMakes(t *testing.T) {
	r := startWithOrders(t, doomsday.New(), 0)
	for turn := 0; r.move(turn); turn++ {
	}
	forged := bytes.Replace(r.record(1).JSON, []byte(`"by": "player"`), []byte(`"by": "plan"`), 1)
	if _, err := Verify(forged, allGames()); err == nil || !strings.Contains(err.Error(), `cannot have been made by "plan"`) {
		t.Errorf("a walk by plan gives %v", err)
	}
}

func TestNobodyIsAskedWhereAnOrderToSpinApplies(t *testing.T) {
	for seed := range uint64(10) {
		r := startWithOrders(t, rigged.New(), seed, "only choice", "to the end")
		for r.table().Live() {
			if state := r.state(); len(state.Moves()) == 1 || bytes.Contains(encoded(t, state), []byte(`"place":1`)) {
				t.Fatalf("seed %d: someone is asked in %s", seed, encoded(t, state))
			}
			r.move(0)
		}
		_, err := Verify(r.record(1).JSON, allGames())
		must(t, err)
	}
}

func TestWithdrawingTakesBackWhatItNames(t *testing.T) {
	who := Player{User: "2"}
	for typed, want := range map[string]string{
		"withdraw":                      "",
		"Cancel all!":                   "",
		"withdraw  my plan":             "only choice, to the end",
		"cancel my standing orders":     "spin",
		"withdraw only choice":          "spin, to the end",
		"cancel spin for me to the end": "only choice, spin",
		"withdraw the other one":        "only choice, spin, to the end",
	} {
		r := newRoom(t, rigged.New())
		r.open()
		r.do(Join{By: who})
		r.do(Plan{By: who, Text: "spin"})
		r.do(Plan{By: who, Text: "spin if forced, and to the end"})
		r.do(Plan{By: who, Text: typed})
		p := r.table().person(who.User)
		var left []string
		if p.Orders != nil {
			left = slices.Collect(maps.Keys(*p.Orders))
		}
		if p.Plan != nil {
			left = append(left, string(p.Plan.Move))
		}
		slices.Sort(left)
		if got := strings.Join(left, ", "); got != want {
			t.Errorf("%q leaves %q, want %q", typed, got, want)
		}
	}
}

func TestOnlyAPlayersFirstAuctionOffersAnOrder(t *testing.T) {
	first, later := map[string]int{}, 0
	r := startWithOrders(t, doomsday.New(), 1)
	for r.table().Live() {
		user, prod := r.table().Wait.User, r.table().Posted[len(r.table().Posted)-1]
		speech, err := r.table().Word(r.env(), Message{Offer: &prod.Offer})
		must(t, err)
		decision, _ := r.state().Decision()
		first[user] = cmp.Or(first[user], decision.Episode)
		if decision.Episode > first[user] {
			later++
		}
		offered := slices.ContainsFunc(speech.Buttons, func(b Button) bool { return b.Verb == VerbPlan })
		if offered != (decision.Episode != 0 && decision.Episode == first[user]) {
			t.Fatalf("offered is %t in episode %d, to someone whose first was %d", offered, decision.Episode, first[user])
		}
		r.move(0)
	}
	if later == 0 {
		t.Error("nobody had a second auction")
	}
}
