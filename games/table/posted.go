package table

import (
	"slices"

	"turnkeeper/games/text"
)

// A posted message is one whose buttons are still up, with the text that stays
// when they go. A prod loses its deadline then, so no false time is left behind.
type posted struct {
	Channel string   `json:"channel"`
	ID      uint64   `json:"id,string"`
	Text    string   `json:"text,omitempty"`
	Tail    string   `json:"tail,omitempty"`
	Names   []Player `json:"names,omitempty"`
	Offer   offer    `json:"offer"`

	// OnAir marks a show's sign-up that has seen its game start. It then says
	// nothing that could go out of date.
	OnAir bool `json:"on_air,omitempty"`
}

func (p posted) isSignup() bool { return p.Offer.Kind == offerSignup }

func (p posted) edit() Message {
	return Message{Channel: p.Channel, Edit: p.ID, Text: p.Text, Tail: p.Tail}
}

// At most this many messages keep their buttons; beyond it the oldest lose them.
const maxPosted = 16

// updatePosted takes spent buttons away, and keeps the rest of their messages true.
func (s *step) updatePosted() {
	if s.retimed && !s.prompting && s.format.sharesProd() {
		for _, w := range s.waits() {
			w.Stale = !w.Running()
		}
	}
	var kept []posted
	for i, p := range s.Posted {
		if s.outdated(p, s.Posted[i+1:]) {
			s.out.Messages = append(s.out.Messages, p.lastEdit())
			continue
		}
		stale := s.retimed && (p.Offer.Kind == offerTurn || p.Offer.Kind == offerPencil)
		if p.isSignup() && !p.OnAir {
			was := p.Tail
			p.Tail, p.OnAir = s.format.roster(), s.Match.begun()
			stale = p.Tail != was
		}
		if stale {
			edit := p.edit()
			edit.Offer = &p.Offer
			s.out.Messages = append(s.out.Messages, edit)
		}
		kept = append(kept, p)
	}
	s.Posted = kept
}

func (s *loaded) outdated(p posted, newer []posted) bool {
	if p.Channel != s.Channel || !s.stands(p.Offer) || len(newer) >= maxPosted {
		return true
	}
	// A sign-up gives way to a newer one: at once, unless it is still true and works.
	return p.isSignup() && slices.ContainsFunc(newer, posted.isSignup) && (!p.OnAir || s.Match.begun())
}

// lastEdit takes the buttons away.
func (p posted) lastEdit() Message {
	edit := p.edit()
	switch p.Offer.Kind {
	case offerTurn:
		edit.Tail = "-# This prod is over."
		if p.Offer.User != "" {
			edit.Tail = "-# It was " + text.Mention(p.Offer.User) + "'s turn."
		}
	case offerSeat, offerBack, offerRound, offerReplace, offerPlace:
		edit.Tail = ""
	case offerSignup:
		edit.Tail = "-# This sign-up is over."
	case offerRematch:
		edit.Record = p.Offer.N // whose seed and digest must stay
	}
	return edit
}
