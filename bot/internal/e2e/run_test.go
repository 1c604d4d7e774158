//go:build unix

package e2e_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"

	"turnkeeper/bot/internal/cast"
	"turnkeeper/bot/internal/standin"
)

func (s *site) get(url string) (status int, body string) {
	s.t.Helper()
	response, err := http.Get(url)
	s.must(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(data)
}

func TestDeadlinesAlonePlayAGameThatVerifies(t *testing.T) {
	// One spin takes a pawn half way round. The absent player loses their seat at the first deadline.
	s := newSite(t, standin.Options{}, `
clocks: {player_deadline: 1s, last_call: false, missed_deadlines: 1}
games: {rigged: {squares: 20, wheel: {skull: 1, +10: 59}}}
monitor: {listen: "127.0.0.1:0"}`)
	bot, at := s.run(), s.people.Table("table")
	s.must(at.TryBegin(t.Context(), "rigged", s.people.Person("ann"), s.people.Person("bob")))

	var last standin.Message
	var record cast.Record
	cast.Await(t, "the game's last message", func() bool {
		for _, last = range at.Said() {
			var err error
			if record, err = cast.RecordOn(last); err == nil {
				return true
			}
		}
		// A table pauses itself when everyone has missed a deadline.
		if bot.alive() && at.Record(0).Status == "paused" {
			at.Do(at.Host, "host resume")
		}
		return false
	})
	autopicks := len(slices.DeleteFunc(slices.Clone(record.Moves), func(m cast.Move) bool { return m.By != "dice" }))
	if record.Status != "finished" || autopicks == 0 {
		t.Errorf("the game is %s, with %d autopicks", record.Status, autopicks)
	}
	s.wantPicture(last)

	digest := fmt.Sprintf("%x", sha256.Sum256(record.JSON))
	if !strings.Contains(last.Content, digest) {
		t.Errorf("the last message lacks the digest %s: %s", digest, last.Content)
	}
	s.write("game.json", record.JSON)
	s.launch(nil, "verify", "game.json").want(0, digest, record.Commitment)

	_, metrics := s.get(bot.address() + "/metrics")
	for _, want := range []string{fmt.Sprint("autopicks_total ", autopicks), fmt.Sprint(`moves_total{by="dice"} `, autopicks), "tables 0"} {
		if !strings.Contains(metrics, "\nturnkeeper_"+want+"\n") {
			t.Errorf("the metrics lack %q:\n%s", want, metrics)
		}
	}
	bot.signal(syscall.SIGTERM).want(0, "stopped")
}

func (s *site) wantPicture(m standin.Message) {
	s.t.Helper()
	i := slices.IndexFunc(m.Attachments, func(a standin.Attachment) bool { return strings.HasSuffix(a.Name, ".png") })
	if i < 0 {
		s.t.Fatalf("there is no picture on %q", m.Content)
	}
	_, err := png.Decode(bytes.NewReader(m.Attachments[i].Data))
	s.must(err)
}

func TestEveryGameIsDrawn(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	bot := s.run()
	for _, game := range []string{"spheres", "rigged", "doomsday"} {
		at := s.people.Table(game)
		at.Begin(game, s.people.Person("ann"), s.people.Person("bob"))
		s.wantPicture(at.Do(at.Host, "game status"))
	}
	bot.signal(syscall.SIGINT).want(0)
}

func TestSIGTERMDoesNotWaitForDiscord(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	bot, at := s.run(), s.people.Table("table")
	send := standin.Request{Route: standin.CreateMessage}
	s.FailNext(1000, send, standin.Hang())
	at.Do(at.Host, "host open", "game:rigged")
	cast.Await(t, "a request to hang", func() bool { return s.Requests(send) > 0 })
	bot.signal(syscall.SIGTERM).want(0, "stopped")

	s.Heal()
	s.run()
	cast.Await(t, "the unsent message", func() bool { return len(at.Said()) == 1 })
}

func TestABadTokenIsNamed(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.token = "bad." + secret
	s.start("run").want(1, "does not accept the bot token.*Reset Token")
}

func TestASecondProcessIsTurnedAway(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.run()
	at, ann := s.people.Table("table"), s.people.Person("ann")
	at.Begin("rigged", ann, s.people.Person("bob"))
	second, eraser, doctor := s.start("run"), s.start("erase", ann), s.start("doctor")
	second.want(1, "another Turnkeeper is using it")
	eraser.want(1, "the bot is running.*nothing was erased")
	doctor.want(0, "^ok +data file: .* in use")
	if r := at.Play(1); len(r.Moves) == 0 || r.Seats[0].User != ann {
		t.Errorf("the first bot's game was disturbed: %s", r.JSON)
	}
}

func TestWithoutTheIntentItSaysSoAndPlays(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.SetMessageContent(false)
	bot, at := s.run(), s.people.Table("table")
	at.Begin("rigged", s.people.Person("ann"), s.people.Person("bob"))
	if len(at.Play(1).Moves) == 0 {
		t.Error("no move was played")
	}
	bot.signal(syscall.SIGTERM).want(0, "level=WARN.*Message Content Intent")
}

func TestHealthFollowsTheGateway(t *testing.T) {
	s := newSite(t, standin.Options{}, `monitor: {listen: "127.0.0.1:0", patience: 2s}`)
	health := s.run().address() + "/healthz"
	await := func(status int, words string) {
		cast.Await(t, "a health check that says "+words, func() bool {
			got, body := s.get(health)
			return got == status && strings.Contains(body, words)
		})
	}
	await(http.StatusOK, "ok")
	s.SetGatewayDown(true)
	await(http.StatusServiceUnavailable, "gateway")
	s.SetGatewayDown(false)
	await(http.StatusOK, "ok")
}

func TestTheSandboxServesItsPage(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	sandbox := s.launch(nil, "sandbox", "--listen", "127.0.0.1:0")
	if status, page := s.get(sandbox.address()); status != http.StatusOK || !strings.Contains(page, "<title>") {
		t.Errorf("the page is %d:\n%s", status, page)
	}
	sandbox.signal(syscall.SIGTERM).want(0)
}
