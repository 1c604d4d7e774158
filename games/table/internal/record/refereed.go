package record

import (
	"errors"
	"fmt"

	"turnkeeper/games"
)

// Refereed is a game whose rules a person keeps. It has no state, so its record says only who did what.
type Refereed interface {
	// Allows reports whether the game's options have a place for a move.
	Allows(move games.Move) bool
}

// The moves of a refereed game.
const (
	Done   games.Move = "done"
	Submit games.Move = "submit" // logged as its text is revealed
	Miss   games.Move = "miss"
	Away   games.Move = "away"
	Skip   games.Move = "skip"
)

// MoverOf returns who or what makes a move of a refereed game, or "" if there is no such move.
func MoverOf(move games.Move) string {
	switch move {
	case Done, Submit:
		return ByPlayer
	case Miss, Away:
		return ByClock
	case Skip:
		return ByHost
	}
	return ""
}

// A company counts who is at a refereed table. Only the erased can be there more than once.
type company map[string]int

// follow applies an event. Everyone who is there as play begins has a "join" of their own.
func (c company) follow(e Event) {
	switch e.Event {
	case "join":
		c[e.User]++
	case "leave":
		c[e.User]--
	case "replace":
		old, with := e.replacement()
		c[old]--
		c[with]++
	}
}

// replayRefereed checks that each move could have been made, by someone who was at the table.
func (r *Record) replayRefereed(game Refereed) error {
	if r.Status == Finished || r.Result != nil {
		return errors.New("a custom game has no result")
	}
	if len(r.Setup.Rolls) > 0 || len(r.Setup.Outcome) > 0 {
		return errors.New("a custom game's set-up rolls no dice")
	}
	present, events, dice := company{}, r.Events, games.NewDice(*r.Seed, 0)
	followUpTo := func(moves int) {
		for ; len(events) > 0 && events[0].After <= moves; events = events[1:] {
			present.follow(events[0])
		}
	}
	for i, move := range r.Moves {
		followUpTo(i)
		if err := present.checkMove(game, dice, move); err != nil {
			return fmt.Errorf("move %d (%q): %w", i+1, move.Move, err)
		}
	}
	followUpTo(len(r.Moves))
	return present.checkSeats(r.Seats)
}

func (c company) checkMove(game Refereed, dice *games.Dice, m Move) error {
	switch {
	case m.Move.Verb() == rollVerb:
		return c.checkRoll(dice, m)
	case MoverOf(m.Move) == "" || !game.Allows(m.Move):
		return errors.New("this table has no such move")
	case m.By != MoverOf(m.Move):
		return fmt.Errorf("it cannot have been made by %q", m.By)
	case m.User == house || c[m.User] <= 0:
		return fmt.Errorf("it is given to %s, who was not at the table", describeUser(m.User))
	case (m.Text != "") != (m.Move == Submit):
		return errors.New("a submission has text, and no other turn does")
	case len(m.Rolls) > 0 || len(m.Outcome) > 0:
		return errors.New("it rolls no dice")
	}
	return nil
}

// checkSeats compares a record's last seats with those whom its events leave at the table.
func (c company) checkSeats(seats []Seat) error {
	for _, s := range seats {
		if c[s.User]--; s.User == house || c[s.User] < 0 {
			return fmt.Errorf("the seats contradict the events, which do not leave %s at the table", describeUser(s.User))
		}
	}
	return nil
}
