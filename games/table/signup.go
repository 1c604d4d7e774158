package table

import (
	"fmt"

	"turnkeeper/games"
	"turnkeeper/games/span"
	"turnkeeper/games/text"
)

// Open starts a sign-up for the [Env]'s game.
type Open struct {
	By     Player
	Own    bool // By is not one of the server's hosts, and becomes [Table.Host]
	Clocks Clocks
	Paused *ServerPause

	Title, Welcome string // a host's own words, if any

	// Defaults is the game under its own default options, if that is known. The
	// sign-up then names the options that differ.
	Defaults games.Game

	// After is any id from before the table's first message and after the
	// channel's last one.
	After uint64
}

func (in Open) apply(s *step) error {
	if s.Live() && in.Own && in.By.User != s.Host.User {
		return Refusal("A table is already open here. Open yours in a different channel or thread.")
	}
	if s.Live() {
		return Refusal("A table is already open here. End it with `/host end`, or open another in a different channel or thread.")
	}
	s.Game, s.Options, s.Clocks = s.info.Name, s.game.Options(), in.Clocks
	s.OwnTitle, s.Welcome = text.OneLine(in.Title), text.OneLine(in.Welcome)
	s.Changed = changedOptions(s.game, in.Defaults)
	if s.LastSent == 0 {
		s.LastSent, s.Heard = in.After, in.After
	}
	s.Rematch, s.Host = nil, Player{}
	if in.Own {
		s.Host = in.By
	}
	s.openSignup()
	s.format.open(in)
	s.announce(in.By, "open", "", "%s opens a table.", text.Mention(in.By.User))
	s.inherit(in.Paused)
	s.invite()
	s.reply("The table is open. When everyone is in, `/host start` begins.")
	s.out.Reply.Text = text.Paragraphs(s.out.Reply.Text, s.holds().describe())
	s.out.Reply.Buttons = []Button{s.startButton()}
	return nil
}

func (s *step) openSignup() {
	s.Phase = signingUp
	s.newMatch()
	s.Opening = s.Match.Number
}

const errNobodyJoined = Refusal("Nobody has joined yet. Players press **Join** or use `/game join` first.")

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
		return refuse("The game cannot start just now.\n%s", s.holds().describe())
	}
	s.reply("And we're off.")
	return s.format.start(in)
}

func (t *Table) needSignup(opening int) error {
	switch {
	case opening != 0 && (opening != t.Opening || !t.Live()):
		return Refusal("That button is from a sign-up or a game that is over. `/game status` shows what is happening here now.")
	case !t.Live():
		return errNoTable
	}
	return nil
}

// The room that a sign-up keeps for its roster, and the most people that one list names.
const (
	rosterRoom = 1500
	maxNamed   = 20
)

// invite posts a sign-up message, which is then kept up to date. It can ping those whom the roster names.
func (s *step) invite(ping ...string) {
	s.send(Message{Tail: s.format.roster(), Ping: ping, Offer: &offer{Kind: offerSignup, N: s.Opening}})
}

// roster is the text of the sign-up as things stand.
func (s ruled) roster() string {
	pitch := s.info.Pitch
	if s.OwnTitle != "" {
		pitch = "**" + s.info.Title + "**: " + pitch
	}
	heading := "## " + s.Title(s.game) + s.wordWelcome() + "\n" + pitch + s.wordOptions()
	if s.Clocks.DaysOff != 0 {
		heading += "\n🗓️ " + s.Clocks.wordDaysOff()
	}
	if s.Match.begun() {
		return heading + "\nThe show is on, and you can join at any time."
	}
	pace := fmt.Sprintf("-# %s a move, then the magic dice play for you. `/game rules` explains the game.", text.Title(span.Format(s.Clocks.PlayerDeadline))) + s.blindNote()
	joined, needs := s.lineup().signup()
	return text.Paragraphs(heading, joined, needs+"\n"+pace)
}

// wordWelcome is the line that follows a sign-up's heading, if the host wrote one.
func (t *Table) wordWelcome() string {
	if t.Welcome == "" {
		return ""
	}
	return "\n" + quote(t.Welcome)
}

func (t *Table) startButton() Button { return Button{Verb: VerbStart, N: t.Opening, Label: "Start"} }
