package table

import (
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// An order is one of a game's standing orders, with its kind. It is lodged,
// shown, withdrawn and recorded as a plan is.
type order struct {
	games.Order
	kind games.OrderKind
}

// heldOrders are the text of each of a person's standing orders, by the name of its kind.
type heldOrders map[string]string

// order returns the text of the person's order of a kind, or "".
func (p *person) order(kind games.OrderKind) string {
	if p.Orders == nil {
		return ""
	}
	return (*p.Orders)[kind.Name]
}

func (p *person) hold(o order) {
	if p.Orders == nil {
		p.Orders = &heldOrders{}
	}
	(*p.Orders)[o.kind.Name] = o.Text
}

func (p *person) dropOrder(kind games.OrderKind) {
	if p.Orders == nil {
		return
	}
	if delete(*p.Orders, kind.Name); len(*p.Orders) == 0 {
		p.Orders = nil
	}
}

func (s *loaded) orderKinds() []games.OrderKind { return games.OrderKinds(s.game) }

// orderKind finds a kind by its name, or by the label of its button.
func (s *loaded) orderKind(name string) (games.OrderKind, bool) {
	for _, kind := range s.orderKinds() {
		if kind.Name == name || plainWords(kind.Label) == name {
			return kind, true
		}
	}
	return games.OrderKind{}, false
}

// appendOrder adds the order of a kind that has some text, if there is one.
func appendOrder(orders []order, kind games.OrderKind, text string) []order {
	if i := slices.IndexFunc(kind.Orders, func(o games.Order) bool { return o.Text == text }); i >= 0 {
		return append(orders, order{kind.Orders[i], kind})
	}
	return orders
}

func (s *loaded) ordersOf(p *person) (orders []order) {
	for _, kind := range s.orderKinds() {
		orders = appendOrder(orders, kind, p.order(kind))
	}
	return orders
}

// meansOrders reports whether some words speak of standing orders without naming one.
func meansOrders(typed string) bool {
	return slices.Contains([]string{"order", "orders"}, strings.TrimPrefix(typed, "standing "))
}

// readOrders returns the orders that some words give, or why they fall short of one.
func (s *loaded) readOrders(typed string) (orders []order, fault error) {
	for _, kind := range s.orderKinds() {
		text, err := kind.Read(typed)
		if err != nil {
			return nil, refuse("%s Nothing was changed, and `/game plan` alone has buttons for this.", err)
		}
		orders = appendOrder(orders, kind, text)
	}
	return orders, nil
}

// completeOrder returns the order that has been typed, or else those that have all its words so far.
func completeOrder(game games.Game, typed string) (fitting []games.Move) {
	words := strings.Fields(strings.ToLower(text.Fold(typed)))
	for _, kind := range games.OrderKinds(game) {
		meant, _ := kind.Read(typed)
		for _, o := range kind.Orders {
			lacks := func(word string) bool { return !strings.Contains(" "+o.Text+" "+kind.Name, " "+word) }
			if o.Text == meant || meant == "" && !slices.ContainsFunc(words, lacks) {
				fitting = append(fitting, games.Move(o.Text))
			}
		}
	}
	return fitting
}

// lodgeOrders gives a person some orders, each in place of any of its kind.
func (s *step) lodgeOrders(p *person, orders []order, once bool) error {
	if once {
		return Refusal("A standing order lasts until you withdraw it, so it cannot be for one turn. Send it again without `repeat`.")
	}
	// A double click changes nothing, so it is not refused for coming after the move that the first one made.
	if slices.ContainsFunc(orders, func(o order) bool { return p.order(o.kind) != o.Text }) {
		if err := s.needFresh(); err != nil {
			return err
		}
	}
	var notes []string
	for _, o := range orders {
		p.hold(o)
		notes = append(notes, o.kind.Help)
	}
	p.Missed = 0
	notes = append(notes, "-# It lasts all game. `/game plan` changes it.")
	if s.Awaits(p.User) && !s.held() && (p.Plan == nil || s.state.Plan(p.Plan.Move) != games.PlanPlays) {
		if move := s.orderedMove(orders); move != "" {
			notes = slices.Insert(notes, 0, "It is your turn, so `"+string(move)+"` is played at once.")
		}
	}
	s.reply("%s\n%s", s.describePlans(p), strings.Join(notes, "\n"))
	s.out.Reply.Buttons = s.withdrawButtons(p)
	return nil
}

// orderedMove returns the first move that some orders make at the open decision, or "".
func (s *loaded) orderedMove(orders []order) games.Move {
	decision, _ := s.state.Decision()
	for _, o := range orders {
		if move := o.Answer(s.state.View(decision.Seat)); move != "" {
			return move
		}
	}
	return ""
}

// leftToOrder reports whether a standing order will make every move that a person has left.
func (s *loaded) leftToOrder(p *person) bool {
	return slices.ContainsFunc(s.ordersOf(p), func(o order) bool {
		return o.Final != nil && o.Final(s.state.View(s.Match.seatOf(p.User)))
	})
}
