package simulation

import (
	"bytes"
	"log/slog"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

func TestSilentGatewaysTimeIsGivenBack(t *testing.T) {
	const timeout = time.Second
	s := newStage(t, standin.Options{Heartbeat: timeout / 4})
	s.Options.Discord.Timeout = timeout
	s.Start()
	channel := s.startGame(s.addServer(), "rigged")
	s.Wait(time.Hour)
	before, _ := s.Bot.UntilDeadline(channel)

	// The bot takes a timeout of real time to notice, and the game's clock keeps step.
	s.BreakGateway(standin.Silence)
	s.Wait(timeout)
	s.AwaitLink(true)
	s.Settle()
	if after, _ := s.Bot.UntilDeadline(channel); after < before {
		t.Errorf("%v was left before the silence, and %v after it", before, after)
	}
	if noise := s.said(channel, "out of touch"); len(noise) > 0 {
		t.Errorf("a blip was announced: %s", noise[0].Content)
	}
}

func TestMoveIsFoundAfterSleep(t *testing.T) {
	s := newStage(t, standin.Options{})
	s.Start()
	channel := s.startGame(s.addServer(), "rigged")
	s.Wait(22 * time.Hour)
	s.BreakGateway(standin.Silence)
	_, err := s.Post(s.lastProd(channel).Pinged.Users[0], channel, "**spin**")
	s.Must(err)
	s.Advance(30 * time.Hour)
	s.Settle() // it wakes, and does not yet know that its connection is dead
	if len(s.said(channel, "Read as `spin`")) != 1 || len(s.said(channel, "out of touch")) != 0 {
		t.Errorf("the move was not played first: %s", s.lastProd(channel).Content)
	}
}

func TestFatalCloseCodeEndsRunInPlainWords(t *testing.T) {
	for code, cure := range map[int]string{4004: "Reset Token", 4010: "latest release", 4012: "latest release", 4013: "latest release"} {
		t.Run(cure, func(t *testing.T) {
			s := newStage(t, standin.Options{})
			s.Start()
			s.BreakGateway(standin.CloseWith(code))
			if err := s.AwaitExit(); err == nil || !strings.Contains(err.Error(), cure) {
				t.Errorf("close code %d ended the bot with: %v", code, err)
			}
			if logins := s.Logins(); logins.Identifies+logins.Resumes != 1 {
				t.Errorf("it tried again: %+v", logins)
			}
		})
	}
}

func TestNoTokenReachesTheLog(t *testing.T) {
	// Every request passes here, which is the one place where a test can see an interaction's token.
	var mu sync.Mutex
	var tokens []string
	inPath := regexp.MustCompile(`/(?:interactions|webhooks)/\d+/([^/]+)`)
	s := newStage(t, standin.Options{Token: "the-bots.own.secret", Check: func(r *http.Request, _ []byte) error {
		mu.Lock()
		defer mu.Unlock()
		if found := inPath.FindStringSubmatch(r.URL.Path); found != nil {
			tokens = append(tokens, found[1])
		}
		return nil
	}})
	var log bytes.Buffer
	s.Options.Log = slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.Start()
	channel := s.startGame(s.addServer(), "rigged")

	for _, fault := range []standin.Fault{standin.Cut(), standin.ServerError(502), standin.RateLimited(time.Millisecond), standin.Refused(401, 0)} {
		s.FailNext(1, standin.Request{Route: standin.CreateMessage}, fault)
		s.spin(channel)
	}
	// A cut connection's error quotes the URL, and is logged once the time to answer is up.
	s.FailNext(1000, standin.Request{Route: standin.Callback}, standin.Cut())
	_, err := s.Run(s.ann, channel, "game status", nil)
	s.Must(err)
	s.Settle()
	s.Heal()
	s.BreakGateway(standin.InvalidSession)
	s.AwaitLink(true)
	s.BreakGateway(standin.CloseWith(4004))
	log.WriteString(s.AwaitExit().Error())

	for _, line := range []string{"a request failed", "cannot answer an interaction", "reconnecting"} {
		if !strings.Contains(log.String(), line) {
			t.Errorf("the log lacks %q:\n%s", line, &log)
		}
	}
	mu.Lock()
	defer mu.Unlock()
	for _, token := range append(tokens, s.Token()) {
		if strings.Contains(log.String(), token) {
			t.Fatalf("the log has the token %q:\n%s", token, &log)
		}
	}
}

func TestOneShardLosesItsSession(t *testing.T) {
	const shards = 3
	s := newStage(t, standin.Options{Shards: shards})
	s.Start()
	var channels []string
	for range shards {
		channels = append(channels, s.startGame(s.addServer(), "rigged")) // each lands on the next shard
	}
	s.Wait(22 * time.Hour)

	// The posts reach no session, and only one shard's new one has reason to look for them.
	s.MisdeliverNext(shards, "MESSAGE_CREATE", standin.Lose)
	for _, channel := range channels {
		_, err := s.Post(s.lastProd(channel).Pinged.Users[0], channel, "**spin**")
		s.Must(err)
	}
	s.BreakGateway(standin.InvalidSession, 1)
	s.AwaitLink(true)
	s.Settle()
	var found int
	for _, channel := range channels {
		r := s.record(channel)
		if found += len(r.Moves); r.Status != "running" {
			t.Errorf("a game is %s", r.Status)
		}
	}
	if logins := s.Logins(); found != 1 || logins.Identifies != shards+1 {
		t.Errorf("%d moves were found, after %+v", found, logins)
	}

	s.Wait(3 * time.Hour)
	for _, channel := range channels {
		if moves := s.record(channel).Moves; len(moves) != 1 || moves[0].By != "player" {
			t.Errorf("after the deadline, the moves are %v", moves)
		}
	}
}
