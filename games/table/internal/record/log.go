package record

import (
	"time"

	"turnkeeper/games"
)

// A Player is a Discord user and the name that they last went by.
type Player struct {
	User string `json:"user,omitempty"`
	Name string `json:"name,omitempty"`
}

// An Entry is one line of a game's log: a move, or else an event.
type Entry struct {
	Game int `json:"-"` // with N, the entry's place in the store
	N    int `json:"-"`

	At time.Time `json:"at"`
	Player

	Seat  string       `json:"seat,omitempty"`
	By    Mover        `json:"by,omitempty"`
	Move  games.Move   `json:"move,omitempty"`
	Facts []string     `json:"facts,omitempty"`
	Rolls []games.Roll `json:"rolls,omitempty"`

	Event  string `json:"event,omitempty"`
	Detail string `json:"detail,omitempty"`

	Lines []string `json:"lines,omitempty"` // what the channel was told
}

// A Mover is who or what chose a move.
type Mover string

const (
	ByPlayer Mover = "player"
	ByPlan   Mover = "plan"
	ByDice   Mover = "dice"
	ByHouse  Mover = "house"
	ByForce  Mover = "forced"
)

// MadeBy returns who or what chose the entry's move, or "" for an event.
func (e Entry) MadeBy() string { return string(e.By) }

// SetupEvent is the event whose entry holds the rolls of a game's set-up.
const SetupEvent = "setup"
