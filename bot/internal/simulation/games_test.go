package simulation

import (
	"encoding/json"

	"turnkeeper/games"
)

// doctor returns the same games, but for two things: a hook, which may panic,
// is told the game's name before each move, and a picture is a few bytes, since
// drawing would take most of a simulation's time.
func doctor(all []games.Game, beforeMove func(game string)) (doctored []games.Game) {
	for _, game := range all {
		doctored = append(doctored, doctoredGame{game, beforeMove})
	}
	return doctored
}

type doctoredGame struct {
	games.Game
	beforeMove func(game string)
}

func (g doctoredGame) Configure(options json.RawMessage) (games.Game, error) {
	game, err := g.Game.Configure(options)
	return doctoredGame{game, g.beforeMove}, err
}

func (g doctoredGame) Start(seats []games.Seat, dice *games.Dice, story *games.Story) games.State {
	return doctoredState{g.Game.Start(seats, dice, story), g}
}

func (g doctoredGame) Load(saved json.RawMessage) (games.State, error) {
	state, err := g.Game.Load(saved)
	return doctoredState{state, g}, err
}

type doctoredState struct {
	games.State
	game doctoredGame
}

func (s doctoredState) MarshalJSON() ([]byte, error) { return json.Marshal(s.State) }

func (s doctoredState) Play(move games.Move, dice *games.Dice, story *games.Story) error {
	s.game.beforeMove(s.game.Info().Name)
	return s.State.Play(move, dice, story)
}

func (s doctoredState) View(viewer games.Seat) games.View { return sketch{s.State.View(viewer)} }

type sketch struct{ games.View }

func (sketch) Picture(games.Names) games.Picture {
	return games.Picture{PNG: []byte("\x89PNG\r\n\x1a\n"), Alt: "The board"}
}
