package games

// Delegating is a [Game] that takes standing orders. An order is a plan that
// chooses its move when the moment comes, and lasts until it is withdrawn.
type Delegating interface {
	// OrderKinds is cheap to call. The caller must not change the slice.
	OrderKinds() []OrderKind
}

// OrderKinds returns the standing orders that a game takes, if it takes any.
func OrderKinds(game Game) []OrderKind {
	if delegating, ok := game.(Delegating); ok {
		return delegating.OrderKinds()
	}
	return nil
}

// An OrderKind is a choice of standing orders, of which a person holds at most one.
type OrderKind struct {
	Name   string // in lower case. Data files and buttons keep it, so it never changes
	Label  string // of the button that offers it, in at most 80 characters
	Help   string // what such an order does, in a few sentences for its owner
	Orders []Order

	// Read returns the Text of the order that some typed words give. It returns
	// "" if they are about something else, and a [Rule] if they fall short of one.
	Read func(typed string) (string, error)
}

// An Order is one standing order.
type Order struct {
	// Text says what the order does, in at most 60 characters, and is how it is
	// typed. Data files and buttons keep it, so it never changes.
	Text string

	// Control offers the order among others of its kind. After and Alone are not used.
	Control Control

	// Answer is given the view of the seat that must decide. It returns a legal
	// move, or "" to have the player asked. Everyone sees which of the two it was,
	// so that must depend on no secret. Since verify asks again, the answer to a
	// view never changes.
	Answer func(View) Move

	// Final reports whether the order will answer every decision that the viewer
	// has left. It is nil for an order that never does.
	Final func(View) bool
}
