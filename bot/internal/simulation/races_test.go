package simulation

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

// race has an act meet the deadline of a new game of Rigged! in each way that it
// can: while the bot asks Discord whether the player is still there, which is its
// last request before the dice; just after the dice; and left to chance.
func race(t *testing.T, act func(s *stage, channel string, prod standin.Message) *standin.Interaction, check func(s *stage, channel string, answer standin.Message) (won bool)) {
	for _, when := range []string{"just before", "just after", "at once", "at once", "at once"} {
		t.Run(when, func(t *testing.T) {
			s := newStage(t, standin.Options{})
			s.Start()
			channel := s.startGame(s.addServer(), "rigged")
			prod := s.lastProd(channel)
			send := sync.OnceValue(func() *standin.Interaction { return act(s, channel, prod) })
			if when == "just before" {
				s.OnRequest(func(r standin.Request) (none standin.Fault) {
					if r.Route == standin.GetMember {
						_, _ = send().Wait(t.Context()) // a failure shows below
					}
					return none
				})
			}
			s.Must(s.Bot.Wind(s.Context(), day, func(d time.Duration) {
				if s.Advance(d); when == "at once" {
					send()
				}
			}))
			answer := s.answer(send(), nil)
			if won := check(s, channel, answer); when != "at once" && won != (when == "just before") {
				t.Errorf("it won: %t; the answer was %q", won, answer.Content)
			}
		})
	}
}

func TestClickAgainstAutopick(t *testing.T) {
	race(t, func(s *stage, channel string, prod standin.Message) *standin.Interaction {
		spin := moveButtons(prod)[0]
		in, _ := s.Click(prod.Pinged.Users[0], channel, spin.message, spin.id)
		return in
	}, func(s *stage, channel string, answer standin.Message) bool {
		moves := s.record(channel).Moves
		if len(moves) != 1 || (moves[0].By == "player") == strings.Contains(answer.Content, "nothing was played") {
			s.t.Fatalf("the moves are %v, and the answer %q", moves, answer.Content)
		}
		s.expectLeft(channel, day)
		return moves[0].By == "player"
	})
}

func TestExtensionAgainstDeadline(t *testing.T) {
	race(t, func(s *stage, channel string, _ standin.Message) *standin.Interaction {
		in, _ := s.Run(s.host, channel, "host extend", standin.Args{"time": "2h"})
		return in
	}, func(s *stage, channel string, answer standin.Message) bool {
		r := s.record(channel)
		extended := slices.Contains(r.Events, struct{ Event string }{"extend"})
		if announced := len(s.said(channel, "another 2 hours")) == 1; extended == (len(r.Moves) > 0) || announced != extended {
			s.t.Fatalf("the moves are %v, the events %v, and the answer %q", r.Moves, r.Events, answer.Content)
		}
		if extended {
			s.expectLeft(channel, 2*time.Hour)
		} else {
			s.expectLeft(channel, day)
		}
		return extended
	})
}

func TestFloodHoldsUpNoOtherTable(t *testing.T) {
	const limit, flood = 20, 100
	s := newStage(t, standin.Options{})
	s.Options.ActionsPerMinute = limit
	s.Start()
	server := s.addServer()
	flooded, quiet := s.startGame(server, "rigged"), s.startGame(server, "rigged")
	pest := s.AddUser(standin.User{Username: "pest"})
	s.SetMember(server, standin.Member{User: pest})
	player, prods := s.record(quiet).Waiting[0].User, make(chan struct{}, 1)

	// No request for the flooded channel is answered until the other table has moved on.
	released := make(chan struct{})
	release := sync.OnceFunc(func() { close(released) })
	defer release()
	s.OnRequest(func(r standin.Request) (none standin.Fault) {
		if r.Channel == flooded {
			<-released
		} else if r.Route == standin.CreateMessage {
			prods <- struct{}{}
		}
		return none
	})
	var sent []*standin.Interaction
	for range flood {
		in, err := s.Run(pest, flooded, "game rules", nil)
		s.Must(err)
		sent = append(sent, in)
	}
	move, err := s.Run(player, quiet, "game move", standin.Args{"move": "spin"})
	s.Must(err)
	answer, err := move.Reply(s.Context())
	s.Must(err)
	s.expect(answer, "Played")
	select {
	case <-prods:
	case <-s.Context().Done():
		t.Fatal("the next player is not prodded")
	}
	release()

	var limited int
	for _, in := range sent {
		answer, err := in.Reply(s.Context())
		if s.Must(err); strings.Contains(answer.Content, "more than I can take") {
			limited++
		}
	}
	if limited != flood-limit {
		t.Errorf("%d of %d commands were refused, with a limit of %d", limited, flood, limit)
	}
}
