package gametest

import (
	"encoding/json"
	"strings"
	"testing"

	"turnkeeper/games"
	"turnkeeper/games/doomsday"
	"turnkeeper/games/post"
	"turnkeeper/games/rigged"
	"turnkeeper/games/spheres"
)

func TestExamplesAreToldFromEmphasis(t *testing.T) {
	for _, c := range []struct {
		game           games.Game
		legal          []games.Move
		fine, mistaken []string
	}{
		{rigged.New(), []games.Move{"spin", "thievery red"},
			[]string{"spin", "thievery", "thievery red", "rob red", "Green", "Deal with Death", "5 Switch Out", "+5", "20 coins"},
			[]string{"death", "Switch", "thievery green", "steal from green"}},
		{doomsday.New(), []games.Move{"bid moons 1", "tribute suns 0", "tribute arms 0"},
			[]string{"tribute", "bid moons 1", "Moons 3", "B2", "Fool's Victory"},
			[]string{"buy", "bid moons 2", "straight", "move B2"}},
		{spheres.New(), []games.Move{"pick R3"}, []string{"R3", "3", "$5,000", "blue"}, []string{"R4", "pick R4"}},
		{spheres.New(), []games.Move{"golden 2"}, []string{"golden 2", "3", "R3", "golden sphere"}, []string{"golden 3"}},
	} {
		turn := post.Turn{Vocabulary: c.game.Vocabulary(), Legal: c.legal}
		for want, all := range map[bool][]string{false: c.fine, true: c.mistaken} {
			for _, words := range all {
				if got := illegalExample(words, turn); got != want {
					t.Errorf("beside %q, is **%s** an illegal example? Got %t", c.legal, words, got)
				}
			}
		}
	}
}

// A rewordedGame is a sound game with other prompts for the public and for its seats.
type rewordedGame struct {
	games.Game
	public, own games.Prompt
}

type rewordedState struct {
	games.State
	game rewordedGame
}

type rewordedView struct {
	games.View
	prompt games.Prompt
}

func (g rewordedGame) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	return rewordedState{g.Game.Start(seats, dice, story), g}
}

func (g rewordedGame) Load(saved json.RawMessage) (games.State, error) {
	state, err := g.Game.Load(saved)
	return rewordedState{state, g}, err
}

func (s rewordedState) MarshalJSON() ([]byte, error) { return json.Marshal(s.State) }

func (s rewordedState) View(viewer games.Seat) games.View {
	if viewer == games.Public {
		return rewordedView{s.State.View(viewer), s.game.public}
	}
	return rewordedView{s.State.View(viewer), s.game.own}
}

func (v rewordedView) Prompt() games.Prompt { return v.prompt }

func TestFaultyPromptsAreCaught(t *testing.T) {
	prompt := func(ask, stakes, help string) games.Prompt {
		return games.Prompt{Ask: ask, Late: "spin", Stakes: stakes, Help: help}
	}
	sound, plain := prompt("**spin**", "**Red** has **5**.", "Post **spin**."), prompt("post **death**", "", "")
	for _, c := range []struct {
		public, own games.Prompt
		want        string // "" if the suite passes
	}{
		{sound, sound, ""},
		{plain, plain, ""},
		{prompt("post **death**", "Much.", ""), sound, "the public prompt: the example **death**"},
		{prompt("**spin**", "Try **switch**.", ""), sound, "the public prompt: the example **switch**"},
		{sound, prompt("**spin**", "", "Try **thievery red**."), "own prompt: the example **thievery red**"},
		{prompt("**spin**", strings.Repeat("a", games.MaxStakes+1), ""), sound, "stakes has 751 characters"},
		{sound, prompt("**spin**", "", strings.Repeat("a", games.MaxHelp+1)), "help has 901 characters"},
	} {
		game := rewordedGame{rigged.New(), c.public, c.own}
		a := &audit{game: game, vocabulary: game.Vocabulary(), Suite: Suite{
			Conserved: func(games.State, games.Move, games.State) error { return nil },
			Reshuffle: func(games.State, games.Seat, *games.Dice) {},
		}}
		if err := a.playGame(2, 1); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("the prompts %+v and %+v give %v, want %q", c.public, c.own, err, c.want)
		}
	}
}
