package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/text"
)

// A table remembers this many of those whom it has shown the way back.
const maxGuided = 50

// needsWayBack reports whether a post is a move by someone who has lost their
// seat or had their game shelved, and has not yet been told how to come back.
func (s *loaded) needsWayBack(p Post) bool {
	user := p.By.User
	if s.Phase != playing || s.Has(user) || slices.Contains(s.Guided, user) || !s.lostSeat(user) && !s.hasShelved(user) {
		return false
	}
	return triesOther(post.Read(p.Text, s.turn(nil)))
}

func (s *step) showWayBack(p Post) error {
	if s.state == nil {
		if err := s.loadState(); err != nil {
			return err
		}
	}
	user := p.By.User
	s.Guided = append(s.Guided[max(0, len(s.Guided)+1-maxGuided):], user)
	words, way := s.wayBack(user)
	s.known = append(s.known, p.By)
	s.say("🪑 That was not played, %s. %s", text.Mention(user), words)
	s.send(Message{ReplyTo: p.ID, Ping: []string{user}, Offer: way})
	return nil
}

// wayBack says how someone can play here again, with a button if one would do it.
func (s *loaded) wayBack(user string) (string, *offer) {
	if s.hasShelved(user) {
		return onTheShelf, &offer{Kind: offerBack, N: s.Opening, User: user}
	}
	way := &offer{Kind: offerSeat, N: s.Opening, User: user}
	if s.format.contender() != games.Public {
		return "You are no longer in the gallery. `/game join` brings you back.", way
	}
	seat, refusal := s.chooseSeat(user, "")
	if refusal != nil {
		return refusal.Error(), nil
	}
	way.Seat = seat
	return "The house is keeping your seat warm. `/game back` takes it again, if no substitute has by then.", way
}

// howToJoin tells someone who is not at the table how to play here, or why they cannot.
func (s *loaded) howToJoin(user string) string {
	if s.format.contender() != games.Public || s.state == nil {
		return "`/game join` finds you a seat."
	}
	if s.Match.seatOf(user) != games.Public {
		return "Your part in this game is played."
	}
	if _, former := s.Match.Former[user]; former {
		words, _ := s.wayBack(user)
		return words
	}
	if _, refusal := s.chooseSeat(user, ""); refusal != nil {
		return refusal.Error()
	}
	return "`/game join` finds you a seat."
}
