package table

import (
	"slices"
	"strings"

	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// A namedChannel has the same keys as a table's own channel, so that an erasure treats them alike.
type namedChannel struct {
	ID   string `json:"channel"`
	Name string `json:"channel_name,omitempty"`
}

// namesFor returns the names that an event must keep. Everyone comes to a seat
// by some event, so moves need keep none.
func (s *step) namesFor(e Entry) []Player {
	words := text.Mention(e.User) + strings.Join(e.Lines, "\n")
	if e.Event == record.SetupEvent || e.Event == record.UnshelveEvent {
		for _, seat := range s.Match.Seats {
			words += text.Mention(seat.User)
		}
	}
	return slices.DeleteFunc(s.everyone().mentioned(words), func(p Player) bool { return p.User == e.User && e.Name != "" })
}

// transcriptNames returns what a match's transcript calls each user and channel.
// The match's own names come last, and so prevail; the table's fill the gaps in an older log.
func (t *Table) transcriptNames(m *Match, log []Entry) map[string]string {
	names := map[string]string{}
	add := func(id, prefix, name string) {
		if name = text.OneLine(name); name != "" {
			names[id] = prefix + name
		}
	}
	people := t.directory()
	add(t.Channel, "#", t.ChannelName)
	for _, e := range log {
		people = append(append(people, e.Names...), e.Player)
		if e.From != nil {
			add(e.From.ID, "#", e.From.Name)
		}
	}
	for _, seat := range m.Seats {
		people = append(people, seat.Player)
	}
	for _, p := range people {
		add(p.User, "", p.Name)
	}
	return names
}
