package table

import (
	"turnkeeper/games"
	"turnkeeper/games/text"
)

// Leave takes a person from the table. The house plays on in their seat.
type Leave struct{ By Player }

func (in Leave) apply(s *step) error {
	user := in.By.User
	switch {
	case !s.Has(user) && s.hasShelved(user):
		return Refusal("You have already left, and nothing here waits on you. Your game keeps on the shelf for as long as the show runs: " +
			"`/game back` goes on with it, and `/game join` seats you in the gallery.")
	case !s.Has(user):
		return Refusal("You are not at this table, so there is nothing to leave. " + s.howToJoin(user))
	case s.isContender(user):
		s.reply("Your game is on the shelf, just as you left it. `/game back` goes on with it, and `/game join` seats you in the gallery meanwhile.")
		s.out.Reply.Buttons = s.buttons(offer{Kind: offerBack})
		return s.leave(in.By, "the table")
	}
	if err := s.leave(in.By, "the table"); err != nil || !s.Live() {
		return err
	}
	s.reply("You have left the table. %s", s.howToJoin(user))
	s.remindOfShelf(user)
	return nil
}

// leave takes a person away. what is "the table" or "the server".
func (s *step) leave(who Player, what string) error {
	if s.isContender(who.User) {
		return s.putOnShelf(s.announceShelving("%s has left " + what + ", so their game goes on the shelf."))
	}
	s.queue().remove(who.User)
	seated := s.format.unseat(who.User)
	switch {
	case s.Phase != playing:
		return nil
	case seated:
		s.notify(who, "leave", "", "👋 %s has left %s. The house takes their seat.", text.Mention(who.User), what)
	default:
		s.notify(who, "leave", "", "👋 %s has left %s.", text.Mention(who.User), what)
	}
	if !s.empty() {
		return nil
	}
	s.reply("You were the last one here, so the table is closed.")
	s.announce(Player{}, "end", "everyone left", "Everyone has left, so this table is closed. A host can open another with `/host open`.")
	return s.end(Player{})
}

// unseat dismisses a person, and reports whether the house got a seat by it.
func (s ruled) unseat(user string) bool {
	s.dismiss(user)
	return s.seats().handOver(user, Player{})
}

// Erase takes from a person who has left what a leaver would keep: a place in a
// rematch, a seat whose part is played, which would still score, and a shelved
// game, which nobody else could come back to. It says and logs nothing.
type Erase struct{ User string }

func (in Erase) apply(s *step) error {
	if s.Has(in.User) {
		return refuse("%s must leave the table first.", text.Mention(in.User))
	}
	in.vacate(s.Rematch)
	if s.Host.User == in.User {
		s.Host = Player{}
	}
	if s.Turns != nil && s.Turns.Host.User == in.User {
		s.Turns.Host = Player{}
	}
	if s.Match != nil {
		in.vacate(s.Match.Seats)
	}
	for _, m := range s.env.Shelf() {
		switch {
		case m.ShelvedFor() == in.User:
			s.endShelved(m)
		case m.seatOf(in.User) != games.Public:
			in.vacate(m.Seats)
			s.out.Stowed = append(s.out.Stowed, m)
		}
	}
	return nil
}

func (in Erase) vacate(seats []seating) {
	for i := range seats {
		if seats[i].User == in.User {
			seats[i].Player = Player{}
		}
	}
}
