package table

import "turnkeeper/games/text"

// Open starts a sign-up for the [Env]'s game.
type Open struct {
	By     Player
	Clocks Clocks

	// After is any id from before the table's first message and after the
	// channel's last one.
	After uint64
}

func (in Open) apply(s *step) error {
	if s.Live() {
		return Refusal("A table is already open here. End it with `/host end`, or open another in a different channel or thread.")
	}
	s.Game, s.Options, s.Clocks = s.info.Name, s.env.Game.Options(), in.Clocks
	if s.LastSent == 0 {
		s.LastSent, s.Heard = in.After, in.After
	}
	s.Rematch = nil
	s.openSignup()
	s.announce(in.By, "open", "", "%s opens a table.", text.Mention(in.By.User))
	s.invite()
	s.reply("The table is open. When everyone is in, `/host start` begins.")
	s.out.Reply.Buttons = []Button{s.startButton()}
	return nil
}

func (s *step) openSignup() {
	s.Phase = signingUp
	s.newMatch()
	s.Opening = s.Match.Number
}

// Start ends the sign-up.
type Start struct {
	By      Player
	Host    bool // without it, only a player of a rematch may start
	House   int  // how many seats to add for the house
	Opening int  // the sign-up whose button was pressed, if one was
}

func (in Start) apply(s *step) error {
	switch err := s.needSignup(in.Opening); {
	case err != nil:
		return err
	case s.Phase == playing:
		return Refusal("This table has already started. `/game status` shows where things stand.")
	case !in.Host && (len(s.Rematch) == 0 || !s.Has(in.By.User)):
		return Refusal("Only a host can start the game. Ask one to, once everyone has joined.")
	case s.held():
		return refuse("The game cannot start just now.\n%s", s.whyHeld())
	}
	s.reply("And we're off.")
	if !s.info.Show {
		s.announce(in.By, "start", "", "🎬 %s starts the game.", text.Mention(in.By.User))
		return s.startGame(in.House)
	}
	s.Phase = playing
	s.announce(in.By, "start", "", "🎬 %s starts the show.", text.Mention(in.By.User))
	if s.nextContender() < 0 {
		s.invite()
		s.reply("The show is on, and begins as soon as a contender steps up.")
	}
	return nil
}

func (s *step) needSignup(opening int) error {
	if opening != 0 && (opening != s.Opening || !s.Live()) {
		return Refusal("That sign-up is over. `/game status` shows what is happening here now.")
	}
	return s.needLive()
}

func (s *step) startGame(house int) error {
	free := s.freeSeats()
	for _, seat := range s.Rematch {
		if seat.User == "" && house < len(free) {
			house++
		}
	}
	switch {
	case len(s.People) == 0:
		return Refusal("Nobody has joined yet. Players press **Join** or use `/game join` first.")
	case house < 0 || house > len(free):
		return refuse("`house` can be from 0 to %d, the number of free seats.", len(free))
	case len(s.People)+house < s.info.MinPlayers:
		return refuse("%s needs %d players, and has %d. Wait for more, or let the house play: `/host start house:%d`.",
			s.info.Title, s.info.MinPlayers, len(s.People), s.info.MinPlayers-len(s.People))
	}
	for _, seat := range free[:house] {
		s.Match.addSeat(seat, Player{})
	}
	s.Phase, s.Rematch = playing, nil
	return s.begin()
}
