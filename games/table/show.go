package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// A show is a standing table: contenders take the stage one after another, and
// everyone else sits in the gallery.
type show struct{ ruled }

// The two ways to take part in a show.
const (
	galleryRole   = "gallery"
	contenderRole = "contender"
)

func (show) choices() []string      { return []string{galleryRole, contenderRole} }
func (show) contender() games.Seat  { return games.Contender }
func (show) partPlayed(string) bool { return false }
func (s show) oneSeatEach() bool    { return s.info.Hands }

func (s show) vacancy(o offer) (string, bool) { return galleryRole, s.person(o.User) == nil }

// loseSeat keeps nothing, since a show's seats are dealt and nobody has one of their own.
func (show) loseSeat(Player, games.Seat) (news, way string) {
	return "they leave the gallery for now", "press the button when you want a seat again."
}

func (s show) join(who Player, role string) error {
	if s.isContender(who.User) {
		return Refusal("You are the contender right now. `/game status` shows your game.")
	}
	if s.person(who.User) == nil && len(s.People) >= s.env.MaxPeople {
		return refuse("This show is full, at %d people. Ask a host to open another table.", s.env.MaxPeople)
	}
	switch findName(cmp.Or(strings.TrimSpace(role), galleryRole), s.choices()) {
	case 0:
		return s.joinGallery(who)
	case 1:
		return s.joinQueue(who)
	}
	return Refusal("Seats in a show are dealt, not chosen. Join as `gallery` or as `contender`.")
}

func (s show) joinQueue(who Player) error {
	if err := s.queue().join(who, s.env.MaxPeople); err != nil {
		return err
	}
	s.reply("You are number %d in the queue, and I will call you to the stage.", len(s.Queue))
	if s.state != nil {
		s.notify(who, "queue", "", "🎟️ %s joins the queue, at number %d.", text.Mention(who.User), len(s.Queue))
	}
	switch {
	case s.hasShelved(who.User):
		s.out.Reply.Text += " You will go on with your shelved game."
	case s.person(who.User) == nil && (s.Phase == signingUp || s.state != nil):
		s.out.Reply.Text += " While others play, you sit in the gallery." + s.enterGallery(who)
		s.invitePlan()
	default:
		s.admit(who)
	}
	return nil
}

// nextGame starts the next contender's game, or goes on with their shelved one.
func (s show) nextGame() error {
	s.Calling = ""
	who, ready := s.queue().next(s.away)
	if !ready || s.Phase != playing || s.held() {
		return nil
	}
	if s.env.LooksFirst && who.User != s.present {
		s.Calling, s.out.Calling = who.User, true
		return nil
	}
	s.queue().remove(who.User)
	inGallery := s.person(who.User) != nil
	s.admit(who)
	s.called = who.User

	shelved := s.env.Shelved(who.User)
	if shelved == nil {
		if s.Match == nil {
			s.newMatch()
		}
		for seat := range s.info.Seats {
			s.Match.addSeat(games.Seat(seat), Player{})
		}
		s.seats().give(games.Contender, who)
		s.dealGallery()
		return s.begin()
	}
	s.Shelved--
	s.out.Taken = append(s.out.Taken, who.User)
	if !inGallery { // or they have since been shown another plan, or none
		s.person(who.User).Plan = shelved.Plan
	}
	shelved.Plan = nil
	s.putOnTable(shelved)
	if err := s.loadState(); err != nil {
		return err
	}
	s.dealGallery()
	s.announce(who, record.UnshelveEvent, "", "🎬 Off the shelf comes game %d: %s picks up exactly where they stopped.", shelved.Number, text.Mention(who.User))
	return nil
}

// found takes Discord's word on whether the next contender is still on the server.
func (s *step) found(user string, gone bool) error {
	switch {
	case user != s.Calling: // the table has moved on meanwhile
		return nil
	case !gone:
		s.present = user
		return nil
	}
	err := s.leave(s.Queue[s.queue().place(user)], "the server")
	if s.idle() {
		s.invite()
	}
	return err
}

