package table

import (
	"fmt"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// End closes the table for good.
type End struct {
	By      Player
	Opening int // the table that the host confirmed
}

func (in End) apply(s *step) error {
	if !s.Live() {
		return Refusal("The table is closed.")
	}
	if in.Opening != s.Opening {
		return Refusal("That table had already closed, and a newer one has opened in its place, so nothing was ended by this press. `/host list` shows the open ones.")
	}
	s.announce(in.By, "end", "", "🛑 %s has ended this table. Thanks for playing!", text.Mention(in.By.User))
	s.reply("The table is closed.")
	return s.end(in.By)
}

// close sends everyone home. Only a suspension outlasts it, since the
// table's last messages are still to be delivered.
func (t *Table) close() {
	t.Phase, t.People, t.Queue, t.Rematch, t.Backlog, t.Notices, t.Guided = closed, nil, nil, nil, nil, nil, nil
	t.Calling, t.Turns = "", nil
	t.Holds = slices.DeleteFunc(t.Holds, func(h hold) bool { return h.Kind != unreachable })
}

// Ending a show posts the records of this many shelved games; /game log has the rest.
const maxRecordsPosted = 10

// end cuts short the table's game and every shelved one, and reveals their seeds.
func (s *step) end(by Player) error {
	if s.Match != nil {
		number := s.Match.Number
		if err := s.takeOffTable(record.Ended); err != nil {
			return err
		}
		s.send(Message{Record: number})
	}
	shelf := s.env.Shelf()
	for i, m := range shelf {
		s.known = append(s.known, m.holder(games.Contender))
		line := fmt.Sprintf("The shelved game of %s ends too.", text.Mention(m.ShelvedFor()))
		s.endShelved(m)
		s.logIn(m, Entry{At: s.env.Now.Wall.UTC(), Player: by, Event: "end", Lines: []string{line}})
		if i < maxRecordsPosted {
			s.say("%s", line)
			s.send(Message{Record: m.Number})
		}
	}
	if len(shelf) > maxRecordsPosted {
		s.say("So do %d more; `/game log` has their records.", len(shelf)-maxRecordsPosted)
	}
	s.close()
	return nil
}

// empty reports whether a table that has started has nobody left to play for.
// A show is never that: it waits for its next contender.
func (s *loaded) empty() bool {
	return s.Phase == playing && len(s.People) == 0 && s.format.contender() == games.Public
}
