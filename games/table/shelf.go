package table

import (
	"turnkeeper/games"
	"turnkeeper/games/text"
)

const onTheShelf = "You have a game on the shelf here. `/game back` goes on with it."

// shelvedAndGone reports whether a user has a shelved game, and has not come back for it.
func (s *step) shelvedAndGone(user string) bool {
	return s.Shelved > 0 && s.queued(user) < 0 && s.env.Shelved(user) != nil
}

// takeFromShelf returns a contender's shelved game, if they have one.
func (s *step) takeFromShelf(user string) *Match {
	m := s.env.Shelved(user)
	if m != nil {
		s.Shelved--
		s.out.Taken = append(s.out.Taken, user)
	}
	return m
}

// shelve puts the contender's game away whole. why has a %s for their name.
func (s *step) shelve(why string) error {
	who := s.Match.holder(games.Contender)
	s.announce(who, "shelve", "", "🗄️ "+why+" It keeps: `/game back` goes on from this very spot.", text.Mention(who.User))
	s.Match.Plan = s.person(who.User).Plan
	s.dismiss(who.User)
	s.Shelved++
	if err := s.stow(statusShelved); err != nil {
		return err
	}
	s.inviteIfIdle()
	return nil
}
