package table

import (
	"time"

	"turnkeeper/games/text"
)

// Skip has the dice play now, or shelves the contender now. As at a deadline, a
// pencilled move comes before either.
type Skip struct {
	By Player

	// Ask has the reply ask first, with a [VerbSkip] button, where the skip would
	// shelve a game or may have been meant for the turn before.
	Ask bool
	// Decision is that button's number. No other decision is skipped.
	Decision int
}

func (in Skip) apply(s *step) error {
	w := s.Wait
	switch {
	case in.Decision != 0 && s.waitFor(in.Decision) == nil:
		// After a double press this replaces the first answer, so it must be true then too.
		return Refusal("That turn is over, and nothing more was skipped. `/game status` shows where things stand.")
	case w == nil:
		return errNoDeadline
	case s.held():
		return s.holds().refusePlay()
	}
	if err := s.needFresh(); err != nil {
		return err
	}
	return s.format.skip(in)
}

func (s ruled) skip(in Skip) error {
	w := s.Wait
	pencilled := w.Pencil != nil && s.pencilIsLegal()
	if in.Ask && (s.turnJustChanged() || w.Contender && !pencilled) {
		s.askToSkip()
		return nil
	}
	if pencilled {
		s.announce(in.By, "skip", w.User, "⏭️ %s has %s's pencilled move played now.", text.Mention(in.By.User), text.Mention(w.User))
		err := s.playPencil()
		s.unprompted = true
		s.reply("%s had a move pencilled in, so I played that.", text.Mention(w.User))
		return err
	}
	s.reply("Skipped %s.", text.Mention(w.User))
	if w.Contender {
		s.announce(in.By, "skip", w.User, "⏭️ %s moves the show along.", text.Mention(in.By.User))
		return s.shelve("%s's game goes on the shelf.")
	}
	s.announce(in.By, "skip", w.User, "🎲 %s calls on the magic dice to play for %s now.", text.Mention(in.By.User), text.Mention(w.User))
	return s.finishTurnByDice()
}

// turnJustChanged reports whether a host may not yet have seen that the turn before is over.
func (s *loaded) turnJustChanged() bool {
	return s.Wait.Follows && s.env.Now.Wall.Sub(s.Wait.Since).Abs() < min(s.Clocks.PlayerDeadline/4, time.Minute)
}

func (s *step) askToSkip() {
	w := s.Wait
	whose, result, label := "It is the turn of", "The magic dice would play for them now", "Yes, skip them"
	if s.turnJustChanged() {
		whose = "The turn has only just passed to"
	}
	if w.Contender {
		result, label = "They are the contender, so their game would go on the shelf", "Yes, shelve it"
	}
	if w.Pencil != nil {
		result += ", unless their pencilled move can be played"
	}
	s.reply("%s %s, who has until %s. Skip them? %s.", whose, text.Mention(w.User), text.When(w.deadline(s.env.Now)), result)
	s.out.Reply.Buttons = skipButtons(w, label)
}

func skipButtons(w *wait, label string) []Button {
	return []Button{
		{Verb: VerbSkip, N: w.Decision, Label: label},
		{Verb: VerbSkip, N: w.Decision, Arg: Withdraw, Label: "Keep waiting", Primary: true},
	}
}
