package simulation

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

func TestServerThatReturnsUnannouncedIsNotPurged(t *testing.T) {
	s := newStage(t, standin.Options{})
	s.Start()
	server := s.addServer()
	channel := s.startGame(server, "rigged")
	s.SetBotInServer(server, false)
	s.Settle()
	s.MisdeliverNext(1, "GUILD_CREATE", standin.Lose)
	s.SetBotInServer(server, true)
	_, err := s.Post(s.ann, channel, "Is anybody there?")
	s.Must(err)
	s.Settle()
	s.expectLeft(channel, day)

	s.Wait(s.Options.KeepRemoved + day)
	if r := s.record(channel); len(r.Moves) == 0 {
		t.Errorf("play did not go on: %+v", r)
	}
}

func TestRoleThatHidesChannelStopsItsClock(t *testing.T) {
	s := newStage(t, standin.Options{})
	s.Start()
	server := s.addServer()
	channel := s.startGame(server, "rigged")
	s.Wait(22 * time.Hour)
	s.SetBotPermissions(server, standin.Usual&^standin.ViewChannel)
	s.Wait(5 * time.Hour)
	s.SetBotPermissions(server, standin.Usual)
	s.Settle()
	s.expectLeft(channel, 2*time.Hour)
}

func TestIdleTableGetsBackWhatAnOutageTook(t *testing.T) {
	for name, set := range map[string]func(*stage, bool){
		"of the API":  func(s *stage, on bool) { s.SetRESTDown(on) },
		"of the disk": func(s *stage, on bool) { s.DiskFull.Store(on) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, standin.Options{})
			s.Start()
			channel := s.startGame(s.addServer(), "rigged")
			s.Wait(2 * time.Hour)
			set(s, true)
			s.Wait(5 * time.Hour) // and nothing falls due to show it
			set(s, false)
			s.Settle()
			s.expectLeft(channel, 22*time.Hour)
			if told := len(s.said(channel, "out of touch")); told != 1 {
				t.Errorf("the table was told %d times", told)
			}
		})
	}
}

func TestThrottledDMHoldsUpNoProd(t *testing.T) {
	s := newStage(t, standin.Options{})
	s.Start()
	channel := s.startGame(s.addServer(), "rigged")
	for _, user := range []string{s.ann, s.bob} {
		s.run(user, channel, "game settings", standin.Args{"dm": "true"})
	}
	s.FailNext(1, standin.Request{Route: standin.CreateDM}, standin.RateLimited(time.Hour))
	s.spin(channel)
	s.spin(channel)
	if asked := s.Requests(standin.Request{Route: standin.CreateDM}); asked != 1 {
		t.Errorf("there were %d requests for a DM", asked)
	}
	if pings := slices.DeleteFunc(s.said(channel, ""), func(m standin.Message) bool { return len(m.Pinged.Users) == 0 }); len(pings) != 3 {
		t.Errorf("%d of 3 prods are out", len(pings))
	}
}

func TestJumpIsToldOnceThoughTheReplyIsLost(t *testing.T) {
	s := newStage(t, standin.Options{})
	var skew atomic.Int64
	s.Options.Now = func() time.Time { return s.Now().Add(time.Duration(skew.Load())) }
	s.Start()
	channel := s.startGame(s.addServer(), "rigged")

	s.FailNext(1, standin.Request{Route: standin.CreateMessage}, standin.LostReply())
	skew.Store(int64(5 * time.Hour))
	s.Wait(time.Minute)
	if told := len(s.said(channel, "out of touch")); told != 1 {
		t.Errorf("the table was told %d times", told)
	}
}

func TestProdSentByWrongClockIsCorrected(t *testing.T) {
	s := newStage(t, standin.Options{})
	var skew atomic.Int64
	skew.Store(int64(5 * time.Hour))
	s.Options.Now = func() time.Time { return s.Now().Add(time.Duration(skew.Load())) }
	s.Start()
	channel := s.startGame(s.addServer(), "rigged")

	// The prod gets through, which the bot finds out only once its clock is right.
	s.FailNext(1, standin.Request{Route: standin.CreateMessage}, standin.LostReply())
	s.FailNext(1, standin.Request{Route: standin.ListMessages}, standin.ServerError(502))
	s.spin(channel)
	skew.Store(0)
	s.Wait(time.Second)
	if _, shown, _ := readProd(s.lastProd(channel)); !shown.Equal(s.Now().Add(day)) {
		t.Errorf("at %v, the deadline shown is %v", s.Now(), shown)
	}
}
