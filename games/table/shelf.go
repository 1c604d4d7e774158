package table

import (
	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

const onTheShelf = "You have a game on the shelf here. `/game back` goes on with it."

func (s *loaded) hasShelved(user string) bool { return s.Shelved > 0 && s.env.Shelved(user) != nil }

// shelvedAndGone reports whether a user has a shelved game, and has not come back for it.
func (s *loaded) shelvedAndGone(user string) bool {
	return !s.queue().has(user) && s.hasShelved(user)
}

// shelve puts the contender's game away whole. why has a %s for their name.
func (s *step) shelve(why string) error {
	who := s.Match.holder(games.Contender)
	s.announce(who, "shelve", "", "🗄️ "+why+" It keeps: `/game back` goes on from this very spot.", text.Mention(who.User))
	s.Match.Plan = s.person(who.User).Plan
	s.dismiss(who.User)
	s.Shelved++
	if err := s.takeOffTable(record.Shelved); err != nil {
		return err
	}
	if s.idle() {
		s.invite()
	}
	return nil
}

func (s *loaded) isContender(user string) bool {
	return user != "" && s.Match.begun() && s.Match.holder(s.format.contender()).User == user
}

// idle reports whether a show has no contender to call.
func (s *loaded) idle() bool {
	_, ready := s.queue().next(s.away)
	return !ready
}

// endShelved cuts a shelved game short.
func (s *step) endShelved(m *Match) {
	s.Shelved--
	s.out.Taken, s.out.Stowed = append(s.out.Taken, m.ShelvedFor()), append(s.out.Stowed, m)
	m.Status, m.Plan = record.Ended, nil
}
