package table

import (
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// Leave takes a person from the table. The house plays on in their seat.
type Leave struct{ By Player }

func (in Leave) apply(s *step) error {
	if err := s.needLive(); err != nil {
		return err
	}
	if !s.Has(in.By.User) {
		return Refusal("You are not at this table, so there is nothing to leave. `/game join` finds you a seat.")
	}
	s.reply("You have left the table. `/game join` brings you back.")
	if s.isContender(in.By.User) {
		s.reply("Your game is on the shelf, just as you left it. `/game back` goes on with it.")
	}
	return s.leave(in.By, "the table")
}

func (s *step) leave(who Player, what string) error {
	if s.isContender(who.User) {
		return s.shelve("%s has left " + what + ", so their game goes on the shelf.")
	}
	s.unqueue(who.User)
	seated := s.unseat(who.User)
	switch {
	case s.Phase != playing:
		return nil
	case seated:
		s.notify(who, "leave", "", "👋 %s has left %s. The house takes their seat.", text.Mention(who.User), what)
	default:
		s.notify(who, "leave", "", "👋 %s has left %s.", text.Mention(who.User), what)
	}
	return s.endIfEmpty()
}

// admit makes a player one of the table's people, if they are not already.
func (s *step) admit(who Player) {
	if s.person(who.User) == nil {
		s.People = append(s.People, &person{Player: who})
	}
}

func (s *step) dismiss(user string) {
	s.People = slices.DeleteFunc(s.People, func(p *person) bool { return p.User == user })
}

// unseat dismisses a person, and reports whether the house got a seat by it.
func (s *step) unseat(user string) bool {
	s.dismiss(user)
	return s.handOver(user, Player{})
}

// handOver gives away a user's seats, and reports whether any was in play.
// A seat whose part is played keeps its holder, for the record.
func (s *step) handOver(user string, to Player) (handed bool) {
	if s.Match == nil {
		return false
	}
	if s.state == nil && to.User == "" {
		s.dropSeats(user)
	}
	for _, seat := range s.Match.Seats {
		if seat.User == user && (s.state == nil || s.state.Playing(seat.Seat)) {
			s.reseat(seat.Seat, to)
			handed = true
		}
	}
	return handed
}

func (s *step) dropSeats(user string) {
	s.Match.Seats = slices.DeleteFunc(s.Match.Seats, func(seat seating) bool { return seat.User == user })
}

// reseat changes a seat's holder. An open decision starts afresh for the newcomer.
func (s *step) reseat(seat games.Seat, to Player) {
	seating := s.Match.seating(seat)
	if seating.User != "" && s.state != nil && (s.info.Hands || !s.info.Show) {
		if s.Match.Former == nil {
			s.Match.Former = map[string]games.Seat{}
		}
		s.Match.Former[seating.User] = seat
	}
	seating.Player = to
	if s.Wait != nil && s.Wait.Seat == seat {
		s.Wait = nil
	}
}

// rename keeps up with a player's change of name.
func (s *step) rename(who Player) {
	p := s.person(who.User)
	if p == nil || who.Name == "" || p.Name == who.Name {
		return
	}
	p.Name = who.Name
	for i := range s.Match.Seats {
		if s.Match.Seats[i].User == who.User {
			s.Match.Seats[i].Name = who.Name
		}
	}
}

// freeSeats lists the seats that could be joined: the unused ones before play,
// and the house's during it.
func (s *step) freeSeats() []games.Seat {
	var free []games.Seat
	for i := range s.info.Seats {
		seat := games.Seat(i)
		taken := s.Match.seating(seat)
		if s.state == nil && taken == nil || s.state != nil && taken != nil && taken.User == "" && s.state.Playing(seat) {
			free = append(free, seat)
		}
	}
	return free
}
