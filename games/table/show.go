package table

import (
	"cmp"
	"slices"
	"strings"

	"turnkeeper/games"
)

// The two ways to take part in a show.
const (
	galleryRole   = "gallery"
	contenderRole = "contender"
)

func (s *step) isContender(user string) bool {
	return s.info.Show && s.state != nil && s.Match.holder(games.Contender).User == user
}

const onTheShelf = "You have a game on the shelf here. `/game back` goes on with it."

// shelvedAndGone reports whether a user has a shelved game, and has not come back for it.
func (s *step) shelvedAndGone(user string) bool {
	return s.Shelved > 0 && s.queued(user) < 0 && s.env.Shelved(user) != nil
}

func (s *step) joinShow(who Player, role string) error {
	if s.isContender(who.User) {
		return Refusal("You are the contender right now. `/game status` shows your game.")
	}
	if s.person(who.User) == nil && len(s.People) >= s.env.MaxPeople {
		return refuse("This show is full, at %d people. Ask a host to open another table.", s.env.MaxPeople)
	}
	if strings.TrimSpace(role) == "" {
		return s.joinGallery(who)
	}
	switch findName(role, []string{galleryRole, contenderRole}) {
	case 0:
		return s.joinGallery(who)
	case 1:
		return s.joinQueue(who)
	}
	return Refusal("Seats in a show are dealt, not chosen. Join as `gallery` or as `contender`.")
}

func (s *step) joinGallery(who Player) error {
	if s.person(who.User) != nil {
		return Refusal("You are already in the gallery. `/game plan` lodges a move for your turn, and `/game join contender` queues you for the stage.")
	}
	if s.env.Shelved(who.User) != nil {
		return Refusal("You have a game on the shelf, and it comes before the gallery. `/game back` goes on with it.")
	}
	s.reply("You are in the gallery, and I will ping you if your seat is picked.%s\n%s", s.enterGallery(who), planInvitation)
	s.out.Reply.Buttons = s.planButtons()
	return nil
}

// enterGallery admits a player, to one of the house's seats if a game is on,
// and returns a sentence about their seat.
func (s *step) enterGallery(who Player) string {
	s.admit(who)
	if s.state == nil {
		return ""
	}
	free := s.freeSeats()
	hadSeat := s.Match.seatOf(who.User) != games.Public && !s.info.ShareSeats
	if len(free) == 0 || hadSeat || slices.Contains(s.Match.Barred, who.User) {
		s.person(who.User).Benched++
		return " You get a seat in the next game."
	}
	s.reseat(free[0], who)
	s.announce(who, "join", s.info.Seats[free[0]], "🪑 %s takes seat **%s**.", mention(who.User), s.seatTitle(free[0]))
	return " Yours is **" + s.seatTitle(free[0]) + "**."
}

func (s *step) joinQueue(who Player) error {
	if place := s.queued(who.User); place >= 0 {
		return refuse("You are already number %d in the queue. I will call you to the stage.", place+1)
	}
	if len(s.Queue) >= s.env.MaxPeople {
		return refuse("The queue is full, at %d contenders. Try again after this game.", s.env.MaxPeople)
	}
	s.Queue = append(s.Queue, who)
	s.reply("You are number %d in the queue, and I will call you to the stage.", len(s.Queue))
	if s.state != nil {
		s.announce(who, "queue", "", "🎟️ %s joins the queue, at number %d.", mention(who.User), len(s.Queue))
	}
	switch {
	case s.env.Shelved(who.User) != nil:
		s.out.Reply.Text += " You will go on with your shelved game."
	case s.person(who.User) == nil && (s.Phase == signingUp || s.state != nil):
		s.out.Reply.Text += " While others play, you sit in the gallery." + s.enterGallery(who) + "\n" + planInvitation
		s.out.Reply.Buttons = s.planButtons()
	default:
		s.admit(who)
	}
	return nil
}

func (s *step) unqueue(user string) {
	s.Queue = slices.DeleteFunc(s.Queue, func(p Player) bool { return p.User == user })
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
		s.announce(in.By, "back", "", "🎟️ %s is back, and goes to the head of the queue.", mention(user))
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

// nextContender returns the place of the first queued person who is not away, or -1.
func (s *step) nextContender() int {
	return slices.IndexFunc(s.Queue, func(p Player) bool { return !s.away(p.User) })
}

// callContender starts the next contender's game, or goes on with their shelved one.
func (s *step) callContender() error {
	who := s.Queue[s.nextContender()]
	s.unqueue(who.User)
	s.admit(who)
	s.onStage = who.User

	shelved := s.takeFromShelf(who.User)
	if shelved == nil {
		if s.Match == nil {
			s.newMatch()
		}
		for seat := range s.info.Seats {
			s.Match.addSeat(games.Seat(seat), Player{})
		}
		s.reseat(games.Contender, who)
		s.dealGallery()
		return s.begin()
	}
	s.person(who.User).Plan, shelved.Plan = shelved.Plan, nil
	s.putOnTable(shelved)
	if err := s.loadState(); err != nil {
		return err
	}
	s.dealGallery()
	s.announce(who, "unshelve", "", "🎬 Off the shelf comes game %d: %s picks up exactly where they stopped.", shelved.Number, mention(who.User))
	return nil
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

// dealGallery fills every seat that is still in play from today's gallery.
func (s *step) dealGallery() {
	var seats []games.Seat
	for _, seat := range s.Match.Seats {
		if seat.Seat != games.Contender && (s.state == nil || s.state.Playing(seat.Seat)) {
			seats = append(seats, seat.Seat)
		}
	}
	contender := s.Match.holder(games.Contender).User
	gallery := slices.DeleteFunc(slices.Clone(s.People), func(p *person) bool { return p.User == contender })
	if len(gallery) > len(seats) {
		slices.SortStableFunc(gallery, func(a, b *person) int { return cmp.Compare(b.Benched, a.Benched) })
	}
	for i, p := range gallery {
		p.Benched++
		if i < len(seats) {
			p.Benched = 0
		}
	}
	for i, seat := range seats {
		var holder Player
		if i < len(gallery) || s.info.ShareSeats && len(gallery) > 0 {
			holder = gallery[i%len(gallery)].Player
		}
		s.reseat(seat, holder)
	}
}

// shelve puts the contender's game away whole. why has a %s for their name.
func (s *step) shelve(why string) error {
	who := s.Match.holder(games.Contender)
	s.announce(who, "shelve", "", "🗄️ "+why+" It keeps: `/game back` goes on from this very spot.", mention(who.User))
	s.Match.Plan = s.person(who.User).Plan
	s.dismiss(who.User)
	s.Shelved++
	if err := s.stow(statusShelved); err != nil {
		return err
	}
	s.inviteIfIdle()
	return nil
}

// inviteIfIdle asks for a contender when the show has run out of them.
func (s *step) inviteIfIdle() {
	if s.nextContender() < 0 {
		s.invite()
	}
}
