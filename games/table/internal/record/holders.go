package record

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnkeeper/games"
)

// The users who are nobody in particular.
const (
	house  = ""
	erased = "0" // stands for everyone who has been erased
)

// holders follows who may hold each seat, as a record's moves and events go by.
// A record does not say how seats were dealt, so one has no entry, and may be
// anyone's, until it moves or is joined.
type holders map[games.Seat]map[string]bool

// allows reports whether a seat may be the user's. An erasure gives a person's
// seats to the house with no event.
func (h holders) allows(seat games.Seat, user string) bool {
	may := h[seat]
	return may == nil || may[user] || user == house && may[erased]
}

func (h holders) set(seat games.Seat, user string) { h[seat] = map[string]bool{user: true} }

func (h holders) describe(seat games.Seat) string {
	var users []string
	for _, user := range slices.Sorted(maps.Keys(h[seat])) {
		users = append(users, describeUser(user))
	}
	return strings.Join(users, " or ")
}

// handOver passes on a user's seats. The house and the erased are several, and
// only one of them has given way, so any of their seats may have stayed as it was.
func (h holders) handOver(seats []games.Seat, from, to string) {
	for _, seat := range seats {
		if h[seat] == nil || !h.allows(seat, from) {
			continue
		}
		if from != house && from != erased {
			delete(h[seat], from)
		}
		h[seat][to] = true
	}
}

// follow applies an event to the holders. A seat whose part is played keeps its holder.
func (p *replay) follow(e Event) {
	var inPlay []games.Seat // other than the contender's
	for seat := range games.Seat(len(p.info.Seats)) {
		if seat != p.contender && p.state.Playing(seat) {
			inPlay = append(inPlay, seat)
		}
	}
	switch e.Event {
	case "join":
		if seat := games.Seat(slices.Index(p.info.Seats, e.Detail)); slices.Contains(inPlay, seat) && p.holders.allows(seat, house) {
			p.holders.set(seat, e.User)
		}
	case "leave", "unseat":
		p.holders.handOver(inPlay, e.User, house)
	case "replace":
		old, with := e.replacement()
		if p.contender != games.Public && old != house && with != house && p.holders.allows(p.contender, old) {
			p.replaceContender(inPlay, old, with)
		}
		p.holders.handOver(inPlay, old, with)
	case UnshelveEvent:
		for _, seat := range inPlay {
			delete(p.holders, seat)
		}
		if p.contender != games.Public {
			p.holders.set(p.contender, e.User)
		}
	}
}

// replacement reads who gave way to whom in a "replace" event.
func (e Event) replacement() (old, with string) {
	old, with, _ = strings.Cut(e.Detail, ">")
	return old, with
}

// replaceContender brings someone on stage, and the house takes their seats in the gallery.
func (p *replay) replaceContender(gallery []games.Seat, old, with string) {
	certain := old != erased && len(p.holders[p.contender]) == 1
	for _, seat := range gallery {
		if p.holders[seat][with] {
			p.holders[seat][house] = true
			if certain && with != erased {
				delete(p.holders[seat], with)
			}
		}
	}
	p.holders.handOver([]games.Seat{p.contender}, old, with)
}

// checkSeats compares a record's last holders with those that its play leaves.
func (p *replay) checkSeats(seats []Seat) error {
	for _, s := range seats {
		seat := games.Seat(slices.Index(p.info.Seats, s.Seat))
		switch {
		case s.User == house && s.Name != "":
			return fmt.Errorf("the seat %s has a name, %q, but no user", s.Seat, s.Name)
		case !p.holders.allows(seat, s.User):
			return fmt.Errorf("the seats contradict the moves: %s is given to %s, but the moves and events leave it with %s",
				s.Seat, describeUser(s.User), p.holders.describe(seat))
		}
	}
	return nil
}
