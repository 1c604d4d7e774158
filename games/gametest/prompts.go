package gametest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

var bold = regexp.MustCompile(`\*\*([^*]+)\*\*`)

// checkPrompts reads the prompt as the public has it, and as the seat that must decide has it.
func (a *audit) checkPrompts() error {
	decision, open := a.state.Decision()
	if !open {
		return nil
	}
	turn := post.Turn{Vocabulary: a.vocabulary, Legal: a.state.Moves()}
	public := a.state.View(games.Public).Prompt()
	if err := checkPrompt(public, turn); err != nil {
		return fmt.Errorf("the public prompt: %w", err)
	}
	if !slices.Contains(a.seats, decision.Seat) {
		return nil
	}
	if own := a.state.View(decision.Seat).Prompt(); own != public {
		if err := checkPrompt(own, turn); err != nil {
			return fmt.Errorf("the deciding seat's own prompt: %w", err)
		}
	}
	return nil
}

// checkPrompt leaves alone a prompt with neither stakes nor help, since a game
// may have been written when its examples were free to be illegal.
func checkPrompt(prompt games.Prompt, turn post.Turn) error {
	if prompt.Stakes == "" && prompt.Help == "" {
		return nil
	}
	var faults []error
	if prompt.Stakes != "" {
		faults = append(faults, fits("the text of the stakes", prompt.Stakes, games.MaxStakes))
	}
	if prompt.Help != "" {
		faults = append(faults, fits("the help", prompt.Help, games.MaxHelp))
	}
	for _, match := range bold.FindAllStringSubmatch(prompt.Ask+"\n"+prompt.Stakes+"\n"+prompt.Help, -1) {
		if illegalExample(match[1], turn) {
			faults = append(faults, fmt.Errorf("the example %s is not among the legal moves %q", match[0], turn.Legal))
		}
	}
	return errors.Join(faults...)
}

// illegalExample reports whether some bold words show a move that cannot be made.
// A number or a name is only emphasis, even if it could be posted as a move.
func illegalExample(words string, turn post.Turn) bool {
	if !strings.ContainsFunc(words, unicode.IsLetter) {
		return false
	}
	if slices.ContainsFunc(turn.Vocabulary.Forms, func(form games.Form) bool { return games.Move(form.Pattern).Verb() == words }) {
		return !slices.ContainsFunc(turn.Legal, func(move games.Move) bool { return move.Verb() == words })
	}
	reading := post.Command(words, turn)
	return reading.Verdict == post.Illegal && !isName(words, reading.Move)
}

// isName tells "Deal with Death" from "death" and "R3": it has other words than
// its move's own text, with a capital that the move lacks.
func isName(words string, move games.Move) bool {
	newCapital := func(char rune) bool { return unicode.IsUpper(char) && !strings.ContainsRune(string(move), char) }
	return !strings.EqualFold(words, string(move)) && strings.ContainsFunc(words, newCapital)
}
