package table

import (
	"fmt"
	"time"
)

// Delivered reports that a new message has reached a channel of the table.
type Delivered struct {
	Message Message
	Channel string
	ID      uint64

	Worded    time.Time // when its times were worked out
	Found     bool      // in history, so Worded is an estimate, and the time that it shows may be wrong
	Pinged    bool
	Buttons   bool // it may carry buttons
	Listening bool // every earlier post has been heard
}

func (in Delivered) apply(s *step) error {
	m := in.Message
	if in.Buttons && m.Offer != nil {
		s.Posted = append(s.Posted, posted{Channel: in.Channel, ID: in.ID, Text: m.Text, Tail: m.Tail, Names: m.Names, Offer: *m.Offer})
	}
	if in.Channel != s.Channel {
		return nil
	}
	s.LastSent = max(s.LastSent, in.ID)
	if in.Listening {
		s.Heard = max(s.Heard, in.ID)
	}
	if m.Offer != nil && m.Offer.Kind == offerTurn && s.Wait != nil {
		s.prodDelivered(in)
	}
	if s.Wait != nil {
		s.Wait.Sure = s.Wait.elapsed(s.env.Now.Play)
	}
	if s.Wait != nil && s.held() { // no prod will come to do this
		s.Wait.FirstID = min(s.Wait.FirstID, in.ID)
	}
	s.reached(m)
	return nil
}

// prodDelivered starts the clock, if the prod is still the one that counts.
func (s *step) prodDelivered(in Delivered) {
	w, prompt := s.Wait, in.Message.Offer.N
	pinged := in.Pinged && w.Owed != 0 && prompt >= w.Owed
	if pinged {
		w.Owed = 0
	}
	if pinged && s.env.Settings(w.User).DM {
		link := fmt.Sprintf("https://discord.com/channels/%s/%s/%d", s.Guild, s.Channel, in.ID)
		text := fmt.Sprintf("It is your turn in %s: %s", s.info.Title, link)
		if w.Reminded {
			text = "⏰ Last call! " + text
		}
		s.out.Messages = append(s.out.Messages, Message{Text: text, DM: w.User, After: in.ID})
	}
	if prompt >= w.Decision {
		w.FirstID = min(w.FirstID, in.ID)
	}
	if prompt < w.Decision || s.held() {
		return
	}
	// A prompt that was overtaken on its way still opened the decision, if
	// nothing but a newer prompt has happened since.
	if w.Opened == 0 && (prompt == w.Prompt || in.Buttons && prompt >= w.Reopened) {
		w.Opened = in.ID
	}
	if prompt != w.Prompt {
		return
	}
	if !w.running() {
		w.Started = s.env.Now.Play
	}
	s.retimed = in.Found
	w.Shown = in.Worded.Add(w.left(s.env.Now.Play))
}
