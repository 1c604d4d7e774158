package table

import (
	"slices"
	"strings"
	"testing"

	"turnkeeper/games"
)

// blueIsOut is a game in which the second seat has played its part.
type blueIsOut struct{ games.State }

func (blueIsOut) Playing(seat games.Seat) bool { return seat != 1 }

// seated gives the first of four seats to the holders, of whom "" is the house.
func seated(begun bool, holders ...string) seats {
	s := seats{Match: &Match{}, names: []string{"red", "blue", "green", "gold"}, oneEach: true}
	for seat, user := range holders {
		s.addSeat(games.Seat(seat), Player{User: user})
	}
	if begun {
		s.State, s.state = []byte("{}"), blueIsOut{}
	}
	return s
}

func TestFreeSeatsAreUnusedBeforePlayAndTheHousesDuringIt(t *testing.T) {
	if free := seated(false, "ann").free(); !slices.Equal(free, []games.Seat{1, 2, 3}) {
		t.Errorf("before play: %v", free)
	}
	if free := seated(true, "ann", "", "").free(); !slices.Equal(free, []games.Seat{2}) {
		t.Errorf("during play: %v", free)
	}
}

func TestChoosingASeat(t *testing.T) {
	left, taken, barred := seated(true, "ann", "bob", "", "cy"), seated(true, "ann", "bob", "", "cy"), seated(true, "")
	left.handOver("cy", Player{})
	taken.handOver("cy", Player{User: "di"})
	barred.Barred = []string{"cy"}
	for name, c := range map[string]struct {
		seats       seats
		asked, want string
		last        []seating
	}{
		"any":                  {seats: seated(false, "ann"), want: "blue"},
		"by name":              {seats: seated(false, "ann"), asked: " GOLD ", want: "gold"},
		"a change of mind":     {seats: seated(false, "cy"), asked: "gr", want: "green"},
		"their own again":      {seats: seated(false), last: seated(true, "ann", "bob", "cy").Seats, want: "green"},
		"one that none misses": {seats: seated(false), last: seated(true, "ann", "bob").Seats, want: "green"},
		"one that is held":     {seats: seated(false, "ann", "bob"), asked: "red", want: "Choose Green or Gold"},
		"a second":             {seats: seated(true, "cy", "bob", ""), asked: "green", want: "already have a seat"},
		"at a full table":      {seats: seated(true, "ann", "bob"), want: "no free seat"},
		"after leaving":        {seats: left, want: "gold"},
		"after a substitute":   {seats: taken, want: "nobody plays two"},
		"after being replaced": {seats: barred, want: "only a host"},
	} {
		seat, err := c.seats.choose("cy", c.asked, c.last)
		if err == nil && c.seats.names[seat] != c.want || err != nil && (slices.Contains(c.seats.names, c.want) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: got seat %d, %v; want %q", name, seat, err, c.want)
		}
	}
}

func TestHandingOverLeavesASeatWhosePartIsPlayed(t *testing.T) {
	s := seated(true, "ann", "bob")
	ann, bob := s.handOver("ann", Player{}), s.handOver("bob", Player{})
	if !ann || bob || s.holder(0).User != "" || s.holder(1).User != "bob" {
		t.Errorf("handed %v and %v, leaving %v", ann, bob, s.Seats)
	}
	s = seated(false, "ann", "bob")
	s.handOver("ann", Player{})
	if len(s.Seats) != 1 || s.seatOf("bob") != 1 {
		t.Errorf("the house took a seat before play: %v", s.Seats)
	}
}