func (s show) start(in Start) error {
	s.Phase, s.present = playing, in.By.User
	s.announce(in.By, "start", "", "🎬 %s starts the show.", text.Mention(in.By.User))
	if s.idle() {
		s.invite()
		s.reply("The show is on, and begins as soon as a contender steps up.")
	}
	return nil
}

func (s show) afterGame(last Message, seats []seating) {
	s.pingPlayers(&last, slices.DeleteFunc(seats, func(seat seating) bool { return !seat.Played && seat.Seat != games.Contender }))
	s.send(last)
	if s.idle() {
		s.invite()
	}
}

// cast lists a show's queue, and the rest of its gallery.
func (s show) cast() string {
	var queue, gallery []string
	for _, p := range s.Queue {
		queue = append(queue, p.User)
	}
	for _, p := range s.People {
		if !s.isContender(p.User) && !s.queue().has(p.User) {
			gallery = append(gallery, p.User)
		}
	}
	return fmt.Sprintf("**Contenders to come**: %s\n**Gallery**: %s", text.MentionAll(queue, maxNamed/2), text.MentionAll(gallery, maxNamed))
}

func (s show) signup() (joined, needs string) {
	switch {
	case len(s.Queue) > 0 && s.Phase == signingUp:
		return s.cast(), "We are ready when a host is. The house fills any empty seats."
	case len(s.Queue) > 0:
		return s.cast(), "The stage is waiting for its next contender."
	case s.Phase == signingUp:
		return s.cast(), "Only a contender is missing; then a host can start. The house fills any empty seats."
	}
	return s.cast(), "Only a contender is missing. Step up, and the game starts at once!"
}

func (s show) signupButtons() []Button {
	buttons := []Button{
		{Verb: VerbJoin, N: s.Opening, Arg: contenderRole, Label: "Be a contender", Primary: true},
		{Verb: VerbJoin, N: s.Opening, Arg: galleryRole, Label: "Join the gallery", Primary: true},
	}
	if s.Phase == signingUp {
		buttons = append(buttons, s.startButton())
	}
	return buttons
}

func (s show) joinGallery(who Player) error {
	switch present := s.person(who.User) != nil; {
	case present && s.queue().has(who.User):
		return refuse("You are already in the gallery, and number %d in the queue. I will call you to the stage.", s.queue().place(who.User)+1)
	case present && s.hasShelved(who.User):
		return Refusal("You are already in the gallery. " + onTheShelf)
	case present:
		return refuse("You are already in the gallery. %s`/game join contender` queues you for the stage.", s.ifPlans("`/game plan` lodges a move for your turn, and "))
	}
	s.reply("You are in the gallery, and I will ping you if your seat is picked.%s", s.enterGallery(who))
	s.invitePlan()
	s.remindOfShelf(who.User)
	return nil
}

// enterGallery admits a player, to one of the house's seats if a game is on,
// and returns a sentence about their seat.
func (s show) enterGallery(who Player) string {
	s.admit(who)
	if s.state == nil {
		return ""
	}
	free := s.seats().free()
	hadSeat := s.Match.seatOf(who.User) != games.Public && !s.info.ShareSeats
	if len(free) == 0 || hadSeat || slices.Contains(s.Match.Barred, who.User) {
		s.person(who.User).Benched++
		return " You get a seat in the next game."
	}
	s.seats().give(free[0], who)
	s.notify(who, "join", s.info.Seats[free[0]], "🪑 %s takes seat **%s**.", text.Mention(who.User), s.seats().title(free[0]))
	return " Yours is **" + s.seats().title(free[0]) + "**."
}

// dealGallery fills every seat that is still in play from today's gallery.
func (s show) dealGallery() {
	var seats []games.Seat
	for _, seat := range s.Match.Seats {
		if seat.Seat != games.Contender && s.seats().inPlay(seat.Seat) {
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
		s.seats().give(seat, holder)
	}
}
