package table

import (
	"fmt"
	"time"
)

// A notice is the telling of someone's coming or going. The channel hears only
// so many, since every message delays the prods behind it. The record has them all.
type notice struct {
	User string    `json:"user"`
	At   time.Time `json:"at"` // in play time
}

const (
	noticesPerMinute = 8 // at one table
	noticesPerHour   = 4 // about one person
)

// notify announces a coming or going, or only logs it if there have been too many.
func (s *step) notify(who Player, event, detail, format string, args ...any) {
	var lately, theirs int
	for _, n := range s.Notices {
		age := s.env.Now.Play.Sub(n.At)
		if age < time.Minute {
			lately++
		}
		if age < time.Hour && n.User == who.User {
			theirs++
		}
	}
	if lately >= noticesPerMinute || theirs >= noticesPerHour {
		s.log(Entry{Player: who, Event: event, Detail: detail, Lines: []string{fmt.Sprintf(format, args...)}})
		return
	}
	s.Notices = append(s.Notices, notice{who.User, s.env.Now.Play})
	s.Notices = s.Notices[max(0, len(s.Notices)-noticesPerMinute):]
	s.announce(who, event, detail, format, args...)
}

func (s *step) forgetNotices() {
	for len(s.Notices) > 0 && s.env.Now.Play.Sub(s.Notices[0].At) >= time.Hour {
		s.Notices = s.Notices[1:]
	}
}
