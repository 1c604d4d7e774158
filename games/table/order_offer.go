package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// turnOrderButtons offers the kinds of standing order that would answer the open
// decision. Where such decisions come in episodes, only a person's first has the offer.
func (s *loaded) turnOrderButtons() []Button {
	if len(s.orderKinds()) == 0 {
		return nil
	}
	decision, _ := s.state.Decision()
	if first := s.person(s.Wait.User).FirstEpisode; first != 0 && decision.Episode > first {
		return nil
	}
	view := s.state.View(decision.Seat)
	return s.orderButtons(slices.DeleteFunc(slices.Clone(s.orderKinds()), func(kind games.OrderKind) bool {
		return !slices.ContainsFunc(kind.Orders, func(o games.Order) bool { return o.Answer(view) != "" })
	}))
}

// unheldKinds returns the kinds that have an order which a person does not hold.
func (s *loaded) unheldKinds(p *person) []games.OrderKind {
	return slices.DeleteFunc(slices.Clone(s.orderKinds()), func(kind games.OrderKind) bool {
		return len(kind.Orders) == 1 && p.order(kind) == kind.Orders[0].Text
	})
}

// orderButtons has a button for each kind, which lodges its only order or offers the choice.
func (s *loaded) orderButtons(kinds []games.OrderKind) (buttons []Button) {
	for _, kind := range kinds {
		button := Button{Verb: VerbPlan, N: s.Opening, Arg: kind.Name, Label: kind.Label, Group: "orders"}
		if len(kind.Orders) == 1 {
			button.Arg = kind.Orders[0].Text
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// offerOrders shows a person the orders of one kind, in private.
func (s *step) offerOrders(p *person, kind games.OrderKind) {
	s.reply("%s", text.Paragraphs("**Choose a secret standing order.** "+kind.Help, s.describePlans(p)))
	for _, o := range kind.Orders {
		c := o.Control
		s.out.Reply.Buttons = append(s.out.Reply.Buttons, Button{Verb: VerbPlan, N: s.Opening, Arg: o.Text, Label: c.Label, Group: c.Group, Menu: c.Menu})
	}
	s.out.Reply.Buttons = append(s.out.Reply.Buttons, s.withdrawButtons(p)...)
}
