package table

import (
	"slices"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/text"
)

// deserted reports whether the table has paused itself for want of moves.
func (t *Table) deserted() bool { return t.holds().find(deserted) != nil }

// contestants returns the people who still have a part in a game that is not a
// show. A show needs no pause of its own: it stops with its contender.
func (s *loaded) contestants() []*person {
	if s.format.contender() != games.Public || !s.format.inPlay() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.People), func(p *person) bool { return s.format.partPlayed(p.User) })
}

// firstReturn returns when the first contestant comes back, or zero unless all are away.
func (s *loaded) firstReturn() (first time.Time) {
	for _, p := range s.contestants() {
		settings := s.env.Settings(p.User)
		if !settings.Away(s.env.Now.Wall) {
			return time.Time{}
		}
		if first.IsZero() || settings.AwayUntil.Before(first) {
			first = settings.AwayUntil
		}
	}
	return first
}

// watchAbsence lifts the pause of a table whose players were all away, once one is back.
func (s *step) watchAbsence() {
	h := s.holds().find(allAway)
	if h == nil {
		return
	}
	switch until := s.firstReturn(); {
	case until.IsZero():
		s.lift(allAway)
		s.announceResume(Player{}, "Someone is back, so the table wakes up.")
	case !until.Equal(h.Until):
		h.Until = until
		s.say("%s", h.describe())
	}
}

// stillPlaying reports whether a person's next turn is likely to be their own. Someone who
// is waited for counts, unless everyone is away: a pause then spares their days.
// So does someone whose standing order plays all that they have left.
func (s *loaded) stillPlaying(p *person) bool {
	if s.leftToOrder(p) {
		return true
	}
	if s.away(p.User) {
		return s.waitsFor(p.User) && s.firstReturn().IsZero()
	}
	return p.Missed == 0
}

// pauseIfDeserted stops a game that only the dice are playing.
func (s *step) pauseIfDeserted() {
	people := s.contestants()
	if s.held() || s.pencil() != nil || len(people) == 0 || slices.ContainsFunc(people, s.stillPlaying) {
		return
	}
	for _, p := range people {
		p.Missed = 0
	}
	if until := s.firstReturn(); !until.IsZero() {
		s.addHold(hold{Kind: allAway, Until: until}, s.env.Now)
		s.announce(Player{}, "pause", "everyone is away", "%s", s.holds().describe())
		return
	}
	s.addHold(hold{Kind: deserted}, s.env.Now)
	why := "has missed their latest deadline"
	if slices.ContainsFunc(people, func(p *person) bool { return s.away(p.User) }) {
		why = "is away or " + why
	}
	s.announce(Player{}, "pause", "everyone "+why, "⏸️ Everyone %s, so the table is paused: %s.", why, s.format.whyPause())
	s.askToResume()
}

// askToResume asks a deserted table's players to resume it.
func (s *step) askToResume() {
	var present []string
	for _, p := range s.contestants() {
		if !s.away(p.User) {
			present = append(present, p.User)
		}
	}
	if len(present) > 0 {
		s.say("%s, press **Resume** when you are ready.", text.MentionAll(present, len(present)))
	}
	s.send(Message{Ping: present, Offer: s.resumeOffer()})
}

func (t *Table) resumeOffer() *offer {
	if !t.deserted() {
		return nil
	}
	return &offer{Kind: offerResume}
}
