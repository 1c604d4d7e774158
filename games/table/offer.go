package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/text"
)

// An offer is what a message's buttons are for. They are drawn when it is
// sent, and taken away once the offer no longer stands.
type offer struct {
	Kind  offerKind    `json:"kind"`
	N     int          `json:"n,omitempty"`
	Seat  games.Seat   `json:"seat,omitempty"`
	User  string       `json:"user,omitempty"`
	Moves []games.Move `json:"moves,omitempty"`

	LastCall bool `json:"last_call,omitempty"` // the prod is one
}

type offerKind string

const (
	offerTurn    offerKind = "turn"    // N is the prompt
	offerAsk     offerKind = "ask"     // N is the decision
	offerPencil  offerKind = "pencil"  // N is the pencil's reply
	offerBack    offerKind = "back"    // N is the opening
	offerSignup  offerKind = "signup"  // N is the opening
	offerSeat    offerKind = "seat"    // N is the opening
	offerRematch offerKind = "rematch" // N is the game
	offerDone    offerKind = "done"    // N is the turn or round
	offerRound   offerKind = "round"   // N is the round that has closed
	offerReplace offerKind = "replace" // N is the decision that is late
	offerPlace   offerKind = "place"   // N is the decision that is late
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

// asideGroup is the row that follows the moves.
const asideGroup = "aside"

// A Verb is what a button does. Buttons outlive releases, so verbs never change.
type Verb string

// The verbs, and the inputs that they stand for.
const (
	VerbPlay    Verb = "play"    // [Click]
	VerbTap     Verb = "tap"     // [Tap]
	VerbDice    Verb = "dice"    // [Click], for [post.Random]
	VerbPencil  Verb = "pencil"  // [Resolve]
	VerbBack    Verb = "back"    // [Back]
	VerbLook    Verb = "look"    // [Table.Status]
	VerbRules   Verb = "rules"   // [Table.Help] and [Table.Rules]
	VerbJoin    Verb = "join"    // [Join]
	VerbStart   Verb = "start"   // [Start]
	VerbPlan    Verb = "plan"    // [Plan]
	VerbRepeat  Verb = "repeat"  // [Plan], every time
	VerbResume  Verb = "resume"  // [Resume]
	VerbSkip    Verb = "skip"    // [Skip], or with [Withdraw] nothing
	VerbRematch Verb = "rematch" // [Rematch]
	VerbDone    Verb = "done"    // [Done]
	VerbRound   Verb = "round"   // [NextRound]
	VerbReplace Verb = "replace" // [OfferPlace]
)

func (s *loaded) stands(o offer) bool {
	switch o.Kind {
	case offerTurn:
		return s.Wait != nil && s.Wait.Prompt == o.N && !s.held()
	case offerAsk:
		return s.Wait != nil && s.Wait.Decision == o.N && !s.held()
	case offerPencil:
		return s.pencil() != nil && s.pencil().Reply == o.N
	case offerBack:
		return s.Opening == o.N && s.mayUnshelve(o.User)
	case offerSignup:
		return s.Opening == o.N && s.Live() && len(s.format.signupButtons()) > 0
	case offerSeat:
		if s.Opening != o.N || s.Phase != playing {
			return false
		}
		_, open := s.lineup().vacancy(o)
		return open
	case offerRematch:
		return s.Phase == closed && s.Latest == o.N
	case offerDone:
		return s.Turns != nil && s.Turns.Serial == o.N && s.Awaits(o.User) && !s.held()
	case offerRound:
		return s.Turns != nil && s.Turns.Serial == o.N && s.Turns.Closed
	case offerReplace, offerPlace:
		w := s.waitOf(o.User)
		return w != nil && w.Decision == o.N
	case offerResume:
		return s.deserted()
	case offerReturn:
		return s.Suspended()
	}
	return false
}

func (s *loaded) buttons(o offer) []Button {
	switch o.Kind {
	case offerTurn:
		return slices.Concat([]Button{s.helpButton()}, s.format.turnButtons(o), s.turnOrderButtons())
	case offerAsk:
		return s.format.turnButtons(o)
	case offerPencil:
		return s.pencil().buttons()
	case offerBack:
		return []Button{{Verb: VerbBack, Label: "Go on with my game", Primary: true}}
	case offerSignup:
		return s.format.signupButtons()
	case offerSeat:
		seat, _ := s.lineup().vacancy(o)
		return []Button{{Verb: VerbJoin, N: o.N, Arg: seat, Label: "Take the seat", Primary: true}}
	case offerRematch:
		return []Button{{Verb: VerbRematch, N: o.N, Label: "Rematch", Primary: true}}
	case offerDone:
		return s.format.turnButtons(o)
	case offerRound:
		return []Button{{Verb: VerbRound, N: o.N, Label: "Next round", Primary: true}}
	case offerReplace:
		return []Button{{Verb: VerbReplace, N: o.N, Label: "Replace them"}}
	case offerPlace:
		return []Button{{Verb: VerbJoin, N: s.Opening, Arg: placeOf(o.N), Label: "Take the place", Primary: true}}
	case offerResume:
		return []Button{{Verb: VerbResume, Label: "Resume", Primary: true}}
	}
	return nil
}

// turnButtons offers the legal moves in public, or a private look at them.
func (s ruled) turnButtons(o offer) []Button {
	look := Button{Verb: VerbLook, Label: "Show my moves", Group: "look", Primary: true}
	if decision, _ := s.state.Decision(); decision.Secret || o.Kind == offerAsk && len(o.Moves) == 0 {
		return []Button{look}
	}
	if o.Kind == offerAsk {
		var buttons []Button
		for _, move := range o.Moves {
			button := Button{Verb: VerbPlay, N: o.N, Arg: string(move), Label: text.Title(string(move))}
			if s.asksForDice(move) {
				button.Label = diceLabel
			}
			buttons = append(buttons, button)
		}
		return buttons
	}
	if s.info.Hands {
		look.Label = "Show my hand and moves"
		return append([]Button{look}, s.moveButtons()...)
	}
	return s.moveButtons()
}

func (s *loaded) moveButtons() []Button {
	buttons := s.buttonsAfter("")
	if len(s.state.Moves()) > 1 && s.mayAskForDice() {
		buttons = append(buttons, Button{Verb: VerbDice, N: s.Wait.Decision, Arg: string(post.Random), Label: diceLabel, Group: asideGroup})
	}
	return buttons
}
