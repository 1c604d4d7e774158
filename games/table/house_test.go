package table

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/rigged"
	"turnkeeper/games/table/internal/record"
)

// A housedGame is a game with another house: none, as in a release that had no
// strategy, or a later version that always takes the last legal move.
type housedGame struct {
	games.Game
	version int
}

type housedState struct {
	games.State
	version int
}

type lastMoveView struct {
	games.View
	housedState housedState
}

func (g housedGame) Configure(options json.RawMessage) (games.Game, error) {
	game, err := g.Game.Configure(options)
	return housedGame{game, g.version}, err
}

func (g housedGame) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	return housedState{g.Game.Start(seats, dice, story), g.version}
}

func (g housedGame) Load(saved json.RawMessage) (games.State, error) {
	state, err := g.Game.Load(saved)
	return housedState{state, g.version}, err
}

func (s housedState) MarshalJSON() ([]byte, error) { return json.Marshal(s.State) }

func (s housedState) View(viewer games.Seat) games.View {
	if s.version == 0 {
		return struct{ games.View }{s.State.View(viewer)}
	}
	return lastMoveView{s.State.View(viewer), s}
}

func (v lastMoveView) StrategyVersion() int { return v.housedState.version }

func (v lastMoveView) Choose() games.Move { return slices.Max(v.housedState.Moves()) }

// againstTheHouse starts a game of one person and some seats of the house.
func againstTheHouse(t *testing.T, game games.Game, house int) *room {
	r := newRoom(t, game)
	r.open()
	r.do(Join{By: Player{User: "2", Name: "Ann"}})
	r.do(Start{Host: true, House: house})
	return r
}

func (r *room) playOut() *record.Record {
	for i := 0; r.table().Live(); i++ {
		if !r.move(i) {
			r.tick()
		}
	}
	return decoded[record.Record](r.tb, r.record(1).JSON)
}

func TestTheHouseChoosesForItsSeatsAndTheDiceForNeutrals(t *testing.T) {
	played := againstTheHouse(t, doomsday.New(), 1).playOut()
	seen := map[string]bool{}
	for _, m := range played.Moves {
		inPlay := slices.ContainsFunc(played.Seats, func(s record.Seat) bool { return s.Seat == m.Seat })
		seen[fmt.Sprintf("%s, in play %t, strategy %d", m.By, inPlay, m.Strategy)] = true
	}
	for kind, want := range map[string]bool{
		"house, in play true, strategy 1": true, "house, in play true, strategy 0": false,
		"house, in play false, strategy 0": true, "house, in play false, strategy 1": false,
		"player, in play true, strategy 1": false,
	} {
		if seen[kind] != want {
			t.Errorf("a move by the %s: got %t", kind, seen[kind])
		}
	}
	_, err := Verify(encoded(t, played), allGames())
	must(t, err)
}

func TestVerifyMakesTheHousesChoiceAgain(t *testing.T) {
	data := encoded(t, againstTheHouse(t, rigged.New(), 3).playOut())
	first := func(r *record.Record, by string) *record.Move {
		return &r.Moves[slices.IndexFunc(r.Moves, func(m record.Move) bool { return m.By == by })]
	}
	for want, alter := range map[string]func(*record.Record){
		`the house chooses "spin"`:         func(r *record.Record) { first(r, record.ByHouse).Move = "switch" },
		"strategy 2, from a newer release": func(r *record.Record) { first(r, record.ByHouse).Strategy++ },
		"no strategy of the house":         func(r *record.Record) { first(r, record.ByPlayer).Strategy = 1 },
		"can have chosen it":               func(r *record.Record) { first(r, record.ByHouse).Strategy = -1 },
	} {
		r := decoded[record.Record](t, data)
		alter(r)
		if _, err := Verify(encoded(t, r), allGames()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameThatOutlivesAStrategyPlaysOnAndVerifies(t *testing.T) {
	for _, game := range []games.Game{rigged.New(), doomsday.New()} {
		r := againstTheHouse(t, housedGame{game, 0}, 3)
		for version, next := range []games.Game{game, housedGame{game, 2}} {
			for i := 0; !slices.ContainsFunc(r.logs[1], func(e Entry) bool { return e.By == record.ByHouse && e.Strategy == version }); i++ {
				if !r.move(i) {
					t.Fatalf("%s: the house never played by strategy %d", game.Info().Name, version)
				}
			}
			r.game = next
		}
		played := r.playOut()
		if !slices.ContainsFunc(played.Moves, func(m record.Move) bool { return m.Strategy == 2 }) {
			t.Errorf("%s: the house never played by the last strategy", game.Info().Name)
		}
		_, err := Verify(encoded(t, played), []games.Game{r.game})
		must(t, err)
	}
}

func TestOneStepHoldsOnlySoManyOfTheHousesChoices(t *testing.T) {
	game, err := rigged.New().Configure(json.RawMessage(`{"squares": 80, "wheel": {"+2": 1}}`))
	must(t, err)
	r := newRoom(t, game)
	r.open()
	r.do(Join{By: Player{User: "2"}})
	r.do(Plan{By: Player{User: "2"}, Text: "spin", Repeat: true})
	r.do(Start{Host: true, House: 7})
	choices := len(slices.DeleteFunc(slices.Clone(r.logs[1]), func(e Entry) bool { return e.Strategy == 0 }))
	if choices != mostChoices || r.table().RestUntil.IsZero() {
		t.Errorf("one step made %d choices", choices)
	}
	if _, err := r.table().Step(r.env(), Typed{By: Player{User: "2"}, Text: "spin"}); err == nil || !strings.Contains(err.Error(), "more follow") {
		t.Errorf("a move meanwhile gives %v", err)
	}
	_, err = Verify(encoded(t, r.playOut()), allGames())
	must(t, err)
}
