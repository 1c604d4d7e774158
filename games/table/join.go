package table

import (
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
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
		s.notify(in.By, "join", s.info.Seats[seat], "🪑 %s takes over **%s** from the house.", text.Mention(in.By.User), s.seatTitle(seat))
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

// Back is a player's return: to a shelved game, to a table that paused itself,
// or to a seat that went to the house.
type Back struct{ By Player }

func (in Back) apply(s *step) error {
	if err := s.needLive(); err != nil {
		return err
	}
	user := in.By.User
	switch {
	case s.info.Show && s.env.Shelved(user) != nil:
		if s.queued(user) == 0 {
			return Refusal("You are already at the head of the queue. I will call you when the stage is free.")
		}
		s.unqueue(user)
		s.Queue = slices.Insert(s.Queue, 0, in.By)
		s.notify(in.By, "back", "", "🎟️ %s is back, and goes to the head of the queue.", text.Mention(user))
		s.reply("Welcome back! Your game goes on, exactly where it stopped, as soon as the stage is free.")
		return nil
	case s.deserted() && s.Has(user):
		return Resume{By: in.By}.apply(s)
	}
	if s.lostSeat(user) {
		return Join{By: in.By}.apply(s)
	}
	return Refusal("You have no shelved game here. `/game join` finds you a seat, and `/game status` shows the table.")
}

// lostSeat reports whether a user's seat went to the house, and they have not come back.
func (s *step) lostSeat(user string) bool {
	if s.state != nil && !s.Has(user) {
		if _, ok := s.Match.Former[user]; ok {
			return true
		}
	}
	return slices.ContainsFunc(s.Posted, func(p posted) bool { return p.Offer.Kind == offerSeat && p.Offer.User == user })
}
