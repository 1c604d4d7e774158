package table

import (
	"regexp"

	"turnkeeper/games"
	"turnkeeper/games/post"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// Done ends a person's turn at a custom table.
type Done struct {
	By   Player
	Next Player // who takes the turn, if not the next in order
	Turn int    // the button's number, if one was pressed
}

func (in Done) apply(s *step) error {
	s.known = append(s.known, in.Next)
	m, err := s.mode()
	switch {
	case err != nil:
		return err
	case in.Turn != 0 && in.Turn != s.Turns.Serial:
		return Refusal("That button was for a turn that is over, so this press did nothing. `/game status` shows where things stand.")
	}
	if err := s.needPlayer(in.By); err != nil {
		return err
	}
	return m.done(in.By, in.Next)
}

// needPlayer refuses a custom table's command from anyone who may not play just now.
func (s *step) needPlayer(who Player) error {
	switch {
	case s.held():
		return s.holds().refusePlay()
	case !s.Has(who.User):
		return Refusal("You are not at this table. `/game join` brings you in.")
	}
	s.rename(who)
	return s.needFresh()
}

const errNoNext = Refusal("Nobody goes next here, since everyone plays at once. Leave `next` out, and try again.")

var boldDone = regexp.MustCompile(`(?i)\*\*\W*done\b`)

// hearDone takes a post that says done. Most posts here are prose, so only a bold done that
// is in doubt, or comes during a pause, is answered, and only once.
func (s custom) hearDone(w *wait, p Post) error {
	verdict := post.Read(p.Text, post.Turn{Vocabulary: s.game.Vocabulary(), Legal: []games.Move{record.Done}}).Verdict
	switch {
	case p.ID < w.LastPost: // written before its author was awaited
		return nil
	case verdict == post.Play && !s.held():
		s.rename(p.By)
		return s.format.(mode).done(p.By, Player{})
	case verdict == post.Ignore || s.Suspended() || !boldDone.MatchString(p.Text):
		return nil
	case s.held() && w.Wondered, !s.held() && len(w.Asked) > 0:
		return nil
	case s.held():
		w.Wondered = true
		s.say("That did not count; say it again once play goes on.\n%s", s.holds().describe())
		s.send(Message{ReplyTo: p.ID, Offer: s.resumeOffer()})
		return nil
	}
	w.Asked = append(w.Asked, p.version().Mark)
	s.say("🤔 I could not tell whether you are done, %s. If you are, press the button.", text.Mention(w.User))
	s.send(Message{ReplyTo: p.ID, Ping: []string{w.User}, Offer: &offer{Kind: offerDone, N: s.Turns.Serial, User: w.User}})
	return nil
}
