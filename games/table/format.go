package table

import "turnkeeper/games"

// A format is what differs between one kind of table and another.
type format interface {
	membership
	turnTaking
	wording
}

// membership is how people come to a table and leave it.
type membership interface {
	// open follows the opening of a sign-up, and start ends one.
	open(in Open)
	start(in Start) error
	// arrive posts again, in a new channel, the buttons that the table needs beside its prod.
	arrive()
	// join seats a player where they ask, which is one of choices or anywhere.
	join(who Player, asked string) error
	choices() []string
	// unseat dismisses a person, and reports whether the house got a seat by it.
	unseat(user string) bool
	replace(in Replace) error

	// contender returns the seat for which the dice never play, or [games.Public].
	contender() games.Seat
	oneSeatEach() bool
	// partPlayed reports whether a person has nothing more to wait for at this table.
	partPlayed(user string) bool
}

// turnTaking is who is awaited, and what ends a wait.
type turnTaking interface {
	inPlay() bool
	// sharesProd reports whether one prod shows several people, and is edited for a change to one of them.
	sharesProd() bool
	// advance follows every input. It does all that needs nobody, and opens the waits that are needed.
	advance() error
	hearAwaited(w *wait, p Post) error
	// expire enforces a deadline, and skip has it fall now.
	expire(w *wait) error
	skip(in Skip) error
}

// wording is what a table says of itself.
type wording interface {
	// roster is the text of the sign-up as things stand. signupButtons returns none once it is over.
	roster() string
	signupButtons() []Button

	// call is the line that begins a prod, and the person whom it is for unless it is shared.
	call() (words, user string)
	// ask is a clause that tells an awaited person what to do.
	ask() string
	// newsRoom returns the room that a prod has left for its news.
	newsRoom(call string) int
	wordProd(m Message, speech *Speech)
	turnButtons(o offer) []Button

	// board shows a user the game, or the sign-up while there is none.
	board(user string) Speech
	help(user string) string
	tableRules() []string
	// whyPause is a clause on why a table does not play on without anyone.
	whyPause() string
}

// A lineup is what a show and a single match differ in, beyond their format: how a game's seats are filled.
type lineup interface {
	// signup returns who has joined, and what the table still needs.
	signup() (joined, needs string)
	// cast lists the people whom a game's board does not show.
	cast() string
	// vacancy says what to ask for to take up the offer of a lost seat, and whether one can.
	vacancy(o offer) (ask string, open bool)
	// loseSeat follows the unseating of someone who kept missing deadlines. It returns a
	// clause for the channel, and their way back, which is shown while the offer stands.
	loseSeat(who Player, seat games.Seat) (news, way string)

	// nextGame begins a game if one is ready, and afterGame sends a finished game's
	// last message and says what follows.
	nextGame() error
	afterGame(last Message, seats []seating)
}

// lineup is only for a table whose game has rules.
func (s *loaded) lineup() lineup { return s.format.(lineup) }

func formatOf(s *step) format {
	if game, ok := s.game.(customGame); ok {
		return game.format(s)
	}
	if s.info.Show {
		return show{ruled{s}}
	}
	return singleMatch{ruled{s}}
}
