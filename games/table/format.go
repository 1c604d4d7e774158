package table

import "turnkeeper/games"

// A format is what differs between one kind of table and another.
type format interface {
	// join seats a player where they ask, which is one of choices or anywhere.
	join(who Player, asked string) error
	choices() []string
	// signup returns who has joined, and what the table still needs.
	signup() (joined, needs string)
	// signupButtons returns none once the sign-up is over.
	signupButtons() []Button
	// cast lists the people whom a game's board does not show.
	cast() string
	// vacancy says what to ask for to take up the offer of a lost seat, and whether one can.
	vacancy(o offer) (ask string, open bool)
	// loseSeat follows the unseating of someone who kept missing deadlines. It returns a
	// clause for the channel, and their way back, which is shown while the offer stands.
	loseSeat(who Player, seat games.Seat) (news, way string)

	// start ends the sign-up, nextGame begins a game if one is ready, and
	// afterGame sends a finished game's last message and says what follows.
	start(in Start) error
	nextGame() error
	afterGame(last Message, seats []seating)

	// contender returns the seat for which the dice never play, or [games.Public].
	contender() games.Seat
	oneSeatEach() bool
	// partPlayed reports whether a person has nothing more to wait for at this table.
	partPlayed(user string) bool
}

func formatOf(s *step) format {
	if s.info.Show {
		return show{s}
	}
	return singleMatch{s}
}
