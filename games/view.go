package games

// A View is a game as one viewer may know it. It is built from what the viewer
// may know, and shares nothing with the state that it came from.
type View interface {
	// Text is the board in Discord markdown, and is enough to play by. With
	// names of 23 characters it is at most [MaxPublicText] long for the
	// [Public] and [MaxSeatText] for a seat, whose secrets it includes.
	Text(mentions Names) string

	// Prompt words the open decision, betraying no secret.
	Prompt() Prompt

	// Picture draws the board. The names are people's own text.
	Picture(names Names) Picture
}

// Titled is a [View] whose picture can carry a table's own title.
type Titled interface {
	// WithTitle returns the view under a title, which is a host's own text.
	WithTitle(title string) View
}

// The room that a board has in a message.
const (
	MaxPublicText = 1100
	MaxSeatText   = 1400
)

// Names says who holds a seat, and gives "" for a seat of the house.
type Names func(Seat) string

// A Prompt is what a prod is built from. Ask and Late are clauses without a
// capital or a full stop, and together at most 260 characters long.
type Prompt struct {
	Ask  string // follows "Your turn: ", and shows how to post a move
	Late string // follows "then the magic dice ", as in "spin for you"

	// Stakes says what each choice can win or lose, in a few short lines that
	// come next in the prod. Help explains the decision to someone who has not
	// read the rules, in private. Both are Discord markdown, and may be empty.
	// The deciding seat reads its own view's Help. Everyone else reads the
	// [Public]'s, unless that says "you".
	Stakes, Help string
}

// The room that those have.
const (
	MaxStakes = 750
	MaxHelp   = 900
)

// A Picture is a drawn board.
type Picture struct {
	PNG []byte
	Alt string // at most 1,024 characters
}
