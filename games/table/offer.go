package table

import (
	"slices"

	"turnkeeper/games"
)

// An offer is what a message's buttons are for. They are drawn when it is
// sent, and taken away once the offer no longer stands.
type offer struct {
	Kind  offerKind    `json:"kind"`
	N     int          `json:"n,omitempty"`
	Seat  games.Seat   `json:"seat,omitempty"`
	User  string       `json:"user,omitempty"`
	Moves []games.Move `json:"moves,omitempty"`
}

type offerKind string

const (
	offerTurn    offerKind = "turn"    // N is the prompt
	offerAsk     offerKind = "ask"     // N is the decision
	offerSignup  offerKind = "signup"  // N is the opening
	offerSeat    offerKind = "seat"    // N is the opening
	offerRematch offerKind = "rematch" // N is the game
	offerResume  offerKind = "resume"
	offerReturn  offerKind = "return" // no buttons: the news that a channel is back in reach
)

// A Button is something to press or, in a Menu, to choose. Those of one Group
// are shown together.
type Button struct {
	Verb Verb
	N    int
	Arg  string

	Label, Group  string
	Menu, Primary bool
}

// A Verb is what a button does. Buttons outlive releases, so verbs never change.
type Verb string

// The verbs, and the inputs that they stand for.
const (
	VerbPlay    Verb = "play"    // [Click]
	VerbLook    Verb = "look"    // [Table.Status]
	VerbJoin    Verb = "join"    // [Join]
	VerbStart   Verb = "start"   // [Start]
	VerbPlan    Verb = "plan"    // [Plan]
	VerbRepeat  Verb = "repeat"  // [Plan], every time
	VerbResume  Verb = "resume"  // [Resume]
	VerbRematch Verb = "rematch" // [Rematch]
)

func (s *step) stands(o offer) bool {
	switch o.Kind {
	case offerTurn:
		return s.Wait != nil && s.Wait.Prompt == o.N && !s.held()
	case offerAsk:
		return s.Wait != nil && s.Wait.Decision == o.N && !s.held()
	case offerSignup:
		return s.Opening == o.N && (s.Phase == signingUp || s.Phase == playing && s.info.Show)
	case offerSeat:
		if s.Opening != o.N || s.Phase != playing {
			return false
		}
		if s.info.Show {
			return s.person(o.User) == nil
		}
		return slices.Contains(s.freeSeats(), o.Seat)
	case offerRematch:
		return s.Phase == closed && s.Latest == o.N
	case offerResume:
		return s.deserted()
	case offerReturn:
		return s.Suspended()
	}
	return false
}

func (s *step) buttons(o offer) []Button {
	switch o.Kind {
	case offerTurn, offerAsk:
		return s.turnButtons(o)
	case offerSignup:
		return s.signupButtons()
	case offerSeat:
		seat := s.info.Seats[o.Seat]
		if s.info.Show {
			seat = galleryRole
		}
		return []Button{{Verb: VerbJoin, N: o.N, Arg: seat, Label: "Take the seat", Primary: true}}
	case offerRematch:
		return []Button{{Verb: VerbRematch, N: o.N, Label: "Rematch", Primary: true}}
	case offerResume:
		return []Button{{Verb: VerbResume, Label: "Resume", Primary: true}}
	}
	return nil
}

// turnButtons offers the legal moves in public, or a private look at them.
func (s *step) turnButtons(o offer) []Button {
	look := Button{Verb: VerbLook, Label: "Show my moves", Group: "look", Primary: true}
	if decision, _ := s.state.Decision(); decision.Secret || o.Kind == offerAsk && len(o.Moves) == 0 {
		return []Button{look}
	}
	if o.Kind == offerAsk {
		var buttons []Button
		for _, move := range o.Moves {
			buttons = append(buttons, Button{Verb: VerbPlay, N: o.N, Arg: string(move), Label: title(string(move))})
		}
		return buttons
	}
	if s.info.Hands {
		look.Label = "Show my hand and moves"
		return append([]Button{look}, s.moveButtons()...)
	}
	return s.moveButtons()
}

func (s *step) moveButtons() []Button {
	moves := s.state.Moves()
	buttons := make([]Button, len(moves))
	for i, move := range moves {
		c := s.env.Game.Control(move)
		buttons[i] = Button{Verb: VerbPlay, N: s.Wait.Decision, Arg: string(move), Label: c.Label, Group: c.Group, Menu: c.Menu}
	}
	return buttons
}

// A posted message is one whose buttons are still up, with the text that stays
// when they go. A prod loses its deadline then, so no false time is left behind.
type posted struct {
	Channel string `json:"channel"`
	ID      uint64 `json:"id,string"`
	Text    string `json:"text,omitempty"`
	Tail    string `json:"tail,omitempty"`
	Offer   offer  `json:"offer"`
}

// At most this many messages keep their buttons; beyond it the oldest lose them.
const maxPosted = 16

// tidyButtons takes spent buttons away, and keeps the rest of their messages true.
func (s *step) tidyButtons() {
	var kept []posted
	for i, p := range s.Posted {
		newer := s.Posted[i+1:]
		signup := p.Offer.Kind == offerSignup
		edit := Message{Channel: p.Channel, Edit: p.ID, Text: p.Text, Tail: p.Tail}
		if p.Channel != s.Channel || !s.stands(p.Offer) || len(newer) >= maxPosted ||
			signup && slices.ContainsFunc(newer, func(n posted) bool { return n.Offer.Kind == offerSignup }) {
			if signup {
				edit.Tail = "-# This sign-up is over."
			}
			if p.Offer.Kind == offerRematch {
				edit.Record = p.Offer.N
			}
			s.out.Messages = append(s.out.Messages, edit)
			continue
		}
		if signup {
			p.Tail = s.roster()
		}
		if p.Tail != edit.Tail || s.retimed && p.Offer.Kind == offerTurn {
			edit.Tail, edit.Offer = p.Tail, &p.Offer
			s.out.Messages = append(s.out.Messages, edit)
		}
		kept = append(kept, p)
	}
	s.Posted = kept
}
