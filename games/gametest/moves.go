package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/post"
)

// checkDecision sees that the state's answers about the open decision agree.
func (a *audit) checkDecision() error {
	decision, open := a.state.Decision()
	if !open {
		return nil
	}
	moves, loaded := a.state.Moves(), a.fork()
	again, _ := loaded.Decision()
	switch {
	case len(moves) == 0:
		return errors.New("a decision has no legal move")
	case len(slices.Compact(slices.Sorted(slices.Values(moves)))) != len(moves):
		return fmt.Errorf("a move is listed twice in %q", moves)
	case decision.Forced && len(moves) > 1:
		return fmt.Errorf("a forced decision offers %q", moves)
	case again != decision || !slices.Equal(loaded.Moves(), moves):
		return errors.New("the decision differs after saving and loading")
	case slices.Contains(a.seats, decision.Seat) && !a.state.Playing(decision.Seat):
		return errors.New("the deciding seat is not playing")
	}
	if auto := a.state.Auto(a.whim); !slices.Contains(moves, auto) {
		return fmt.Errorf("the magic dice choose %q, which is not legal", auto)
	}
	for _, plan := range a.game.Info().Plans {
		if a.state.Plan(plan) == games.PlanPlays && !slices.Contains(moves, plan) {
			return fmt.Errorf("the plan %q would be played, but is not legal", plan)
		}
	}
	return checkControls(a.game, moves)
}

// checkLegalMoves reads each one back and plays it in a copy of the game. It does
// so at a sample of decisions, and wherever a move is legal for the first time.
func (a *audit) checkLegalMoves() error {
	turn := post.Turn{Vocabulary: a.vocabulary, Legal: a.state.Moves()}
	for _, move := range turn.Legal {
		if !slices.Contains(a.known, move) {
			a.known = append(a.known, move)
		} else if a.decisions%tryEveryMove != 0 {
			continue
		}
		after, story := a.fork(), &games.Story{Mentions: a.mention}
		if err := after.Play(move, a.whim, story); err != nil {
			return fmt.Errorf("the legal move %q is refused: %w", move, err)
		}
		if err := errors.Join(readsBack(move, turn), checkStory(story), a.Conserved(a.state, move, after)); err != nil {
			return fmt.Errorf("trying %q: %w", move, err)
		}
	}
	return nil
}

// readsBack sees that a move's own text is that move, as a command and in bold.
func readsBack(move games.Move, turn post.Turn) error {
	for _, reading := range []post.Reading{post.Command(string(move), turn), post.Read("**"+string(move)+"**", turn)} {
		if reading.Verdict != post.Play || reading.Move != move {
			return fmt.Errorf("its text is read as %+v", reading)
		}
	}
	return nil
}

// taunt is text of a player's own, which no refusal may repeat.
const taunt = "@everyone"

// checkIllegalMoves tries garbage, near misses, and moves that are legal at other times.
func (a *audit) checkIllegalMoves() error {
	if len(a.known) == 0 {
		return errors.New("the game is over before its first move")
	}
	other := games.Choose(a.whim, a.known)
	garbage := []games.Move{
		"", " ", taunt, "\xff\x00", other + " ", other + " " + taunt, other + "0", other[:len(other)-1],
		games.Move(other.Verb()), games.Move(other.Verb() + " -1"), games.Move(other.Verb() + " " + taunt),
		games.Move(strings.ToUpper(string(other))),
	}
	for _, move := range []games.Move{other, games.Choose(a.whim, a.known), games.Choose(a.whim, garbage)} {
		if slices.Contains(a.state.Moves(), move) {
			continue
		}
		used, story := a.dice.Used(), &games.Story{}
		rule, refused := errors.AsType[games.Rule](a.state.Play(move, a.dice, story))
		switch {
		case !refused:
			return fmt.Errorf("the illegal move %q is not refused with a rule", move)
		case len(strings.Fields(string(rule))) < 3 || strings.Contains(string(rule), taunt):
			return fmt.Errorf("the illegal move %q is refused with %q, which is no rule, or repeats the player", move, string(rule))
		case a.dice.Used() != used || len(story.Lines)+len(story.Facts) > 0 || !bytes.Equal(save(a.state), a.saved):
			return fmt.Errorf("the illegal move %q has rolled, told or changed something", move)
		}
		if err := fits("a refusal", string(rule), maxLine); err != nil {
			return err
		}
	}
	return nil
}
