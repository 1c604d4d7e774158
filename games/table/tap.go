package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/clock"
)

// A Tap is a [Click] on a move that a second tap may complete. It pencils the
// move in, and tells only the player, who is offered the longer moves.
type Tap Click

func (in Tap) apply(s *step) error {
	if err := s.needDecision(in.By.User, in.Decision); err != nil {
		return err
	}
	w := s.Wait
	switch {
	case w.Pencil != nil && w.Pencil.Private && w.Pencil.Move == in.Move:
		// A double click.
	case !slices.Contains(s.state.Moves(), in.Move) || s.game.Control(in.Move).Alone == "" || w.Pencils >= maxPencils:
		return s.playFor(in.By, in.Move, s.sent)
	default:
		s.rename(in.By)
		w.Pencil = s.tappedPencil(in.Move)
		w.Latest = version{Post: s.sent, Written: timeOf(s.sent)}
		w.Pencils++
	}
	s.out.Reply = Speech{Text: s.describePencil(), Buttons: s.ownPencilButtons()}
	return nil
}

// tappedPencil waits from now, since no message has to be delivered first.
func (s *step) tappedPencil(move games.Move) *pencil {
	decision, _ := s.state.Decision()
	p := &pencil{
		Reply: s.nextSerial(), Move: move, Secret: decision.Secret, Private: true,
		Post: s.sent, Heard: s.env.Now.Wall, Gone: true,
		Stopwatch: clock.Stopwatch{Allowed: s.Clocks.secondThoughts()},
	}
	p.Start(s.env.Now.Play)
	return p
}

// buttonsAfter offers the legal moves that complete a shorter one or, given
// none, those that take a single tap or begin with one.
func (s *loaded) buttonsAfter(shorter games.Move) (buttons []Button) {
	for _, move := range s.state.Moves() {
		c := s.game.Control(move)
		if c.After != shorter {
			continue
		}
		button := Button{Verb: VerbPlay, N: s.Wait.Decision, Arg: string(move), Label: c.Label, Group: c.Group, Menu: c.Menu}
		if c.Alone != "" {
			button.Verb = VerbTap
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// completions offers the moves that complete the pencilled one.
func (s *loaded) completions() []Button {
	if s.held() || !s.pencilIsLegal() {
		return nil
	}
	return s.buttonsAfter(s.Wait.Pencil.Move)
}

// ownPencilButtons are for the eyes of the move's author alone.
func (s *loaded) ownPencilButtons() []Button {
	p := s.Wait.Pencil
	longer, buttons := s.completions(), p.buttons()
	if len(longer) > 0 {
		buttons[0].Label = s.game.Control(p.Move).Alone
	}
	return slices.Concat(longer, buttons)
}
