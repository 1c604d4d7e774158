//go:build unix

package e2e_test

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
)

func TestRetriesToAFrozenBotPlayOneTurn(t *testing.T) {
	t.Parallel()
	for name, ahead := range map[string]time.Duration{"clocks agree": 0, "Discord ahead": time.Hour, "Discord behind": -time.Hour} {
		t.Run(name, func(t *testing.T) {
			// With this wheel a game seldom ends before a retry could do harm.
			s := newSite(t, standin.Options{Clock: func() time.Time { return time.Now().Add(ahead) }},
				"games: {rigged: {wheel: {skull: 1, +1: 59}}}")
			bot, ann := s.run(), s.people.Person("ann")
			tables := []retried{
				s.newRetried("move", ann, "game move", standin.Args{"move": "spin"}, ann),
				s.newRetried("skip one", s.people.Host, "host skip", nil, ann),
				s.newRetried("skip three", s.people.Host, "host skip", nil, ann, s.people.Person("bob"), s.people.Person("cy")),
			}

			// Frozen before it has heard that an answer arrived, the bot would rightly answer again.
			time.Sleep(500 * time.Millisecond)
			s.freeze(bot)
			var sent []*standin.Interaction
			for range 3 {
				for _, at := range tables {
					sent = append(sent, at.send())
				}
				time.Sleep(time.Second)
			}
			s.must(bot.cmd.Process.Signal(syscall.SIGCONT))
			for _, in := range sent {
				_, err := in.Reply(t.Context())
				s.must(err)
			}

			for _, at := range tables {
				if got := at.turns(); got != 1 {
					t.Errorf("#%s: three tries played %d turns, want 1", at.Name, got)
					continue
				}
				if at.Record(0).Status == "finished" { // by a skull
					continue
				}
				at.awaitProd()
				answer, err := at.send().Reply(t.Context())
				s.must(err)
				if strings.Contains(answer.Content, "Skip them?") { // the turn has only just changed
					in, err := s.Click(at.Host, at.Channel, answer.ID, answer.Rows[0].Components[0].CustomID)
					s.must(err)
					answer, err = in.Reply(t.Context())
					s.must(err)
				}
				if at.turns() != 2 {
					t.Errorf("#%s: a command sent after the next prod was not played: %s", at.Name, answer.Content)
				}
			}
		})
	}
}

// freeze returns once the process has stopped.
func (s *site) freeze(p *process) {
	s.must(p.cmd.Process.Signal(syscall.SIGSTOP))
	_, err := syscall.Wait4(p.cmd.Process.Pid, nil, syscall.WUNTRACED, nil)
	s.must(err)
}

// A retried is a game of Rigged! against the house, at which one command is sent again and again.
type retried struct {
	*crowd
	send func() *standin.Interaction
}

func (s *site) newRetried(name, user, command string, args standin.Args, players ...string) retried {
	at := retried{crowd: newCrowd(s, name, newTally())}
	at.send = func() *standin.Interaction {
		in, err := s.Run(user, at.Channel, command, args)
		s.must(err)
		return in
	}
	at.Do(at.Host, "host open", "game:rigged")
	for _, player := range players {
		at.Do(player, "game join")
	}
	at.Do(at.Host, "host start", "house:1")
	at.awaitProd()
	return at
}

func (at retried) awaitProd() {
	t := at.site.t
	due, err := at.choose(t.Context(), at.Record(0).Waiting[0].User)
	at.site.must(err)
	cast.Await(t, "a prod in #"+at.Name, func() bool { return at.announced(due) })
}

// turns counts those of people, whether they moved or the dice did for them.
func (at retried) turns() int {
	return len(slices.DeleteFunc(at.Record(0).Moves, func(m cast.Move) bool { return m.By == "house" }))
}
