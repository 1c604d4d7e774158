package table

import (
	"fmt"
	"strings"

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
	if s.state != nil {
		return heading + "\nThe show is on, and you can join at any time."
	}
	pace := fmt.Sprintf("-# %s a move, then the magic dice play for you. `/game rules` explains the game.", title(span.Format(s.Clocks.PlayerDeadline))) + s.blindNote()
	if s.info.Show {
		return paragraphs(heading, s.cast(), s.showNeeds()+"\n"+pace)
	}
	var seats []string
	for _, seat := range s.Match.Seats {
		seats = append(seats, fmt.Sprintf("**%s**: %s", s.seatTitle(seat.Seat), text.Mention(seat.User)))
	}
	return paragraphs(heading, strings.Join(seats, "\n"), s.gameNeeds()+"\n"+pace)
}

// cast lists a show's queue, and the rest of its gallery.
func (s *step) cast() string {
	var queue, gallery []string
	for _, p := range s.Queue {
		queue = append(queue, p.User)
	}
	for _, p := range s.People {
		if !s.isContender(p.User) && s.queued(p.User) < 0 {
			gallery = append(gallery, p.User)
		}
	}
	return fmt.Sprintf("**Contenders to come**: %s\n**Gallery**: %s", mentionAll(queue, maxNamed/2), mentionAll(gallery, maxNamed))
}

func (s *step) showNeeds() string {
	switch {
	case len(s.Queue) > 0 && s.Phase == signingUp:
		return "We are ready when a host is. The house fills any empty seats."
	case len(s.Queue) > 0:
		return "The stage is waiting for its next contender."
	case s.Phase == signingUp:
		return "Only a contender is missing; then a host can start. The house fills any empty seats."
	}
	return "Only a contender is missing. Step up, and the game starts at once!"
}

func (s *step) gameNeeds() string {
	switch missing := s.awaitedBack(); {
	case len(missing) > 0:
		return fmt.Sprintf("The rematch starts once %s joined, or when a player presses **Start**.", mentionAll(missing, maxNamed)+plural(len(missing), " has", " have"))
	case len(s.People) < s.info.MinPlayers:
		return fmt.Sprintf("There is room for %d to %d players. Press **Join**!", s.info.MinPlayers, len(s.info.Seats))
	}
	return fmt.Sprintf("%d of %d seats are taken. We are ready when a host is.", len(s.People), len(s.info.Seats))
}

func (s *step) startButton() Button { return Button{Verb: VerbStart, N: s.Opening, Label: "Start"} }

func (s *step) signupButtons() []Button {
	join := Button{Verb: VerbJoin, N: s.Opening, Label: "Join", Primary: true}
	buttons := []Button{join}
	if s.info.Show {
		buttons = []Button{
			{Verb: VerbJoin, N: s.Opening, Arg: contenderRole, Label: "Be a contender", Primary: true},
			{Verb: VerbJoin, N: s.Opening, Arg: galleryRole, Label: "Join the gallery", Primary: true},
		}
	}
	if s.Phase != signingUp {
		return buttons
	}
	buttons = append(buttons, s.startButton())
	if !s.info.Show {
		for _, seat := range s.freeSeats() {
			buttons = append(buttons, Button{Verb: VerbJoin, N: s.Opening, Arg: s.info.Seats[seat], Label: s.seatTitle(seat), Group: "Or choose your seat", Menu: true})
		}
	}
	return buttons
}
