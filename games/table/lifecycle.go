package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// newMatch puts a freshly seeded match on the table.
func (s *step) newMatch() {
	s.Games++
	s.putOnTable(&Match{Number: s.Games, Seed: s.env.Seed(s.Games), RulesVersion: s.info.RulesVersion, Title: s.OwnTitle})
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
	s.commitToDice()
	seats := make([]games.Seat, len(s.Match.Seats))
	for i, seat := range s.Match.Seats {
		seats[i] = seat.Seat
	}
	s.Match.RulesVersion = s.info.RulesVersion // its sign-up may be older than these rules
	entry := Entry{Event: record.SetupEvent}
	dice, story := s.diceAndStory(&entry)
	s.state = s.game.Start(seats, dice, story)
	s.logPlay(entry, dice, story)
	s.expirePlans()
	return s.saveState()
}

func (s *step) commitToDice() {
	s.say("-# Game %d. The magic dice are sealed under the commitment `%s`", s.Match.Number, s.Match.Seed.Commitment())
}

// finish closes a game that has been played to its end.
func (s *step) finish() error {
	s.out.Scores = append(s.out.Scores, s.scores()...)
	s.lines = append(s.lines, "", s.state.View(games.Public).Text(s.Match.mention))
	last := Message{Record: s.Match.Number, Board: true}
	seats := slices.Clone(s.Match.Seats)
	if err := s.takeOffTable(record.Finished); err != nil {
		return err
	}
	s.lineup().afterGame(last, seats)
	return nil
}

// pingPlayers has a game's last message ping the holders of some seats, unless they have left.
func (s *step) pingPlayers(last *Message, seats []seating) {
	for _, seat := range seats {
		if s.Has(seat.User) && !slices.Contains(last.Ping, seat.User) {
			last.Ping = append(last.Ping, seat.User)
		}
	}
	if len(last.Ping) > 0 {
		last.Tail = "🏁 That is the game. Thanks for playing, " + text.MentionAll(last.Ping, len(last.Ping)) + "!"
	}
}

// takeOffTable stows the match, and leaves the table without one.
func (s *step) takeOffTable(as status) error {
	if err := s.saveState(); err != nil {
		return err
	}
	s.stow(as)
	s.closeWaits()
	s.Match, s.state, s.previous = nil, nil, nil
	return s.chooseRules()
}

// stow hands the match to the store to keep.
func (s *step) stow(as status) {
	s.handInPaces()
	m := s.Match
	m.Game, m.Options, m.Status = s.Game, s.Options, as
	s.out.Stowed, s.Latest = append(s.out.Stowed, m), m.Number
}
