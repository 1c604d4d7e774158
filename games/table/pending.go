package table

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games/text"
)

// Pending says in one line what the table waits on a user for or keeps for them,
// and what to do about it. It is empty if there is nothing.
func (t *Table) Pending(env Env, user string) (string, error) {
	s, err := t.newStep(env)
	if err != nil || !t.Live() {
		return "", err
	}
	// Only a pause or a lost seat needs the game, and a server can have many tables.
	if t.held() && t.Has(user) || s.lostSeat(user) {
		if err := s.loadState(); err != nil {
			return "", err
		}
	}
	parts := []string{s.pendingTurn(user), s.pendingRound(user), s.pendingPause(user), s.pendingStage(user), s.pendingSeat(user)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; "), env.failed(nil)
}

func (s *loaded) pendingTurn(user string) string {
	switch {
	case !s.Awaits(user):
		return ""
	case s.held():
		return "your turn once play goes on"
	}
	return "due " + text.When(s.DeadlineOf(user, s.env.Now))
}

func (s *loaded) pendingRound(user string) string {
	if s.Turns == nil || !s.Turns.Closed || s.Turns.Host.User != user {
		return ""
	}
	words := fmt.Sprintf("round %d is over, and a host's **Next round** there begins the next", s.Turns.Round)
	if s.held() {
		words += " once play goes on"
	}
	return words
}

func (s *loaded) pendingPause(user string) string {
	switch {
	case !slices.ContainsFunc(s.contestants(), func(p *person) bool { return p.User == user }):
	case s.deserted():
		return "the table paused itself, and `/game back` there resumes it"
	case s.holds().find(allAway) != nil:
		return "the table is paused while everyone is away, and `/game back` wakes it"
	}
	return ""
}

func (s *loaded) pendingStage(user string) string {
	place := s.queue().place(user) + 1
	switch {
	case place > 0 && s.away(user):
		return fmt.Sprintf("you are number %d in the queue, but passed over while you are away, which `/game back` ends", place)
	case place > 0:
		return fmt.Sprintf("you are number %d in the queue, and I will call you", place)
	case s.hasShelved(user):
		return "your game is on the shelf, and `/game back` there goes on with it"
	}
	return ""
}

func (s *loaded) pendingSeat(user string) string {
	if slices.Contains(s.awaitedBack(), user) {
		return "a rematch is waiting for you, and `/game join` there takes your seat"
	}
	if s.Match != nil {
		switch kept := s.seats().keptFor(user); {
		case kept == nil:
		case kept.Until.After(s.env.Now.Play):
			return "your seat is kept for you until " + text.When(kept.end(s.env.Now)) + ", and `/game back` there takes it"
		default:
			return "your seat is open to anyone, and `/game back` there takes it if you are first"
		}
	}
	if !s.Has(user) && s.offersSeatTo(user) {
		return "you lost your seat, and `/game join` there brings you back"
	}
	return ""
}
