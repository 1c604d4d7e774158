package table

import (
	"fmt"
	"slices"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// A singleMatch is a table for one game, among players who sign up for its
// seats. It closes afterwards, with the offer of a rematch.
type singleMatch struct{ ruled }

func (singleMatch) cast() string          { return "" }
func (singleMatch) contender() games.Seat { return games.Public }
func (singleMatch) oneSeatEach() bool     { return true }

func (s singleMatch) partPlayed(user string) bool { return !s.state.Playing(s.Match.seatOf(user)) }

func (s singleMatch) vacancy(o offer) (string, bool) {
	return s.info.Seats[o.Seat], slices.Contains(s.seats().free(), o.Seat)
}

func (s singleMatch) loseSeat(who Player, seat games.Seat) (news, way string) {
	kept := &keptSeat{Player: who, Until: s.keepUntil(who.User)}
	s.Match.seating(seat).Kept = kept
	return "the house is keeping their seat warm", kept.promise(s.env.Now)
}

func (s singleMatch) choices() (names []string) {
	for _, seat := range s.seats().free() {
		names = append(names, s.info.Seats[seat])
	}
	return names
}

func (s singleMatch) join(who Player, asked string) error {
	seats := s.seats()
	seat, err := s.chooseSeat(who.User, asked)
	if err != nil {
		return err
	}
	s.admit(who)
	if s.Phase == playing {
		seats.give(seat, who)
		s.notify(who, "join", s.info.Seats[seat], "🪑 %s takes over **%s** from the house.", text.Mention(who.User), seats.title(seat))
		s.reply("You now play **%s**. `/game status` shows where things stand.", seats.title(seat))
		return nil
	}
	seats.handOver(who.User, Player{})
	seats.addSeat(seat, who)
	s.reply("You are in, as **%s**. I will ping you when it is your turn.", seats.title(seat))
	return nil
}

func (s singleMatch) start(in Start) error {
	s.announce(in.By, "start", "", "🎬 %s starts the game.", text.Mention(in.By.User))
	return s.startGame(in.House)
}

// nextGame begins a rematch once everyone is back.
func (s singleMatch) nextGame() error {
	if s.Phase != signingUp || len(s.Rematch) == 0 || len(s.awaitedBack()) > 0 || s.held() {
		return nil
	}
	s.announce(Player{}, "start", "", "🎬 Everyone is back. Once more, from the top!")
	return s.startGame(0)
}

func (s singleMatch) startGame(house int) error {
	free := s.seats().free()
	for _, seat := range s.Rematch {
		if seat.User == "" && house < len(free) {
			house++
		}
	}
	switch {
	case len(s.People) == 0:
		return errNobodyJoined
	case house < 0 || house > len(free):
		return refuse("`house` can be from 0 to %d, the number of free seats.", len(free))
	case len(s.People)+house < s.info.MinPlayers:
		return refuse("%s needs %d players, and has %d. Wait for more, or let the house play: `/host start house:%d`.",
			s.info.Title, s.info.MinPlayers, len(s.People), s.info.MinPlayers-len(s.People))
	}
	var housed []string
	for _, seat := range free[:house] {
		s.Match.addSeat(seat, Player{})
		housed = append(housed, "**"+s.seats().title(seat)+"**")
	}
	if house > 0 {
		s.say("🏠 The house, which is me, plays %s.", text.List(housed, "and"))
	}
	s.Phase, s.Rematch = playing, nil
	return s.begin()
}

func (s singleMatch) afterGame(last Message, seats []seating) {
	s.pingPlayers(&last, seats)
	s.close()
	for _, seat := range seats {
		s.Rematch = append(s.Rematch, seating{Seat: seat.Seat, Player: seat.Player})
	}
	last.Offer = &offer{Kind: offerRematch, N: s.Latest}
	s.send(last)
}

func (s singleMatch) signup() (joined, needs string) {
	var lines []string
	for _, seat := range s.Match.Seats {
		lines = append(lines, fmt.Sprintf("**%s**: %s", s.seats().title(seat.Seat), text.Mention(seat.User)))
	}
	joined = strings.Join(lines, "\n")
	switch missing := s.awaitedBack(); {
	case len(missing) > 0:
		return joined, fmt.Sprintf("The rematch starts once %s joined, or when a player presses **Start**.", text.MentionAll(missing, maxNamed)+text.Plural(len(missing), " has", " have"))
	case len(s.People) < s.info.MinPlayers:
		return joined, fmt.Sprintf("There is room for %d to %d players. Press **Join**!", s.info.MinPlayers, len(s.info.Seats))
	}
	return joined, fmt.Sprintf("%d of %d seats are taken. We are ready when a host is.", len(s.People), len(s.info.Seats))
}

func (s singleMatch) signupButtons() []Button {
	if s.Phase != signingUp {
		return nil
	}
	buttons := []Button{{Verb: VerbJoin, N: s.Opening, Label: "Join", Primary: true}, s.startButton()}
	for _, name := range s.choices() {
		buttons = append(buttons, Button{Verb: VerbJoin, N: s.Opening, Arg: name, Label: text.Title(name), Group: "Or choose your seat", Menu: true})
	}
	return buttons
}

// Rematch reopens a finished table for the same game, at the word of one of its
// players. It starts by itself once they are all back.
type Rematch struct {
	By     Player
	Game   int
	Paused *ServerPause
}

func (in Rematch) apply(s *step) error {
	if s.Phase == signingUp && len(s.Rematch) > 0 && s.Latest == in.Game {
		return Join{By: in.By}.apply(s)
	}
	if s.Live() && s.Has(in.By.User) {
		return Refusal("You are already in the next game here, so that rematch is no longer on offer. `/game status` shows where things stand.")
	}
	if s.Live() || s.Latest != in.Game || len(s.Rematch) == 0 {
		return Refusal("That rematch is no longer on offer. `/game status` shows what is happening here.")
	}
	if !slices.ContainsFunc(s.Rematch, func(seat seating) bool { return seat.User == in.By.User }) {
		return Refusal("Only someone who played that game can call a rematch. A host can open a new table with `/host open`.")
	}
	s.openSignup()
	s.announce(in.By, "rematch", "", "%s wants a rematch!", text.Mention(in.By.User))
	s.inherit(in.Paused)
	if err := (Join{By: in.By}).apply(s); err != nil {
		return err
	}
	if len(s.awaitedBack()) > 0 {
		s.invite(s.awaitedBack()...)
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
