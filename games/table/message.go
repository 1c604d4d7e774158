package table

import (
	"fmt"
	"strings"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// A Message is an item of a table's outbox. What depends on the moment of
// sending, such as a deadline, is added by [Table.Word].
type Message struct {
	Text    string   `json:"text,omitempty"`
	Tail    string   `json:"tail,omitempty"` // the call to move, or a sign-up's roster
	Ping    []string `json:"ping,omitempty"`
	Names   []Player `json:"names,omitempty"` // of those whom it mentions
	Offer   *offer   `json:"offer,omitempty"`
	ReplyTo uint64   `json:"reply_to,omitempty,string"`

	Record int  `json:"record,omitempty"` // the game whose last message this is
	Board  bool `json:"board,omitempty"`  // and its final board goes with it

	// The rest are for a message that is not a new one in the table's channel.
	Edit    uint64 `json:"edit,omitempty,string"`
	Channel string `json:"channel,omitempty"`
	DM      string `json:"dm,omitempty"`
	Link    string `json:"link,omitempty"`         // from a DM, to the message that it tells of
	After   uint64 `json:"after,omitempty,string"` // an id from before it
}

// BestEffort reports whether the message is an edit, a DM or for another channel.
// Play does not depend on those, so they are dropped if Discord refuses them.
func (m Message) BestEffort() bool { return m.Channel != "" || m.DM != "" }

func (m Message) offers(kind offerKind) bool { return m.Offer != nil && m.Offer.Kind == kind }

// Discord's limit on a message, and the room kept for what is worded later.
const (
	maxText    = 2000
	clockRoom  = 380
	recordRoom = 320
)

func (s *step) say(format string, args ...any) {
	s.lines = append(s.lines, fmt.Sprintf(format, args...))
}

func (t *Table) oneOf(wordings ...string) string { return wordings[t.Serial%len(wordings)] }

// speak sends what is left to say, with the open decision if that is news.
func (s *step) speak() {
	// A contender is called to the stage even when the turn is someone else's.
	var called []string
	if s.isContender(s.called) && !s.Awaits(s.called) {
		called = []string{s.called}
	}
	open := s.Wait != nil && !s.held()
	if open && s.prompting {
		call, user := s.format.call()
		if s.lastCall {
			call = "⏰ Last call! " + call
		}
		s.send(Message{Tail: call, Ping: called, Offer: &offer{Kind: offerTurn, N: s.Wait.Prompt, User: user, LastCall: s.lastCall}})
	}
	if open && s.pencilling && s.Wait.Pencil != nil {
		s.send(s.Wait.Pencil.message(s.Wait.User))
	}
	if len(s.lines) > 0 {
		s.send(Message{Ping: called})
	}
}

// send queues a message that begins with the lines said so far. Those that do
// not fit go ahead of it, in messages of their own.
func (s *step) send(m Message) {
	room := maxText - text.Length(m.Tail) - 4
	switch {
	case m.Record != 0:
		room -= recordRoom
	case m.offers(offerSignup):
		room = maxText - rosterRoom - text.Length(text.Escape(s.OwnTitle+s.Welcome))
	case m.offers(offerPencil):
		room -= clockRoom
	case m.offers(offerTurn) && len(s.lines) > 0:
		room = s.format.newsRoom(m.Tail)
	}
	for len(s.lines) > 0 && text.Length(strings.Join(s.lines, "\n")) > room {
		n := text.LinesWithin(s.lines, maxText)
		s.out.Messages = append(s.out.Messages, Message{Text: strings.TrimSpace(strings.Join(s.lines[:n], "\n"))})
		s.lines = s.lines[n:]
	}
	m.Text, s.lines = strings.TrimSpace(strings.Join(s.lines, "\n")), nil
	s.out.Messages = append(s.out.Messages, m)
}

func (s ruled) ask() string { return s.state.View(games.Public).Prompt().Ask }

func (s ruled) call() (words, user string) {
	return fmt.Sprintf("%s, your turn: %s.", text.Mention(s.Wait.User), s.ask()), s.Wait.User
}

func (s ruled) newsRoom(call string) int {
	view := s.state.View(games.Public)
	rest := text.Paragraphs(s.wordDecision(call, view.Prompt(), s.env.Now.Wall), view.Text(s.Match.mention))
	return maxText - text.Length(rest) - len("\n\n")
}
