package table

import (
	"fmt"
	"slices"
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
	Words string       `json:"words,omitempty"` // the mover's own, which an erasure takes out

	Strategy int `json:"strategy,omitempty"` // the version that the house chose its move by, or 0 for the dice

	Event  string `json:"event,omitempty"`
	Detail string `json:"detail,omitempty"`

	Lines []string `json:"lines,omitempty"` // what the channel was told

	// An event keeps names for the transcript: of whoever it mentions or deals a
	// seat to, and of the channel that a move leaves.
	Names []Player      `json:"names,omitempty"`
	From  *namedChannel `json:"from,omitempty"`
}

// A mover is one of a record's words for who or what chose a move.
type mover string

// MadeBy returns who or what chose the entry's move, or "" for an event.
func (e Entry) MadeBy() string { return string(e.By) }

// A show that idles keeps this many events for its next game's record.
const maxBacklog = 20

func (s *step) log(e Entry) {
	if e.At.IsZero() {
		e.At = s.env.Now.Wall.UTC().Truncate(time.Second)
	}
	if e.Event != "" && e.Names == nil {
		e.Names = s.namesFor(e)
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
	if m.Refereed {
		m.Size += e.size()
	}
	e.Game, e.N = m.Number, m.Entries
	s.out.Log = append(s.out.Log, e)
}

// announce tells the channel of an event, and puts it in the record.
func (s *step) announce(who Player, event, detail, format string, args ...any) {
	s.announceEntry(Entry{Player: who, Event: event, Detail: detail}, format, args...)
}

func (s *step) announceEntry(e Entry, format string, args ...any) {
	e.Lines = []string{fmt.Sprintf(format, args...)}
	s.known = append(s.known, e.Player)
	s.lines = append(s.lines, e.Lines...)
	s.log(e)
}

// A notice is the telling of someone's coming or going. The channel hears only
// so many, since every message delays the prods behind it. The record has them all.
type notice struct {
	User string    `json:"user"`
	At   time.Time `json:"at"` // in play time
}

const (
	noticesPerMinute = 8 // at one table
	noticesPerHour   = 4 // about one person
)

// notify announces a coming or going, or only logs it if there have been too many.
func (s *step) notify(who Player, event, detail, format string, args ...any) {
	var lately, theirs int
	for _, n := range s.Notices {
		if s.env.Now.Play.Sub(n.At) < time.Minute {
			lately++
		}
		if n.User == who.User { // the step began by forgetting those over an hour old
			theirs++
		}
	}
	if lately >= noticesPerMinute || theirs >= noticesPerHour || s.Wait != nil && s.format.sharesProd() { // which shows who is here
		s.log(Entry{Player: who, Event: event, Detail: detail, Lines: []string{fmt.Sprintf(format, args...)}})
		return
	}
	s.Notices = append(s.Notices, notice{who.User, s.env.Now.Play})
	s.Notices = s.Notices[max(0, len(s.Notices)-noticesPerMinute):]
	s.announce(who, event, detail, format, args...)
}

func (t *Table) forgetNotices(now time.Time) {
	t.Notices = slices.DeleteFunc(t.Notices, func(n notice) bool { return now.Sub(n.At) >= time.Hour })
}
