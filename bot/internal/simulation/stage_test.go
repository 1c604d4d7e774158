package simulation

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
)

// A stage is a bot with a host and two players, for the tests of single faults.
type stage struct {
	*rig.Rig
	t              *testing.T
	host, ann, bob string
}

func newStage(t *testing.T, options standin.Options) *stage {
	t.Parallel()
	options.AnswerLimit = time.Minute
	s := &stage{Rig: rig.New(t, options), t: t}
	s.Options.Games = doctor(rig.Games(), func(string) {})
	s.Options.Clocks.LastCall = false
	s.host, s.ann, s.bob = s.AddUser(standin.User{Username: "host"}), s.AddUser(standin.User{Username: "ann"}), s.AddUser(standin.User{Username: "bob"})
	return s
}

func (s *stage) addServer() string {
	server := s.AddServer(standin.Server{Name: "Games"})
	s.SetMember(server, standin.Member{User: s.host, Permissions: standin.ManageServer})
	s.SetMember(server, standin.Member{User: s.ann})
	s.SetMember(server, standin.Member{User: s.bob})
	return server
}

// startGame returns a new channel in which ann and bob are playing.
func (s *stage) startGame(server, game string) string {
	channel := s.AddChannel(standin.Channel{Server: server, Name: game})
	s.run(s.host, channel, "host open", standin.Args{"game": game})
	s.run(s.ann, channel, "game join", nil)
	s.run(s.bob, channel, "game join", nil)
	s.run(s.host, channel, "host start", nil)
	return channel
}

func (s *stage) run(user, channel, command string, args standin.Args) standin.Message {
	s.t.Helper()
	return s.answer(s.Run(user, channel, command, args))
}

// answer returns the bot's private answer, if it gives one, once it has settled.
func (s *stage) answer(in *standin.Interaction, err error) (m standin.Message) {
	s.t.Helper()
	s.Must(err)
	_, err = in.Wait(s.Context())
	s.Must(err)
	s.Settle()
	if answers := in.Messages(); len(answers) > 0 {
		m = answers[0]
	}
	return m
}

func (s *stage) expect(m standin.Message, words string) {
	s.t.Helper()
	if !strings.Contains(m.Content, words) {
		s.t.Fatalf("want %q in:\n%s", words, m.Content)
	}
}

// said returns the bot's public messages that hold some words.
func (s *stage) said(channel, words string) []standin.Message {
	bot := s.Server.Bot().ID
	return slices.DeleteFunc(s.Messages("", channel), func(m standin.Message) bool {
		return m.Author.ID != bot || !strings.Contains(m.Content, words)
	})
}

func (s *stage) lastProd(channel string) standin.Message {
	prods := s.said(channel, ", your turn: ")
	return prods[len(prods)-1]
}

// A gameRecord is the part of game.json that these tests read.
type gameRecord struct {
	Status  string
	Waiting []struct {
		User     string
		Deadline time.Time
	}
	Moves  []struct{ User, By, Move string }
	Events []struct{ Event string }
}

func (s *stage) record(channel string) (r gameRecord) {
	s.t.Helper()
	answer := s.run(s.host, channel, "game log", nil)
	i := slices.IndexFunc(answer.Attachments, func(a standin.Attachment) bool { return a.Name == "game.json" })
	if i < 0 {
		s.t.Fatalf("no record in: %s", answer.Content)
	}
	s.Must(json.Unmarshal(answer.Attachments[i].Data, &r))
	return r
}

// spin has whoever is awaited at a game of Rigged! spin, and returns the answer.
func (s *stage) spin(channel string) standin.Message {
	s.t.Helper()
	return s.run(s.record(channel).Waiting[0].User, channel, "game move", standin.Args{"move": "spin"})
}

func (s *stage) expectLeft(channel string, want time.Duration) {
	s.t.Helper()
	r := s.record(channel)
	if r.Status != "running" || r.Waiting[0].Deadline.Sub(s.Now()) != want {
		s.t.Fatalf("the game is %s and waits for %v at %v; want %v left", r.Status, r.Waiting, s.Now(), want)
	}
}
