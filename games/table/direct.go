package table

import (
	"fmt"

	"turnkeeper/games"
)

// repeatByDM tells someone who has asked for DMs of a message that needs them.
// A DM is never edited, so it gives no deadline, which could change.
func (in Delivered) repeatByDM(s *step) error {
	m, prod := in.Message, in.prodded(s.Wait)
	var user string
	switch {
	case prod:
		user = s.Wait.User
	case in.tellsOfLoss(offerBack), in.tellsOfLoss(offerSeat):
		user = m.Offer.User
	}
	if user == "" || !s.env.Settings(user).DM {
		return nil
	}
	link := fmt.Sprintf("https://discord.com/channels/%s/%s/%d", s.Guild, s.Channel, in.ID)
	var words string
	switch {
	case prod:
		if err := s.loadState(); err != nil {
			return err
		}
		words = fmt.Sprintf("It is your turn in %s: %s\nMove there, not here: %s.", s.info.Title, link, s.state.View(games.Public).Prompt().Ask)
		if m.Offer.LastCall {
			words = "⏰ Last call! " + words
		}
	case m.offers(offerBack):
		words = fmt.Sprintf("🗄️ Your game of %s has gone on the shelf, just as it stood. The button to go on with it is here: %s", s.info.Title, link)
	default:
		words = fmt.Sprintf("🪑 You missed too many deadlines in %s, and lost your seat. The button to come back is here: %s", s.info.Title, link)
	}
	s.out.Messages = append(s.out.Messages, Message{Text: words, DM: user, Link: link, After: in.ID})
	return nil
}
