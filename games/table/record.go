package table

import (
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
)

// A Record is a game written down, for a program and for a person.
type Record record.Files

// Record writes up a match of this table, stored or current, from its log.
// The game must have the match's options.
func (t *Table) Record(game games.Game, m *Match, log []Entry, now Moment) (Record, error) {
	game, err := m.rules(game)
	if err != nil {
		return Record{}, err
	}
	r := record.Record{Number: m.Number, RulesVersion: m.RulesVersion, Status: string(m.Status), Seed: &m.Seed, Options: m.Options, Title: m.Title}
	if m == t.Match {
		r.Status, r.Options = t.status(), t.Options
		for _, w := range t.waits() {
			r.Waiting = append(r.Waiting, record.Wait{User: w.User, Deadline: t.DeadlineOf(w.User, now).UTC().Truncate(time.Second)})
		}
	}
	for _, seat := range m.Seats {
		r.Seats = append(r.Seats, record.Seat{Seat: seatName(game.Info(), seat.Seat), User: seat.User, Name: seat.Name})
	}
	entries := make([]record.Entry, len(log))
	for i, e := range log {
		move := record.Move{
			Seat: e.Seat, User: e.User, By: e.MadeBy(), Strategy: e.Strategy, Move: e.Move, Text: e.Words, At: e.At,
			Chance: record.Chance{Outcome: e.Facts, Rolls: e.Rolls},
		}
		entries[i] = record.Entry{Move: move, Event: e.Event, Detail: e.Detail, Lines: e.Lines}
	}
	files, err := r.Write(game, m.State, entries, t.transcriptNames(m, log))
	return Record(files), err
}

func (t *Table) status() string {
	switch {
	case t.Suspended():
		return record.Suspended
	case t.held():
		return record.Paused
	case !t.Match.begun():
		return record.Open
	}
	return record.Running
}

// A Verdict describes a record that replays exactly.
type Verdict record.Verdict

// Verify replays a game.json from its seed, under whichever of the games it
// names. The error says what first fails to match.
func Verify(data []byte, known []games.Game) (Verdict, error) { return VerifyPosted(data, known, "") }

// VerifyPosted is [Verify] for a record that must also have the digest that was
// posted with it, given in lower-case hex.
func VerifyPosted(data []byte, known []games.Game, digest string) (Verdict, error) {
	verdict, err := record.Verify(data, digest, WithCustom(known), func(info games.Info) games.Seat { return formatOf(&step{loaded: loaded{info: info}}).contender() })
	return Verdict(verdict), err
}
