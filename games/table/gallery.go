package table

import (
	"cmp"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

func (s show) joinGallery(who Player) error {
	if s.person(who.User) != nil {
		return Refusal("You are already in the gallery. `/game plan` lodges a move for your turn, and `/game join contender` queues you for the stage.")
	}
	if s.hasShelved(who.User) {
		return Refusal("You have a game on the shelf, and it comes before the gallery. `/game back` goes on with it.")
	}
	s.reply("You are in the gallery, and I will ping you if your seat is picked.%s", s.enterGallery(who))
	s.invitePlan()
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
