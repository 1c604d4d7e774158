package record

import (
	"errors"
	"fmt"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/notation"
)

const rollVerb = "roll"

// HostSeat is the seat of a roll by a host who is not at the table.
const HostSeat = "host"

// ChapterEvent ends the record of a refereed game that goes on in another.
const ChapterEvent = "chapter"

// RollOf returns the move of a refereed game that rolls some dice.
func RollOf(sum notation.Sum) games.Move { return games.Move(rollVerb + " " + sum.String()) }

// checkRoll rolls a move's dice again, and compares each die and the total with the record's.
func (c company) checkRoll(dice *games.Dice, m Move) error {
	sum, err := notation.Parse(strings.TrimPrefix(string(m.Move), rollVerb))
	switch {
	case err != nil || RollOf(sum) != m.Move:
		return errors.New("those are not dice as a table writes them")
	case m.By != ByPlayer:
		return fmt.Errorf("it cannot have been made by %q", m.By)
	case m.User == house || m.Seat != HostSeat && c[m.User] <= 0:
		return fmt.Errorf("it is given to %s, who was not at the table", describeUser(m.User))
	}
	var rolled Chance
	dice.Watch = func(roll games.Roll) { rolled.Rolls = append(rolled.Rolls, roll) }
	fact := sum.Roll(dice).Fact()
	rolled.Outcome = []string{fact}
	return rolled.match(m.Chance)
}

// closesChapter reports whether the game went on after this record.
func (r *Record) closesChapter() bool {
	return len(r.Events) > 0 && r.Events[len(r.Events)-1].Event == ChapterEvent
}
