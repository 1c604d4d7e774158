package table

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"turnkeeper/games"
)

const recordFormat = 1

// A record is game.json. Until the game is over it holds nothing that the
// channel could not see: no seed and no rolls.
type record struct {
	Format       int             `json:"format"`
	Game         string          `json:"game"`
	Number       int             `json:"number"`
	RulesVersion int             `json:"rules_version"`
	Status       status          `json:"status"`
	Commitment   string          `json:"commitment"`
	Seed         *games.Seed     `json:"seed,omitempty"`
	Options      json.RawMessage `json:"options"`
	Seats        []recordSeat    `json:"seats"`
	Waiting      []recordWait    `json:"waiting"`
	Setup        *chance         `json:"setup,omitempty"`
	Moves        []recordMove    `json:"moves"`
	Events       []recordEvent   `json:"events"`
	Result       *recordResult   `json:"result,omitempty"`
}

type recordSeat struct {
	Seat string `json:"seat"`
	Player
}

type recordWait struct {
	User     string    `json:"user"`
	Deadline time.Time `json:"deadline,omitzero"`
}

// chance is what the dice did in one move, and what everyone saw come of it.
type chance struct {
	Outcome []string     `json:"outcome,omitempty"`
	Rolls   []games.Roll `json:"rolls,omitempty"`
}

type recordMove struct {
	Seat string     `json:"seat"`
	User string     `json:"user,omitempty"`
	By   mover      `json:"by"`
	Move games.Move `json:"move"`
	At   time.Time  `json:"at"`
	chance
}

type recordEvent struct {
	After  int       `json:"after"` // how many moves had been made
	Event  string    `json:"event"`
	User   string    `json:"user,omitempty"`
	Detail string    `json:"detail,omitempty"`
	At     time.Time `json:"at"`
}

type recordResult struct {
	Winners   []string         `json:"winners"`
	Winnings  int              `json:"winnings"`
	Standings []recordStanding `json:"standings"`
}

type recordStanding struct {
	Seat  string `json:"seat"`
	Place int    `json:"place"`
	Score int    `json:"score"`
}

// Papers are a game's record, for a program and for a person.
type Papers struct {
	JSON       []byte
	Transcript string
	Caption    string // with the seed and digest, once the game is over
}

// Papers writes up a match of this table, stored or current, from its log.
// The game must have the match's options.
func (t *Table) Papers(game games.Game, m *Match, log []Entry, now Moment) (Papers, error) {
	info := game.Info()
	r := record{
		Format: recordFormat, Game: info.Name, Number: m.Number, RulesVersion: m.RulesVersion,
		Status: m.Status, Commitment: m.Seed.Commitment(), Options: m.Options,
		Seats: []recordSeat{}, Waiting: []recordWait{}, Moves: []recordMove{}, Events: []recordEvent{},
	}
	if m == t.Match {
		r.Status, r.Options = t.status(), t.Options
		if t.Wait != nil {
			r.Waiting = append(r.Waiting, recordWait{t.Wait.User, t.Deadline(now).UTC().Truncate(time.Second)})
		}
	}
	for _, seat := range m.Seats {
		r.Seats = append(r.Seats, recordSeat{info.Seats[seat.Seat], seat.Player})
	}
	for _, e := range log {
		r.add(e)
	}
	if r.Status.over() {
		r.Seed = &m.Seed
	}
	if r.Status == statusFinished {
		state, err := game.Load(m.State)
		if err != nil {
			return Papers{}, err
		}
		r.Result = nameResult(info, state.Result())
	}

	data, err := json.Marshal(r)
	if err != nil {
		return Papers{}, err
	}
	data, digest, err := layOut(data)
	papers := Papers{JSON: data, Transcript: transcript(info, r, log)}
	papers.Caption = fmt.Sprintf("-# Game %d (%s). The dice are sealed under the commitment `%s`", r.Number, r.Status, r.Commitment)
	if r.Status.over() {
		papers.Caption = fmt.Sprintf("-# Game %d (%s). `turnkeeper verify game.json` replays it.\n-# Seed `%x`\n-# Digest `%s`", r.Number, r.Status, m.Seed[:], digest)
	}
	return papers, err
}

func (t *Table) status() status {
	switch {
	case t.Suspended():
		return statusSuspended
	case t.held():
		return statusPaused
	case !t.Match.begun():
		return statusOpen
	}
	return statusRunning
}

func (r *record) add(e Entry) {
	c := chance{Outcome: e.Facts}
	if r.Status.over() {
		c.Rolls = e.Rolls
	}
	switch e.Event {
	case "":
		r.Moves = append(r.Moves, recordMove{Seat: e.Seat, User: e.User, By: e.By, Move: e.Move, At: e.At, chance: c})
	case setupEvent:
		r.Setup = &c
	default:
		r.Events = append(r.Events, recordEvent{After: len(r.Moves), Event: e.Event, User: e.User, Detail: e.Detail, At: e.At})
	}
}

func nameResult(info games.Info, result games.Result) *recordResult {
	named := &recordResult{Winners: []string{}, Winnings: result.Winnings, Standings: []recordStanding{}}
	for _, seat := range result.Winners {
		named.Winners = append(named.Winners, info.Seats[seat])
	}
	for _, s := range result.Standings {
		named.Standings = append(named.Standings, recordStanding{info.Seats[s.Seat], s.Place, s.Score})
	}
	return named
}

// layOut indents JSON as game.json is, and returns the SHA-256 of the outcome.
// So the digest is that of the file as posted, whatever became of its spacing.
func layOut(data []byte) (file []byte, digest string, err error) {
	var out bytes.Buffer
	if err := json.Indent(&out, bytes.TrimSpace(data), "", "  "); err != nil {
		return nil, "", err
	}
	out.WriteByte('\n')
	sum := sha256.Sum256(out.Bytes())
	return out.Bytes(), hex.EncodeToString(sum[:]), nil
}
