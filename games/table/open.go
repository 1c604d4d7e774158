package table

import (
	"slices"

	"turnkeeper/games"
)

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
	s.announce(in.By, "open", "", "%s opens a table.", mention(in.By.User))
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
	s.announce(in.By, "rematch", "", "%s wants a rematch!", mention(in.By.User))
	if err := (Join{By: in.By}).apply(s); err != nil {
		return err
	}
	if len(s.awaitedBack()) > 0 {
		s.invite()
	}
	return nil
}

// awaitedBack lists the players of the last game who have not joined its rematch.
func (s *step) awaitedBack() (users []string) {
	for _, seat := range s.Rematch {
		if seat.User != "" && !s.Has(seat.User) {
			users = append(users, seat.User)
		}
	}
	return users
}

// usualSeat picks a free seat: a user's own from the last game, or else one
// that none of its players will miss.
func (s *step) usualSeat(user string, free []games.Seat) games.Seat {
	last := Match{Seats: s.Rematch}
	for _, holder := range []string{user, ""} {
		if i := slices.IndexFunc(free, func(seat games.Seat) bool { return last.holder(seat).User == holder }); i >= 0 {
			return free[i]
		}
	}
	return free[0]
}

// startRematch begins a rematch once everyone is back.
func (s *step) startRematch() error {
	if s.Phase != signingUp || len(s.Rematch) == 0 || len(s.awaitedBack()) > 0 || s.held() {
		return nil
	}
	s.announce(Player{}, "start", "", "🎬 Everyone is back. Once more, from the top!")
	return s.startGame(0)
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
		s.announce(in.By, "start", "", "🎬 %s starts the game.", mention(in.By.User))
		return s.startGame(in.House)
	}
	s.Phase = playing
	s.announce(in.By, "start", "", "🎬 %s starts the show.", mention(in.By.User))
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

// freeSeats lists the seats that could be joined: the unused ones before play,
// and the house's during it.
func (s *step) freeSeats() []games.Seat {
	var free []games.Seat
	for i := range s.info.Seats {
		seat := games.Seat(i)
		taken := s.Match.seating(seat)
		if s.state == nil && taken == nil || s.state != nil && taken != nil && taken.User == "" && s.state.Playing(seat) {
			free = append(free, seat)
		}
	}
	return free
}

// End closes the table for good.
type End struct {
	By      Player
	Opening int // the table that the host confirmed
}

func (in End) apply(s *step) error {
	if !s.Live() || in.Opening != s.Opening {
		return Refusal("That table has already closed, so nothing was ended. `/host list` shows the open ones.")
	}
	s.announce(in.By, "end", "", "🛑 %s has ended this table. Thanks for playing!", mention(in.By.User))
	s.reply("The table is closed.")
	return s.end(in.By)
}

// Relocate carries the table to another channel.
type Relocate struct {
	By                   Player
	Channel, ChannelName string
	After                uint64 // as in [Open]
}

func (in Relocate) apply(s *step) error {
	if err := s.needLive(); err != nil {
		return err
	}
	if in.Channel == s.Channel {
		return Refusal("The table is already in that channel. Name another with `to`, or run this from the new channel and name the `table`.")
	}
	if !s.Suspended() {
		s.say("🚚 %s has moved this table to <#%s>. See you there!", mention(in.By.User), in.Channel)
		s.send(Message{Channel: s.Channel, After: s.LastSent})
	}
	s.announce(in.By, "move", in.Channel, "🚚 %s has brought this %s table here from <#%s>.", mention(in.By.User), s.info.Title, s.Channel)
	s.Channel, s.ChannelName, s.LastSent, s.Heard = in.Channel, in.ChannelName, in.After, in.After
	s.lift(unreachable)
	if s.held() {
		s.say("%s", s.whyHeld())
	}
	if s.Wait != nil {
		s.Wait.stop(s.env.Now.Play)
		s.reopen()
	}
	if !s.Match.begun() {
		s.invite()
	}
	s.reply("The table is now in <#%s>.", in.Channel)
	return nil
}
