package games

import "fmt"

// A Story collects the public account of one move: lines for the channel, and
// facts for the record. A nil *Story discards both, at almost no cost.
type Story struct {
	Mentions Names
	Variant  int // which of several wordings to use; any number from 0 up

	Lines []string
	Facts []string
}

// Who returns the mention of a seat's holder, or "" for the house.
func (s *Story) Who(seat Seat) string {
	if s == nil || s.Mentions == nil {
		return ""
	}
	return s.Mentions(seat)
}

// Say adds a line of Discord markdown, of at most 900 characters.
func (s *Story) Say(format string, args ...any) {
	if s != nil {
		s.Lines = append(s.Lines, fmt.Sprintf(format, args...))
	}
}

// OneOf picks among wordings of the same thing. It never touches the dice, so
// a change of voice cannot change a game.
func (s *Story) OneOf(wordings ...string) string {
	if s == nil {
		return ""
	}
	return wordings[(s.Variant+len(s.Lines))%len(wordings)]
}

// Fact notes an outcome that everyone saw, in a few plain words such as
// "wheel +5". Records are verified against their facts, so unlike a line, a
// fact may only be reworded under a new [Info.RulesVersion].
func (s *Story) Fact(format string, args ...any) {
	if s != nil {
		s.Facts = append(s.Facts, fmt.Sprintf(format, args...))
	}
}
