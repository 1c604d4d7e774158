package table

import (
	"slices"

	"turnkeeper/games"
)

// MaxOwnTables is how many open tables of a server can have the same [Table.Host].
const MaxOwnTables = 3

// AsOwnHost is a host's input from the member who opened the table, who may do less than the
// server's hosts. Who they are is checked in the step, since the table can change hands before it.
type AsOwnHost struct {
	User  string
	Input Input
}

func (in AsOwnHost) apply(s *step) error {
	if in.User != s.Host.User {
		return Refusal("That table is not yours, so I did nothing. `/game help` lists what you can do.")
	}
	s.byOwnHost = true
	return nil
}

const errOwnHostsSeat = Refusal("You host this table, so you cannot take a seat that someone else has played in this game: it would show you their secrets. " +
	"One of the server's hosts can seat you, with `/host replace`.")

// closedToHost reports whether a seat would show the table's own host another person's secrets.
// It does not matter how that person lost it, since a host can also make their deadlines fall.
func (s *loaded) closedToHost(seat games.Seat) bool {
	if !s.Match.begun() || !s.format.oneSeatEach() {
		return false
	}
	if own, ok := s.Match.Former[s.Host.User]; ok && own == seat {
		return false
	}
	for _, former := range s.Match.Former {
		if former == seat {
			return true
		}
	}
	return s.Match.holder(seat).User != ""
}

// chooseSeat is [seats.choose], without the seats that are closed to the table's own host.
func (s *loaded) chooseSeat(user, asked string) (games.Seat, error) {
	seats := s.seats()
	seat, err := seats.choose(user, asked, s.Rematch)
	if err != nil || user != s.Host.User || !s.closedToHost(seat) {
		return seat, err
	}
	if open := slices.DeleteFunc(seats.free(), s.closedToHost); asked == "" && len(open) > 0 {
		return seats.choose(user, seats.names[open[0]], s.Rematch)
	}
	return 0, errOwnHostsSeat
}
