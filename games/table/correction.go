package table

import (
	"time"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/text"
)

// A lastMove is a person's own latest move, as far as a correction of it, or a second press of its button, needs.
type lastMove struct {
	Move      games.Move `json:"move,omitempty"`
	Source    uint64     `json:"source,omitempty,string"` // the post, command or click that made it
	Decision  int        `json:"decision,omitempty"`      // that it answered
	Pencil    int        `json:"pencil,omitempty"`        // the number on its pencil's buttons
	Pencilled bool       `json:"pencilled,omitempty"`
	Told      bool       `json:"told,omitempty"` // that it stands
}

// For this long a person may be correcting their move, even if others have moved since.
const correctionTime = 15 * time.Minute

// justMoved reports whether a post was written so soon after its author's move
// that it may be about that. Once they have pencilled in another, it is about the other.
func (s *loaded) justMoved(p Post) bool {
	if s.Awaits(p.By.User) && s.Wait.Pencils > 0 {
		return false
	}
	return s.env.Now.Wall.Sub(s.person(p.By.User).Moved)-p.age(s.env.Now) < correctionTime
}

// challengedBy reports whether a reading tries to change the move. A bare
// objection does so only where the bot had invited one.
func (m lastMove) challengedBy(reading post.Reading) bool {
	return reading.Corrects || m.Pencilled && reading.Withdraws && reading.Verdict == post.Ignore
}

// triesOther reports whether a post tries to move, but makes none of the moves that the reader was given.
func triesOther(reading post.Reading) bool {
	return reading.Verdict == post.Illegal || reading.Verdict == post.Ask
}

// correctsLastMove reports whether a post that answers no open decision tries to
// change its author's last move, and they have yet to be told that it stands.
func (s *loaded) correctsLastMove(p Post) bool {
	author := s.person(p.By.User)
	switch {
	case author == nil || author.Last.Told || p.ID < author.Last.Source:
		return false
	case p.ID == author.Last.Source:
		return !p.Edited.IsZero() && triesOther(post.Read(p.Text, s.turn([]games.Move{author.Last.Move, post.Random})))
	case !s.justMoved(p):
		return false
	}
	turn := s.turn(nil)
	turn.JustMoved = true
	return author.Last.challengedBy(post.Read(p.Text, turn))
}

// tellMoveStands answers a correction. next offers moves to an author whose turn it is again.
func (s *step) tellMoveStands(p Post, next *offer) {
	last, name := &s.person(p.By.User).Last, "Your last move"
	last.Told = true
	if last.Move != "" { // an earlier release did not keep it
		name = "`" + string(last.Move) + "`"
	}
	s.say("🔒 %s has been played, and it stands, %s.", name, text.Mention(p.By.User))
	if next != nil {
		s.say("It is your turn again. If you meant a new move, press a button or post it by itself.")
	}
	s.send(Message{ReplyTo: p.ID, Ping: []string{p.By.User}, Offer: next})
}
