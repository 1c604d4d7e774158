package table

import (
	"fmt"
)

// repeatByDM tells someone who has asked for DMs of a message that needs them.
// A DM is never edited, so it gives no deadline, which could change.
func (in Delivered) repeatByDM(s *step) error {
	m := in.Message
	link := fmt.Sprintf("https://discord.com/channels/%s/%s/%d", s.Guild, s.Channel, in.ID)
	send := func(user, words string) {
		s.out.Messages = append(s.out.Messages, Message{Text: words, DM: user, Link: link, After: in.ID})
	}
	for _, w := range s.waits() {
		if !in.prodded(w) || !s.env.Settings(w.User).DM {
			continue
		}
		if err := s.loadState(); err != nil {
			return err
		}
		words := fmt.Sprintf("It is your turn in %s: %s\nMove there, not here: %s.", s.Title(s.game), link, s.format.ask())
		if m.Offer.LastCall {
			words = "⏰ Last call! " + words
		}
		send(w.User, words)
	}
	switch {
	case in.tellsOfLoss(offerBack) && s.env.Settings(m.Offer.User).DM:
		send(m.Offer.User, fmt.Sprintf("🗄️ Your game of %s has gone on the shelf, just as it stood. The button to go on with it is here: %s", s.info.Title, link))
	case in.tellsOfLoss(offerSeat) && s.env.Settings(m.Offer.User).DM:
		send(m.Offer.User, fmt.Sprintf("🪑 You missed too many deadlines in %s, and lost your seat. The button to come back is here: %s", s.info.Title, link))
	}
	return nil
}
