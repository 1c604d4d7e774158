package simulate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
)

// A Policy is how the simulated players choose: one name for them all, or a
// list with commas that has a name for each.
type Policy string

const (
	// Dice plays as the magic dice do for a late player.
	Dice Policy = "dice"
	// Random picks any legal verb, and then any of its forms. A verb with many
	// forms is thus no likelier than one with few.
	Random Policy = "random"
	// House plays as the house does at a table.
	House Policy = "house"
	// Keen is a simple eager player, in a game that defines one.
	Keen Policy = "keen"

	// always, with a verb after it, plays that verb whenever it is legal.
	always = "always:"
)

// UnmarshalText reads a policy's name, or a list of them.
func (p *Policy) UnmarshalText(text []byte) error {
	names := strings.Split(strings.ToLower(string(text)), ",")
	for i, name := range names {
		name = strings.Join(strings.Fields(name), " ")
		if kind, verb, ok := strings.Cut(name, ":"); ok && strings.TrimSpace(kind)+":" == always && verb != "" {
			name = always + strings.TrimSpace(verb)
		} else if !slices.Contains([]Policy{Dice, Random, House, Keen}, Policy(name)) {
			return errors.New("must be dice, random, house, keen or always:VERB, or a list of them with commas")
		}
		names[i] = name
	}
	*p = Policy(strings.Join(names, ","))
	return nil
}

// List returns the names in the policy, of which there is at least one.
func (p Policy) List() []Policy {
	var list []Policy
	for name := range strings.SplitSeq(string(p), ",") {
		list = append(list, Policy(name))
	}
	return list
}

// A chooser picks a move at the open decision, or "" to leave it to the magic dice.
type chooser func(state games.State, dice *games.Dice) games.Move

// chooser returns the way in which one name plays a game.
func (p Policy) chooser(game games.Game) (chooser, error) {
	switch p {
	case Dice:
		return leaveToDice, nil
	case Random:
		return anyVerb, nil
	case House:
		return asHouse, nil
	case Keen:
		return keenChooser(game)
	default:
		return alwaysChooser(game, strings.TrimPrefix(string(p), always))
	}
}

func leaveToDice(games.State, *games.Dice) games.Move { return "" }

func asHouse(state games.State, _ *games.Dice) games.Move {
	move, _ := games.HouseMove(state)
	return move
}

func anyVerb(state games.State, dice *games.Dice) games.Move {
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
	return anyForm(games.Choose(dice, verbs), moves, dice)
}

// anyForm picks one of the moves that have a verb, or "" if none has.
func anyForm(verb string, moves []games.Move, dice *games.Dice) games.Move {
	forms := make([]games.Move, 0, 32)
	for _, move := range moves {
		if move.Verb() == verb {
			forms = append(forms, move)
		}
	}
	if len(forms) == 0 {
		return ""
	}
	return games.Choose(dice, forms)
}

// A keenView is the view of a game that defines the policy [Keen].
type keenView interface{ Keen() games.Move }

func keenChooser(game games.Game) (chooser, error) {
	info := game.Info()
	state := game.Start(firstSeats(len(info.Seats)), games.NewDice(games.Seed{}, 0), nil)
	if _, ok := state.View(0).(keenView); !ok {
		return nil, fmt.Errorf("--policy keen is not defined for %s: try house or always:VERB", info.Name)
	}
	return func(state games.State, _ *games.Dice) games.Move {
		decision, _ := state.Decision()
		return state.View(decision.Seat).(keenView).Keen()
	}, nil
}

// alwaysChooser takes the verb in any spelling that a post could use.
func alwaysChooser(game games.Game, spelling string) (chooser, error) {
	spelling = strings.NewReplacer("_", " ", "-", " ").Replace(spelling)
	var verbs []string
	for _, form := range game.Vocabulary().Forms {
		verb := games.Move(form.Pattern).Verb()
		if spelling == verb || slices.Contains(form.Verbs, spelling) {
			return func(state games.State, dice *games.Dice) games.Move { return anyForm(verb, state.Moves(), dice) }, nil
		}
		if !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
	}
	return nil, fmt.Errorf("--policy always: %s has no verb %q, only %s", game.Info().Name, spelling, strings.Join(verbs, ", "))
}
