package table

import (
	"slices"
	"strings"

	"turnkeeper/games"
)

// Join asks for a seat, or in a show for a role. Without one, it takes any.
type Join struct {
	By      Player
	Seat    string
	Opening int // the sign-up whose button was pressed, if one was
}

func (in Join) apply(s *step) error {
	if err := s.needSignup(in.Opening); err != nil {
		return err
	}
	defer s.warnIfAway(in.By.User)
	if s.info.Show {
		return s.joinShow(in.By, in.Seat)
	}
	seat, err := s.chooseSeat(in.By.User, in.Seat)
	if err != nil {
		return err
	}
	s.admit(in.By)
	if s.Phase == playing {
		s.reseat(seat, in.By)
		s.announce(in.By, "join", s.info.Seats[seat], "🪑 %s takes over **%s** from the house.", mention(in.By.User), s.seatTitle(seat))
		s.reply("You now play **%s**. `/game status` shows where things stand.", s.seatTitle(seat))
		return nil
	}
	s.dropSeats(in.By.User)
	s.Match.addSeat(seat, in.By)
	s.reply("You are in, as **%s**. I will ping you when it is your turn.", s.seatTitle(seat))
	return nil
}

func (s *step) warnIfAway(user string) {
	if s.away(user) {
		s.out.Reply.Text += "\n**But you are marked as away** until " + when(s.env.Settings(user).AwayUntil) +
			", so nothing will wait for you. `/game back` ends that."
	}
}

// chooseSeat finds the seat that a user asks for, or says why they cannot have it.
func (s *step) chooseSeat(user, asked string) (games.Seat, error) {
	asked = strings.TrimSpace(asked)
	if held := s.Match.seatOf(user); held != games.Public && (asked == "" || s.Phase == playing) {
		return 0, refuse("You already have a seat here, as **%s**. `/game status` shows the table.", s.seatTitle(held))
	}
	if slices.Contains(s.Match.Barred, user) {
		return 0, Refusal("A host gave your seat away, so only a host can bring you back into this game, with `/host replace`.")
	}
	free := s.freeSeats()
	if former, ok := s.Match.Former[user]; ok {
		if !slices.Contains(free, former) {
			return 0, refuse("You played **%s**, which is no longer free, and nobody plays two seats in one game. Join the next one.", s.seatTitle(former))
		}
		free = []games.Seat{former}
	}
	if len(free) == 0 {
		return 0, Refusal("There is no free seat in this game. Join the next one, or ask a host to open another table.")
	}
	if asked == "" {
		return s.usualSeat(user, free), nil
	}
	seat := games.Seat(findName(asked, s.info.Seats))
	if !slices.Contains(free, seat) {
		return 0, refuse("You cannot have that seat. Choose %s, as in `/game join seat:%s`.", s.listSeats(free), s.info.Seats[free[0]])
	}
	return seat, nil
}

// SeatChoices lists what may be asked for in a [Join].
func (t *Table) SeatChoices(env Env) ([]string, error) {
	s, err := t.load(env)
	if err != nil || !t.Live() {
		return nil, err
	}
	if s.info.Show {
		return []string{galleryRole, contenderRole}, nil
	}
	var names []string
	for _, seat := range s.freeSeats() {
		names = append(names, s.info.Seats[seat])
	}
	return names, nil
}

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
		s.announce(who, "leave", "", "👋 %s has left %s. The house takes their seat.", mention(who.User), what)
	default:
		s.announce(who, "leave", "", "👋 %s has left %s.", mention(who.User), what)
	}
	return s.endIfEmpty()
}

// empty reports whether a table that has started has nobody left to play for.
func (s *step) empty() bool {
	return s.Phase == playing && len(s.People)+len(s.Queue)+s.Shelved == 0
}

func (s *step) endIfEmpty() error {
	if !s.empty() {
		return nil
	}
	s.reply("You were the last one here, so the table is closed.")
	s.announce(Player{}, "end", "everyone left", "Everyone has left, so this table is closed. A host can open another with `/host open`.")
	return s.end(Player{})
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
