package simulate

import (
	"errors"
	"slices"
	"strings"

	"turnkeeper/games"
)

// A Policy is how the simulated players choose.
type Policy string

const (
	// Dice plays as the magic dice do for a late player.
	Dice Policy = "dice"
	// Random picks any legal verb, and then any of its forms. A verb with many
	// forms is thus no likelier than one with few.
	Random Policy = "random"
)

// UnmarshalText reads a policy's name.
func (p *Policy) UnmarshalText(text []byte) error {
	*p = Policy(strings.ToLower(strings.TrimSpace(string(text))))
	if *p != Dice && *p != Random {
		return errors.New("must be dice or random")
	}
	return nil
}

func (p Policy) choose(state games.State, dice *games.Dice) games.Move {
	if p == Dice {
		return state.Auto(dice)
	}
	moves := state.Moves()
	verbs := make([]string, 0, 8)
	for _, move := range moves {
		if verb := move.Verb(); !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
	}
	if len(verbs) == 1 {
		return games.Choose(dice, moves)
	}
	verb := games.Choose(dice, verbs)
	forms := make([]games.Move, 0, 32)
	for _, move := range moves {
		if move.Verb() == verb {
			forms = append(forms, move)
		}
	}
	return games.Choose(dice, forms)
}
