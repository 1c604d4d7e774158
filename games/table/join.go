package table

import (
	"slices"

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
	s.present = in.By.User
	err := s.format.join(in.By, in.Seat)
	s.out.Reply.Text += s.warnOfAbsence(in.By.User)
	return err
}

// SeatChoices lists what may be asked for in a [Join].
func (t *Table) SeatChoices(env Env) ([]string, error) {
	s, err := t.load(env)
	if err != nil || !t.Live() {
		return nil, err
	}
	return s.format.choices(), nil
}

// Back is a player's return: to a shelved game, to a table that paused itself,
// or to a seat that went to the house.
type Back struct{ By Player }

func (in Back) apply(s *step) error {
	user := in.By.User
	s.present = user
	switch {
	case s.hasShelved(user):
		if s.queue().place(user) == 0 {
			return Refusal("You are already at the head of the queue. I will call you when the stage is free.")
		}
		s.queue().putFirst(in.By)
		s.notify(in.By, "back", "", "🎟️ %s is back, and goes to the head of the queue.", text.Mention(user))
		s.reply("Welcome back! Your game goes on, exactly where it stopped, as soon as the stage is free.")
		s.out.Reply.Text = text.Paragraphs(s.out.Reply.Text, s.holds().describe())
		return nil
	case s.deserted() && s.Has(user):
		return Resume{By: in.By}.apply(s)
	case s.isContender(user):
		return Refusal("Your game is on the stage, so you are back already. `/game status` shows it.")
	case s.Has(user):
		return Refusal("You have no shelved game here, and you are at the table already. `/game status` shows it.")
	case s.lostSeat(user):
		return Join{By: in.By}.apply(s)
	}
	return Refusal("You have no shelved game here. " + s.howToJoin(user))
}

// lostSeat reports whether a user's seat went to the house, and they have not come back.
func (s *loaded) lostSeat(user string) bool {
	if s.Match.begun() && !s.Has(user) {
		if _, ok := s.Match.Former[user]; ok {
			return true
		}
	}
	return s.offersSeatTo(user)
}

// offersSeatTo reports whether a button is up that was posted for a user's return to a seat.
func (s *loaded) offersSeatTo(user string) bool {
	return slices.ContainsFunc(s.Posted, func(p posted) bool { return p.Offer.Kind == offerSeat && p.Offer.User == user })
}
