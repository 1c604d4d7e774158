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
	if w := s.Wait; w != nil {
		if m.offers(offerTurn) {
			in.startClock(s)
		}
		if p := w.Pencil; p != nil && m.offers(offerPencil) && m.Offer.N == p.Reply && !s.held() {
			p.Start(s.env.Now.Play)
		}
		w.Sure = w.Reading(s.env.Now.Play)
		if s.held() { // a held table sends no prod, so this message bounds FirstID
			w.FirstID = min(w.FirstID, in.ID)
		}
	}
	lifted := s.lift(unreachable)
	if lifted && s.Live() {
		s.log(Entry{Event: "unsuspend", Lines: []string{reachedAgain}})
		if !m.offers(offerReturn) {
			s.say(reachedAgain)
		}
	}
	return nil
}

// startClock acts on the delivery of a prod, if it is still the one that counts.
func (in Delivered) startClock(s *step) {
	w, prompt := s.Wait, in.Message.Offer.N
	pinged := in.Pinged && w.Owed != 0 && prompt >= w.Owed
	if pinged {
		w.Owed = 0
	}
	if pinged && s.env.Settings(w.User).DM {
		link := fmt.Sprintf("https://discord.com/channels/%s/%s/%d", s.Guild, s.Channel, in.ID)
		words := fmt.Sprintf("It is your turn in %s: %s", s.info.Title, link)
		if w.Reminded {
			words = "⏰ Last call! " + words
		}
		s.out.Messages = append(s.out.Messages, Message{Text: words, DM: w.User, After: in.ID})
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
	w.Start(s.env.Now.Play)
	// An old prod needs no edit: the [Recheck] that follows replaces it.
	s.retimed = in.Found && s.env.Now.Wall.Sub(in.Worded) <= s.Clocks.Slack()
	w.Shown = in.Worded.Add(w.Left(s.env.Now.Play))
}
