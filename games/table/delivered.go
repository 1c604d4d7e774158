package table

import "time"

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
	if err := in.repeatByDM(s); err != nil {
		return err
	}
	in.startKeeping(s)
	for _, w := range s.waits() {
		if m.offers(offerTurn) {
			in.startClock(s, w)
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

// prodded reports whether the message gave the awaited person the ping that they were owed.
func (in Delivered) prodded(w *wait) bool {
	return in.Message.offers(offerTurn) && in.Pinged && w.Owed != 0 && in.Message.Offer.N >= w.Owed
}

// tellsOfLoss reports whether the message is the news of a lost seat or a shelved game, with its
// button. A reply to a post can have the same button, but its reader knows already.
func (in Delivered) tellsOfLoss(kind offerKind) bool {
	return in.Message.offers(kind) && in.Message.ReplyTo == 0 && in.Buttons
}

// startClock acts on the delivery of a prod, if it is still the one that counts.
func (in Delivered) startClock(s *step, w *wait) {
	prompt := in.Message.Offer.N
	if in.prodded(w) {
		w.Owed = 0
	}
	if prompt >= w.firstPrompt() {
		w.FirstID = min(w.FirstID, in.ID)
	}
	if prompt < w.firstPrompt() || s.held() {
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
	s.startAsShown(w, in.Worded)
	// An old prod needs no edit: the [Recheck] that follows replaces it.
	s.retimed = s.retimed || w.Stale || in.Found && s.env.Now.Wall.Sub(in.Worded) <= s.Clocks.Slack()
	w.Stale = false
}
