package table

import (
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// A keptSeat says who lost a seat to the house by missing deadlines. It stays
// until someone takes the seat, but only at first does it keep others out.
type keptSeat struct {
	Player
	Until time.Time `json:"until"` // in play time
}

// end is the earliest wall time at which a substitute could have the seat. An outage puts it off.
func (k *keptSeat) end(now Moment) time.Time { return now.Wall.Add(k.Until.Sub(now.Play)) }

func (k *keptSeat) bars(user string, now Moment) bool {
	return k != nil && k.User != user && k.Until.After(now.Play)
}

// promise tells the owner how things stand, in words that stay true until the seat is taken.
func (k *keptSeat) promise(now Moment) string {
	return "the seat is kept for you until " + text.When(k.end(now)) + " at least. After that it goes to whoever takes it first."
}

// keptFor returns the claim that a user has on a seat that is still in play, or nil.
func (s seats) keptFor(user string) *keptSeat {
	for _, seat := range s.Seats {
		if seat.Kept != nil && seat.Kept.User == user && s.inPlay(seat.Seat) {
			return seat.Kept
		}
	}
	return nil
}

// withoutKept leaves out the free seats that are kept for others. It refuses a
// user who asks for one of them, or for whom they leave nothing.
func (s seats) withoutKept(free []games.Seat, user, asked string) ([]games.Seat, error) {
	if !s.begun() {
		return free, nil
	}
	open := slices.DeleteFunc(slices.Clone(free), func(seat games.Seat) bool { return s.seating(seat).Kept.bars(user, s.now) })
	for _, seat := range free {
		wanted := len(open) == 0
		if named := games.Seat(findName(asked, s.names)); asked != "" && slices.Contains(free, named) {
			wanted = seat == named
		}
		if kept := s.seating(seat).Kept; wanted && kept.bars(user, s.now) {
			return nil, refuse("**%s** is kept for %s until %s. If they are not back by then, you can have it.",
				s.title(seat), text.Mention(kept.User), text.When(kept.end(s.now)))
		}
	}
	return open, nil
}

// keepUntil returns the play time that is one deadline from now, by the owner's calendar.
func (s *loaded) keepUntil(user string) time.Time {
	return s.env.Now.playTime(s.calendar(user).Deadline(s.env.Now.Wall, s.Clocks.PlayerDeadline))
}

// startKeeping counts a lost seat's time from when its owner was told, as every clock does.
func (in Delivered) startKeeping(s *step) {
	if !in.tellsOfLoss(offerSeat) || s.Match == nil {
		return
	}
	if kept := s.seats().keptFor(in.Message.Offer.User); kept != nil {
		kept.Until = s.keepUntil(kept.User)
	}
}
