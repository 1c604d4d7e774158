package table

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

var ann, bob = Player{User: "2", Name: "Ann"}, Player{User: "3", Name: "Bob"}

// started returns a table at which Ann and Bob are playing, with Bob as a show's contender.
func started(t *testing.T, game games.Game) *room {
	r := newRoom(t, game)
	r.open()
	r.do(Join{By: ann})
	r.do(Join{By: bob, Seat: map[bool]string{true: contenderRole}[game.Info().Show]})
	r.do(Start{Host: true})
	return r
}

// planless is a game with no moves that can be planned.
type planless struct{ games.Game }

func (g planless) Info() games.Info {
	info := g.Game.Info()
	info.Plans = nil
	return info
}

func TestAGameWithoutPlansNeitherTakesNorOffersThem(t *testing.T) {
	for _, game := range allGames() {
		r := started(t, planless{game})
		for _, typed := range []string{"", "spin", Withdraw} {
			_, err := r.table().Step(r.env(), Plan{By: ann, Text: typed})
			if err == nil || !strings.Contains(err.Error(), "no moves that can be planned") {
				t.Errorf("%s, planning %q: %v", game.Info().Name, typed, err)
			}
		}
		for _, in := range []Input{Join{By: ann}, Join{By: Player{User: "4"}}, Typed{By: ann}, Typed{By: bob}} {
			out, err := r.table().Step(r.env(), in)
			if answer := fmt.Sprint(out.Reply, err); strings.Contains(answer, "plan") {
				t.Errorf("%s answers %+v with %s", game.Info().Name, in, answer)
			}
		}
		random := rand.New(rand.NewPCG(1, 0))
		for range 200 {
			r.anything(random, 5)
			r.check()
		}
	}
}

// raised is version 2 of a game. Its rules are another game's, so that any use
// of them on an old match shows.
type raised struct {
	games.Game
	first games.Game
	kept  bool
}

func (g raised) Info() games.Info {
	info := g.Game.Info()
	info.Name, info.RulesVersion = g.first.Info().Name, 2
	return info
}

func (g raised) Configure(json.RawMessage) (games.Game, error) { return g, nil }

func (g raised) Earlier(int) games.Game { return map[bool]games.Game{true: g.first}[g.kept] }

func TestAMatchKeepsItsRulesWhenTheVersionIsRaised(t *testing.T) {
	for name, c := range map[string]struct {
		first, second games.Game
		shelved       bool
	}{"in play": {rigged.New(), spheres.New(), false}, "on the shelf": {spheres.New(), showOfRigged{rigged.New()}, true}} {
		t.Run(name, func(t *testing.T) {
			r := started(t, c.first)
			r.move(0)
			if c.shelved {
				r.do(Leave{By: bob})
			}
			r.game = raised{Game: c.second, first: c.first, kept: true}
			if c.shelved {
				r.do(Back{By: bob})
			}
			if !strings.HasPrefix(r.table().Rules(r.game), c.first.Rules()) {
				t.Error("the table shows the new rules")
			}
			for i := 0; r.move(i); i++ {
			}
			verdict, err := Verify(r.record(1).JSON, []games.Game{r.game})
			if err != nil || !verdict.Finished || verdict.Title != c.first.Info().Title {
				t.Errorf("verified as %+v, %v", verdict, err)
			}
			_, err = decoded[Match](t, r.matches[1]).Picture(r.game)
			must(t, err)
		})
	}
}

type showOfRigged struct{ games.Game }

func (g showOfRigged) Info() games.Info {
	info := g.Game.Info()
	info.Show = true
	return info
}

func TestAMatchDoesNotGoOnWithoutItsRules(t *testing.T) {
	r := started(t, rigged.New())
	r.game = raised{Game: rigged.New(), first: rigged.New()}
	_, err := r.table().Step(r.env(), Skip{})
	if err == nil || !strings.Contains(err.Error(), "version 1 of the rules") {
		t.Errorf("got %v", err)
	}
}

func TestASignupFromBeforeARaiseStartsUnderTheNewRules(t *testing.T) {
	r := newRoom(t, rigged.New())
	r.open()
	r.do(Join{By: ann})
	r.game = raised{Game: rigged.New(), first: rigged.New()}
	r.do(Start{Host: true, House: 1})
	if m := r.table().Match; !m.begun() || m.RulesVersion != 2 {
		t.Errorf("the match is %+v", m)
	}
}

type countedLoads struct {
	games.Game
	loads *int
}

func (g countedLoads) Load(saved json.RawMessage) (games.State, error) {
	*g.loads++
	return g.Game.Load(saved)
}

func TestTheGameIsLoadedOnlyForAnInputThatNeedsIt(t *testing.T) {
	var loads int
	r := started(t, countedLoads{rigged.New(), &loads})
	post := func(user string) Hear {
		return Hear{Posts: []Post{{ID: r.lastID + 1, By: Player{User: user}, Text: "**spin**"}}}
	}
	for want, inputs := range [][]Input{
		{Delivered{Channel: r.table().Channel, ID: 99}, Hear{Through: 99}, post("9"), Suspend{Obstacle: Locked}, Erase{User: "9"}},
		{post(r.table().Wait.User), Sent{ID: 99, Input: Skip{}}},
	} {
		for _, in := range inputs {
			loads = 0
			_, err := r.table().Step(r.env(), in)
			if err != nil || loads != want {
				t.Errorf("%+v loads the game %d times, want %d: %v", in, loads, want, err)
			}
		}
	}
}

func TestErasingEndsAShelvedGameOnceItsContenderHasLeft(t *testing.T) {
	r := started(t, spheres.New())
	early := r.do(Erase{User: bob.User})
	r.do(Leave{By: bob})
	r.do(Erase{User: bob.User})
	if m := decoded[Match](t, r.matches[1]); early || m.Status != "ended" || r.table().Shelved != 0 || len(r.shelf) != 0 {
		t.Errorf("erased while seated: %v; the game is %s, and the shelf has %v", early, m.Status, r.shelf)
	}
}

// withHands is a game whose seats hold secrets.
type withHands struct{ games.Game }

func (g withHands) Info() games.Info {
	info := g.Game.Info()
	info.Hands = true
	return info
}

func TestAShowWithHandsTakesAReplacementBetweenGames(t *testing.T) {
	r := started(t, withHands{spheres.New()})
	r.do(Leave{By: bob})
	r.do(Replace{Old: ann, With: Player{User: "4"}})
	if at := r.table(); at.Has(ann.User) || !at.Has("4") {
		t.Errorf("the table is %s", r.snapshot)
	}
}
