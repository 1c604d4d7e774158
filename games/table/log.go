package table

import (
	"fmt"
	"time"

	"turnkeeper/games"
)

// An Entry is one line of a game's log: a move, or else an event.
type Entry struct {
	Game int `json:"-"` // with N, the entry's place in the store
	N    int `json:"-"`

	At time.Time `json:"at"`
	Player

	Seat  string       `json:"seat,omitempty"`
	By    mover        `json:"by,omitempty"`
	Move  games.Move   `json:"move,omitempty"`
	Facts []string     `json:"facts,omitempty"`
	Rolls []games.Roll `json:"rolls,omitempty"`

	Event  string `json:"event,omitempty"`
	Detail string `json:"detail,omitempty"`

	Lines []string `json:"lines,omitempty"` // what the channel was told
}

// A mover is who or what chose a move.
type mover string

const (
	byPlayer mover = "player"
	byPlan   mover = "plan"
	byDice   mover = "dice"
	byHouse  mover = "house"
	byForce  mover = "forced"
)

// MadeBy returns who or what chose the entry's move, or "" for an event.
func (e Entry) MadeBy() string { return string(e.By) }

// The event whose entry holds the rolls of a game's set-up.
const setupEvent = "setup"

// A show that idles keeps this many events for its next game's record.
const maxBacklog = 20

func (s *step) log(e Entry) {
	if e.At.IsZero() {
		e.At = s.env.Now.Wall.UTC().Truncate(time.Second)
	}
	if s.Match != nil {
		s.logIn(s.Match, e)
		return
	}
	s.Backlog = append(s.Backlog, e)
	s.Backlog = s.Backlog[max(0, len(s.Backlog)-maxBacklog):]
}

func (s *step) logIn(m *Match, e Entry) {
	m.Entries++
	e.Game, e.N = m.Number, m.Entries
	s.out.Log = append(s.out.Log, e)
}

// announce tells the channel of an event, and puts it in the record.
func (s *step) announce(who Player, event, detail, format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	s.meet(who)
	s.lines = append(s.lines, line)
	s.log(Entry{Player: who, Event: event, Detail: detail, Lines: []string{line}})
}
