package table

import (
	"encoding/json"
	"errors"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
)

// CustomGame names the game whose rules a person keeps, while the table keeps its turns.
const CustomGame = "custom"

// WithCustom adds the custom game to a list. It is part of the moderator, so it needs no place in a config.
func WithCustom(known []games.Game) []games.Game {
	return append(slices.Clip(known), customGame{Mode: orderMode})
}

// A customGame is a custom table's options. It has no state, since it has no rules.
type customGame struct {
	Mode        string `json:"mode"`
	AnyPost     bool   `json:"any_post"`
	KeepWaiting bool   `json:"keep_waiting"`
	HostRounds  bool   `json:"host_rounds"`
}

const (
	orderMode    = "order"
	togetherMode = "together"
	silenceMode  = "silence"
)

func (g customGame) format(s *step) format {
	switch c := (custom{s, g}); g.Mode {
	case togetherMode:
		return together{c}
	case silenceMode:
		return silence{c}
	default:
		return inOrder{c}
	}
}

func (customGame) Info() games.Info {
	return games.Info{
		Name: CustomGame, Title: "Custom game", Pitch: "A person referees, and I keep the turns.", RulesVersion: 1, MinPlayers: 1,
		Switches: []games.Switch{
			{Name: "any_post", Help: "in order: any post ends its author's turn"},
			{Name: "keep_waiting", Help: "in order: a late turn is prodded, and never passed on"},
			{Name: "host_rounds", Help: "played together: a host begins each next round"},
		},
	}
}

func (g customGame) Configure(options json.RawMessage) (games.Game, error) {
	const modes, onOrOff = "order, together or silence", "true or false"
	err := games.ReadOptions(options, map[string]games.Option{
		"mode":         games.OptionAt(&g.Mode, modes),
		"any_post":     games.OptionAt(&g.AnyPost, onOrOff),
		"keep_waiting": games.OptionAt(&g.KeepWaiting, onOrOff),
		"host_rounds":  games.OptionAt(&g.HostRounds, onOrOff),
	})
	wrong := func(name, problem string) (games.Game, error) {
		return nil, &games.OptionError{Path: []string{name}, Problem: problem}
	}
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains([]string{orderMode, togetherMode, silenceMode}, g.Mode):
		return wrong("mode", "must be "+modes)
	case g.AnyPost && g.Mode != orderMode:
		return wrong("any_post", "is only for the mode order")
	case g.KeepWaiting && g.Mode != orderMode:
		return wrong("keep_waiting", "is only for the mode order")
	case g.HostRounds && g.Mode != togetherMode:
		return wrong("host_rounds", "is only for the mode together")
	}
	return g, nil
}

func (g customGame) Options() json.RawMessage {
	options, _ := json.Marshal(g) // a string and booleans, which cannot fail
	return options
}

func (g customGame) Rules() string {
	return "## Custom game\n" + g.Info().Pitch + " Anyone may join or leave at any time.\n" + g.howItGoes()
}

func (g customGame) howItGoes() string {
	switch g.Mode {
	case silenceMode:
		return "Everyone has a clock of their own, and any post of theirs starts it again. " +
			"If it runs out I prod them, and at the third time in a row I tell the host."
	case togetherMode:
		next := "the next round begins"
		if g.HostRounds {
			next = "a host begins the next round"
		}
		return "In each round everyone says they are done, or seals some text with `/game submit`. " +
			"When the last is in, or time is up, I reveal it all and " + next + "."
	}
	ends, late := "A turn ends when its player says they are done", "At the deadline the turn passes on."
	if g.AnyPost {
		ends = "Any post ends its author's turn"
	}
	if g.KeepWaiting {
		late = "At each deadline I prod them again, and at the third I tell the host."
	}
	return "People take turns in order. " + ends + ", and `/game done next:` hands it to someone else. " + late
}

func (customGame) Vocabulary() games.Vocabulary {
	return games.Vocabulary{Forms: []games.Form{{Pattern: string(record.Done)}}}
}

func (customGame) Control(games.Move) games.Control { return games.Control{Label: "Done"} }

func (customGame) Start([]games.Seat, *games.Dice, *games.Story) games.State { return nil }

func (customGame) Load(json.RawMessage) (games.State, error) {
	return nil, errors.New("a custom game has no state to load")
}

// Allows makes the game a [record.Refereed].
func (g customGame) Allows(move games.Move) bool {
	return move != record.Submit || g.Mode == togetherMode
}
