package table

import (
	"slices"
	"strconv"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// seats are the rules for who may sit where in a match.
type seats struct {
	*Match
	names   []string
	state   games.State // nil before play, or if the game was not loaded
	oneEach bool        // nobody plays two seats in one game
	now     Moment
}

func (s *loaded) seats() seats {
	return seats{s.Match, s.info.Seats, s.state, s.format.oneSeatEach(), s.env.Now}
}

func (s seats) title(seat games.Seat) string { return text.Title(s.names[seat]) }

// inPlay reports whether a seat may still have a decision to make.
func (s seats) inPlay(seat games.Seat) bool { return s.state == nil || s.state.Playing(seat) }

// free lists the seats that could be joined: the unused ones before play, and
// the house's during it.
func (s seats) free() (free []games.Seat) {
	for seat := range games.Seat(len(s.names)) {
		taken := s.seating(seat)
		if !s.begun() && taken == nil || s.begun() && taken != nil && taken.User == "" && s.inPlay(seat) {
			free = append(free, seat)
		}
	}
	return free
}

// choose finds the seat that a user asks for, or says why they cannot have it.
// For a rematch, last is the seating of the game before.
func (s seats) choose(user, asked string, last []seating) (games.Seat, error) {
	asked = strings.TrimSpace(asked)
	if held := s.seatOf(user); held != games.Public && (asked == "" || s.begun() || games.Seat(findName(asked, s.names)) == held) {
		return 0, refuse("You already have a seat here, as **%s**. `/game status` shows the table.", s.title(held))
	}
	if slices.Contains(s.Barred, user) {
		return 0, Refusal("A host gave your seat away, so only a host can bring you back into this game, with `/host replace`.")
	}
	free := s.free()
	if former, ok := s.Former[user]; ok {
		if !slices.Contains(free, former) {
			return 0, refuse("You played **%s**, which is no longer free, and nobody plays two seats in one game. Join the next one.", s.title(former))
		}
		free = []games.Seat{former}
	}
	free, err := s.withoutKept(free, user, asked)
	if err != nil {
		return 0, err
	}
	if len(free) == 0 {
		return 0, Refusal("There is no free seat in this game. Join the next one, or ask a host to open another table.")
	}
	if asked == "" {
		return usualSeat(user, free, last), nil
	}
	seat := games.Seat(findName(asked, s.names))
	if !slices.Contains(free, seat) {
		var titles []string
		for _, seat := range free {
			titles = append(titles, s.title(seat))
		}
		return 0, refuse("You cannot have that seat. Choose %s, as in `/game join seat:%s`.", text.List(titles, "or"), s.names[free[0]])
	}
	return seat, nil
}

// usualSeat picks a free seat: a user's own from the last game, or else one
// that none of its players will miss.
func usualSeat(user string, free []games.Seat, seated []seating) games.Seat {
	last := Match{Seats: seated}
	for _, holder := range []string{user, ""} {
		if i := slices.IndexFunc(free, func(seat games.Seat) bool { return last.holder(seat).User == holder }); i >= 0 {
			return free[i]
		}
	}
	return free[0]
}

// give changes a seat's holder.
func (s seats) give(seat games.Seat, to Player) {
	seating := s.seating(seat)
	if seating.User != "" && s.begun() && s.oneEach {
		if s.Former == nil {
			s.Former = map[string]games.Seat{}
		}
		s.Former[seating.User] = seat
	}
	seating.Player, seating.Played, seating.Kept = to, false, nil
}

// handOver gives away a user's seats, and reports whether any was in play. Before
// play the house takes none. A seat whose part is played keeps its holder, for the record.
func (s seats) handOver(user string, to Player) (handed bool) {
	if s.Match == nil {
		return false
	}
	if !s.begun() && to.User == "" {
		s.Seats = slices.DeleteFunc(s.Seats, func(seat seating) bool { return seat.User == user })
	}
	for _, seat := range s.Seats {
		if seat.User == user && s.inPlay(seat.Seat) {
			s.give(seat.Seat, to)
			handed = true
		}
	}
	return handed
}

// findName returns the index of the name that was typed in any letter case, in
// full or as the start of a word in just one name. Otherwise it returns -1.
func findName(typed string, names []string) int {
	typed = strings.ToLower(text.OneLine(strings.ReplaceAll(text.Fold(typed), "&", " and ")))
	found := -1
	for i, name := range names {
		name = strings.ToLower(text.Fold(name))
		if name == typed {
			return i
		}
		if strings.Contains(" "+name, " "+typed) {
			if found >= 0 {
				return slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(text.Fold(n), typed) })
			}
			found = i
		}
	}
	return found
}

// seatName returns what a record calls a seat. Where a game names none, they are numbered from 1.
func seatName(info games.Info, seat games.Seat) string {
	if len(info.Seats) == 0 {
		return strconv.Itoa(int(seat) + 1)
	}
	return info.Seats[seat]
}
