package table

import (
	"slices"

	"turnkeeper/games/text"
)

// Rematch reopens a finished table for the same game, at the word of one of its
// players. It starts by itself once they are all back.
type Rematch struct {
	By   Player
	Game int
}

func (in Rematch) apply(s *step) error {
	if s.Phase == signingUp && len(s.Rematch) > 0 && s.Latest == in.Game {
		return Join{By: in.By}.apply(s)
	}
	if s.Live() || s.Latest != in.Game || len(s.Rematch) == 0 {
		return Refusal("That rematch is no longer on offer. `/game status` shows what is happening here.")
	}
	if !slices.ContainsFunc(s.Rematch, func(seat seating) bool { return seat.User == in.By.User }) {
		return Refusal("Only someone who played that game can call a rematch. A host can open a new table with `/host open`.")
	}
	s.openSignup()
	s.announce(in.By, "rematch", "", "%s wants a rematch!", text.Mention(in.By.User))
	if err := (Join{By: in.By}).apply(s); err != nil {
		return err
	}
	if len(s.awaitedBack()) > 0 {
		s.invite()
	}
	return nil
}

// awaitedBack lists the players of the last game who have not joined its rematch.
func (t *Table) awaitedBack() (users []string) {
	for _, seat := range t.Rematch {
		if seat.User != "" && !t.Has(seat.User) {
			users = append(users, seat.User)
		}
	}
	return users
}
