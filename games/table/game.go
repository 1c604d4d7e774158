package table

import (
	"fmt"
	"slices"

	"turnkeeper/games"
)

// newMatch puts a freshly seeded match on the table.
func (s *step) newMatch() {
	s.Games++
	s.putOnTable(&Match{Number: s.Games, Seed: s.env.Seed(s.Games), RulesVersion: s.info.RulesVersion})
}

func (s *step) putOnTable(m *Match) {
	m.Game, m.Options, m.Status = "", nil, ""
	s.Match = m
	for _, e := range s.Backlog {
		s.log(e)
	}
	s.Backlog = nil
}

// begin starts play among the match's seats, once the dice are committed to.
func (s *step) begin() error {
	s.say("-# Game %d. The magic dice are sealed under the commitment `%s`", s.Match.Number, s.Match.Seed.Commitment())
	seats := make([]games.Seat, len(s.Match.Seats))
	for i, seat := range s.Match.Seats {
		seats[i] = seat.Seat
	}
	entry := Entry{Event: setupEvent}
	dice, story := s.diceAndStory(&entry)
	s.state = s.env.Game.Start(seats, dice, story)
	s.recount(entry, dice, story)
	s.expirePlans()
	return s.saveState()
}

// finish closes a game that has been played to its end.
func (s *step) finish() error {
	s.score(s.state.Result())
	s.lines = append(s.lines, "", s.state.View(games.Public).Text(s.Match.mention))
	last := Message{Record: s.Match.Number, Board: true}
	seats := slices.Clone(s.Match.Seats)
	if err := s.stow(statusFinished); err != nil {
		return err
	}
	if s.info.Show {
		s.send(last)
		s.inviteIfIdle()
		return nil
	}
	s.close()
	s.Rematch = seats
	last.Offer = &offer{Kind: offerRematch, N: s.Latest}
	s.send(last)
	return nil
}

func (s *step) score(result games.Result) {
	for _, seat := range s.Match.Seats {
		if seat.User == "" || s.Match.seatOf(seat.User) != seat.Seat {
			continue
		}
		score := Score{User: seat.User, Won: slices.Contains(result.Winners, seat.Seat)}
		if score.Won {
			score.Winnings = result.Winnings
		}
		s.out.Scores = append(s.out.Scores, score)
	}
}

// stow takes the match off the table, for the store to keep.
func (s *step) stow(as status) error {
	if err := s.saveState(); err != nil {
		return err
	}
	m := s.Match
	m.Game, m.Options, m.Status = s.Game, s.Options, as
	s.out.Stowed = append(s.out.Stowed, m)
	s.Latest, s.Match, s.state, s.Wait, s.previous = m.Number, nil, nil, nil, nil
	return nil
}

// close sends everyone home. Only a want of access outlasts it, since the
// table's last words are still to be delivered.
func (s *step) close() {
	s.Phase, s.People, s.Queue, s.Rematch, s.Backlog = closed, nil, nil, nil, nil
	s.Holds = slices.DeleteFunc(s.Holds, func(h hold) bool { return h.Kind != unreachable })
}

// Ending a show posts the records of this many shelved games; /game log has the rest.
const maxRecordsPosted = 10

// end cuts short the table's game and every shelved one, and reveals their seeds.
func (s *step) end(by Player) error {
	if s.Match != nil {
		number := s.Match.Number
		if err := s.stow(statusEnded); err != nil {
			return err
		}
		s.send(Message{Record: number})
	}
	for i, m := range s.env.Shelf() {
		line := fmt.Sprintf("The shelved game of %s ends too.", mention(m.ShelvedFor()))
		s.out.Taken = append(s.out.Taken, m.ShelvedFor())
		m.Status, m.Plan = statusEnded, nil
		s.logIn(m, Entry{At: s.env.Now.Wall.UTC(), Player: by, Event: "end", Lines: []string{line}})
		s.out.Stowed = append(s.out.Stowed, m)
		if i < maxRecordsPosted {
			s.say("%s", line)
			s.send(Message{Record: m.Number})
		}
	}
	if s.Shelved > maxRecordsPosted {
		s.say("So do %d more; `/game log` has their records.", s.Shelved-maxRecordsPosted)
	}
	s.Shelved = 0
	s.close()
	return nil
}
