package table

import (
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// The two ways to take part in a show.
const (
	galleryRole   = "gallery"
	contenderRole = "contender"
)

func (s *step) isContender(user string) bool {
	return s.info.Show && s.state != nil && s.Match.holder(games.Contender).User == user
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
		s.notify(who, "queue", "", "🎟️ %s joins the queue, at number %d.", text.Mention(who.User), len(s.Queue))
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
	s.announce(who, "unshelve", "", "🎬 Off the shelf comes game %d: %s picks up exactly where they stopped.", shelved.Number, text.Mention(who.User))
	return nil
}

// inviteIfIdle asks for a contender when the show has run out of them.
func (s *step) inviteIfIdle() {
	if s.nextContender() < 0 {
		s.invite()
	}
}
