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

// shelve puts the contender's game away, and pings them with the way back. why has a %s for their name.
func (s *step) shelve(why string) error {
	who := s.announceShelving(why)
	s.send(Message{
		Tail:  text.Mention(who.User) + ", go on when you are ready, or sit in the gallery meanwhile with `/game join`.",
		Ping:  []string{who.User},
		Offer: &offer{Kind: offerBack, N: s.Opening, User: who.User},
	})
	return s.putOnShelf(who)
}

func (s *step) announceShelving(why string) (contender Player) {
	who := s.Match.holder(games.Contender)
	s.announce(who, "shelve", "", "🗄️ "+why+" It keeps: `/game back` goes on from this very spot.", text.Mention(who.User))
	return who
}

// putOnShelf stores the contender's game whole.
func (s *step) putOnShelf(who Player) error {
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

// mayUnshelve reports whether the button to go on with a shelved game is still of use
// to someone who had one. It is asked at every step, so it does not read the shelf.
func (s *loaded) mayUnshelve(user string) bool {
	return s.Shelved > 0 && !s.queue().has(user) && !s.isContender(user)
}

// remindOfShelf adds a user's shelved game, if they have one, to the reply.
func (s *step) remindOfShelf(user string) {
	if s.shelvedAndGone(user) {
		s.out.Reply.Text += "\n" + onTheShelf
		s.out.Reply.Buttons = append(s.out.Reply.Buttons, s.buttons(offer{Kind: offerBack})...)
	}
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
