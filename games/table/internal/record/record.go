// Package record writes a game down and checks it: the entries of its log,
// game.json, the transcript, and the replay that verifies a record.
package record

import (
	"encoding/json"
	"fmt"
	"time"

	"turnkeeper/games"
)

const format = 1

// The words for where a game stands.
const (
	Open      = "open"
	Running   = "running"
	Paused    = "paused"
	Suspended = "suspended"
	Shelved   = "shelved"
	Finished  = "finished"
	Ended     = "ended"
)

// A Record is game.json. Until the game is over it holds nothing that the
// channel could not see: no seed and no rolls.
type Record struct {
	Format       int             `json:"format"`
	Game         string          `json:"game"`
	Title        string          `json:"title,omitempty"`
	Number       int             `json:"number"`
	RulesVersion int             `json:"rules_version"`
	Status       string          `json:"status"`
	Commitment   string          `json:"commitment"`
	Seed         *games.Seed     `json:"seed,omitempty"`
	Options      json.RawMessage `json:"options"`
	Seats        []Seat          `json:"seats"`
	Waiting      []Wait          `json:"waiting"`
	Setup        *Chance         `json:"setup,omitempty"`
	Moves        []Move          `json:"moves"`
	Events       []Event         `json:"events"`
	Result       *outcome        `json:"result,omitempty"`
}

// A Seat is held by a user, or by nobody for the house.
type Seat struct {
	Seat string `json:"seat"`
	User string `json:"user,omitempty"`
	Name string `json:"name,omitempty"`
}

type Wait struct {
	User     string    `json:"user"`
	Deadline time.Time `json:"deadline,omitzero"`
}

// Chance is what the dice did in one move, and what everyone saw come of it.
type Chance struct {
	Outcome []string     `json:"outcome,omitempty"`
	Rolls   []games.Roll `json:"rolls,omitempty"`
}

type Move struct {
	Seat     string     `json:"seat"`
	User     string     `json:"user,omitempty"`
	By       string     `json:"by"`
	Strategy int        `json:"strategy,omitempty"` // the version that the house chose by, or 0 for the dice
	Move     games.Move `json:"move"`
	Text     string     `json:"text,omitempty"` // of a submission, or what a roll is for
	At       time.Time  `json:"at"`
	Chance
}

type Event struct {
	After  int       `json:"after"` // how many moves had been made
	Event  string    `json:"event"`
	User   string    `json:"user,omitempty"`
	Detail string    `json:"detail,omitempty"`
	At     time.Time `json:"at"`
}

type outcome struct {
	Winners   []string   `json:"winners"`
	Winnings  int        `json:"winnings"`
	Standings []standing `json:"standings"`
}

type standing struct {
	Seat  string `json:"seat"`
	Place int    `json:"place"`
	Score int    `json:"score"`
}

// Files are a game's record, for a program and for a person.
type Files struct {
	JSON       []byte
	Transcript string
	Caption    string // with the seed and digest, once the game is over
}

// Write completes a record from a game's log and saved state. The caller gives
// its number, rules version, status, seed, options, seats and whom it awaits.
// names has what the transcript calls each user and channel, by id.
func (r Record) Write(game games.Game, saved json.RawMessage, log []Entry, names map[string]string) (Files, error) {
	info := game.Info()
	r.Format, r.Game, r.Commitment = format, info.Name, r.Seed.Commitment()
	r.Seats, r.Waiting = append([]Seat{}, r.Seats...), append([]Wait{}, r.Waiting...) // lists are never null
	r.Moves, r.Events = []Move{}, []Event{}
	for _, e := range log {
		r.add(e)
	}
	if !r.over() {
		r.Seed = nil
	}
	if r.Status == Finished {
		state, err := game.Load(saved)
		if err != nil {
			return Files{}, err
		}
		r.Result = nameResult(info, state.Result())
	}

	data, err := json.Marshal(r)
	if err != nil {
		return Files{}, err
	}
	data, digest, err := layOut(data)
	caption := fmt.Sprintf("-# Game %d (%s). The dice are sealed under the commitment `%s`", r.Number, r.Status, r.Commitment)
	if r.over() {
		caption = fmt.Sprintf("-# Game %d (%s). To check it: `turnkeeper verify game.json --digest %s`\n-# Seed `%x`\n-# Digest `%s`",
			r.Number, r.Status, digest, r.Seed[:], digest)
	}
	return Files{JSON: data, Transcript: transcript(info, r, log, names), Caption: caption}, err
}

func (r *Record) over() bool { return r.Status == Finished || r.Status == Ended }

func (r *Record) add(e Entry) {
	if !r.over() {
		e.Rolls = nil
	}
	switch e.Event {
	case "":
		r.Moves = append(r.Moves, e.Move)
	case SetupEvent:
		r.Setup = &e.Chance
	default:
		r.Events = append(r.Events, Event{After: len(r.Moves), Event: e.Event, User: e.User, Detail: e.Detail, At: e.At})
	}
}

func nameResult(info games.Info, result games.Result) *outcome {
	named := &outcome{Winners: []string{}, Winnings: result.Winnings, Standings: []standing{}}
	for _, seat := range result.Winners {
		named.Winners = append(named.Winners, info.Seats[seat])
	}
	for _, s := range result.Standings {
		named.Standings = append(named.Standings, standing{info.Seats[s.Seat], s.Place, s.Score})
	}
	return named
}

// An Entry is one line of a game's log: a move, or else an event.
type Entry struct {
	Move
	Event, Detail string
	Lines         []string
}

// Who or what chose a move.
const (
	ByPlayer = "player"
	ByPlan   = "plan"
	ByDice   = "dice"
	ByHouse  = "house"
	ByForce  = "forced"
	ByClock  = "clock"
	ByHost   = "host"
)

// The events at which seats are dealt.
const (
	SetupEvent    = "setup" // its entry holds the rolls of a game's set-up
	UnshelveEvent = "unshelve"
)
