package table

import (
	"fmt"

	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

// The room that a sign-up keeps for its roster, and the most people that one list names.
const (
	rosterRoom = 1500
	maxNamed   = 20
)

// invite posts a sign-up message, which is then kept up to date.
func (s *step) invite() {
	s.send(Message{Tail: s.roster(), Offer: &offer{Kind: offerSignup, N: s.Opening}})
}

// roster is the text of the sign-up as things stand.
func (s *step) roster() string {
	heading := fmt.Sprintf("## %s\n%s", s.info.Title, s.info.Pitch)
	if s.Match.begun() {
		return heading + "\nThe show is on, and you can join at any time."
	}
	pace := fmt.Sprintf("-# %s a move, then the magic dice play for you. `/game rules` explains the game.", text.Title(span.Format(s.Clocks.PlayerDeadline))) + s.blindNote()
	joined, needs := s.format.signup()
	return paragraphs(heading, joined, needs+"\n"+pace)
}

func (t *Table) startButton() Button { return Button{Verb: VerbStart, N: t.Opening, Label: "Start"} }
