package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"turnkeeper/games"
)

// checkViews looks through the eyes of the public, and of each seat in rotation.
func (a *audit) checkViews() error {
	_, open := a.state.Decision()
	draw := a.decisions%drawEvery == 1 || !open && a.seed == seedOf("game", 0) // the first ending too
	for _, viewer := range []games.Seat{games.Public, a.seats[a.decisions%len(a.seats)]} {
		if err := a.checkView(viewer, draw); err != nil {
			return fmt.Errorf("viewer %d: %w", viewer, err)
		}
	}
	return nil
}

func (a *audit) checkView(viewer games.Seat, draw bool) error {
	shown := a.show(a.state, viewer, draw)
	_, open := a.state.Decision()
	if err := shown.checkLimits(viewer, open); err != nil {
		return err
	}
	other := a.fork()
	if a.Reshuffle == nil {
		return shown.differs(a.show(other, games.Public, draw), "the public's, in a game without secrets")
	}
	a.Reshuffle(other, viewer, a.whim)
	a.reshuffled = a.reshuffled || !bytes.Equal(save(other), a.saved)
	return shown.differs(a.show(other, viewer, draw), "that of a saved copy with its secrets reshuffled")
}

// A showing is all that a viewer is shown of a state.
type showing struct {
	text    string
	prompt  games.Prompt
	moves   []games.Move
	drawn   bool
	picture games.Picture
}

func (a *audit) show(state games.State, viewer games.Seat, draw bool) showing {
	view := state.View(viewer)
	s := showing{text: view.Text(a.mention), prompt: view.Prompt(), drawn: draw}
	if decision, open := state.Decision(); open && (!decision.Secret || decision.Seat == viewer) {
		s.moves = state.Moves()
	}
	if draw {
		s.picture = view.Picture(a.mention)
	}
	return s
}

func (s showing) differs(other showing, from string) error {
	switch {
	case s.text != other.text:
		return fmt.Errorf("the text differs from %s:\n%s\n\n%s", from, s.text, other.text)
	case s.prompt != other.prompt:
		return fmt.Errorf("the prompt differs from %s: %q, %q", from, s.prompt, other.prompt)
	case !slices.Equal(s.moves, other.moves):
		return fmt.Errorf("the list of moves differs from %s: %q, %q", from, s.moves, other.moves)
	case s.picture.Alt != other.picture.Alt:
		return fmt.Errorf("the alt text differs from %s: %q, %q", from, s.picture.Alt, other.picture.Alt)
	case !bytes.Equal(s.picture.PNG, other.picture.PNG):
		return errors.New("the picture differs from " + from)
	}
	return nil
}
