package table

import "turnkeeper/games/text"

// Sent is an input with the id of the command or click that carried it, which
// says when it was sent.
type Sent struct {
	ID    uint64
	Input Input
}

func (in Sent) apply(s *step) error {
	s.sent = in.ID
	return in.Input.apply(s)
}

// needFresh refuses a command that was sent before the open decision began, as
// a retry is when the first try was only slow.
func (s *step) needFresh() error {
	if w := s.Wait; w != nil && s.sent != 0 && s.sent < w.FirstID {
		return refuse("That was sent before %s's present turn began, so I did nothing. If you mean it for this turn, send it again.", text.Mention(w.User))
	}
	return nil
}
