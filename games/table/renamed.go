package table

import (
	"time"

	"turnkeeper/games"
)

// Papers is the released name of [Record].
type Papers Record

// Papers is the released name of [Table.Record].
func (t *Table) Papers(game games.Game, m *Match, log []Entry, now Moment) (Papers, error) {
	r, err := t.Record(game, m, log, now)
	return Papers(r), err
}

// Aside is the released name of [Message.BestEffort].
func (m Message) Aside() bool { return m.BestEffort() }

// Blip is the released name of [Clocks.Slack].
func (c Clocks) Blip() time.Duration { return c.Slack() }
