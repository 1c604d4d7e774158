package table

import (
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
)

// Papers are a game's record, for a program and for a person.
type Papers = record.Papers

// Papers writes up a match of this table, stored or current, from its log.
// The game must have the match's options.
func (t *Table) Papers(game games.Game, m *Match, log []Entry, now Moment) (Papers, error) {
	game, err := m.rules(game)
	if err != nil {
		return Papers{}, err
	}
	r := record.Record{Number: m.Number, RulesVersion: m.RulesVersion, Status: string(m.Status), Seed: &m.Seed, Options: m.Options}
	if m == t.Match {
		r.Status, r.Options = t.status(), t.Options
		if t.Wait != nil {
			r.Waiting = []record.Wait{{User: t.Wait.User, Deadline: t.Deadline(now).UTC().Truncate(time.Second)}}
		}
	}
	for _, seat := range m.Seats {
		r.Seats = append(r.Seats, record.Seat{Seat: game.Info().Seats[seat.Seat], Player: seat.Player})
	}
	return r.Write(game, m.State, log)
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
type Verdict = record.Verdict

// Verify replays a game.json from its seed, under whichever of the games it
// names. The error says what first fails to match.
func Verify(data []byte, known []games.Game) (Verdict, error) {
	return record.Verify(data, known, func(info games.Info) games.Seat { return formatOf(&step{loaded: loaded{info: info}}).contender() })
}
