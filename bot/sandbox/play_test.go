package sandbox

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEachGameOpensOnTheVisitorsMove(t *testing.T) {
	s := start(t)
	if sc := s.view("nobody/nowhere").Scene; sc.Me.Key != "ann" || sc.Room.Key != "spheres" {
		t.Errorf("a first visit is as %s in %s", sc.Me.Key, sc.Room.Key)
	}
	for _, game := range testOptions(t).Games {
		room := game.Info().Name
		s.expectTurn(room, "Ann")
		if m := s.last("ann/" + room); m.PrivateTo != "" || len(m.Rows) == 0 || len(m.Files) != 1 || m.Files[0].Height == 0 || m.Files[0].Alt == "" {
			t.Errorf("#%s ends on %+v, not on a prod with buttons and a picture", room, m)
		}
	}
}

func TestTheHintsTourOfAShow(t *testing.T) {
	s := start(t)
	began := s.view("ann/spheres")
	s.send("ann/spheres", "What a week I have had.\n\n**R1**")
	s.expectTurn("spheres", "Bob")
	pings := s.view("ann/spheres").Scene.Pings
	for key, want := range map[string]int{"bob/spheres": 1, "bob/" + dmKey: 1, "ann/spheres": 0, "cleo/spheres": 0} {
		if got := pings[key] - began.Scene.Pings[key]; got != want {
			t.Errorf("%s has %d new pings, want %d", key, got, want)
		}
	}

	s.do("ann/spheres", "wind", input{Hours: 24})
	if got := s.movers("spheres"); !slices.Equal(got, []string{"player", "dice"}) {
		t.Errorf("the moves were by %q", got)
	}
	s.do("ann/spheres", "wind", input{})
	s.expectTurn("spheres", "Cleo")
	if passed := s.view("ann/spheres").Now.Sub(began.Now).Round(time.Second); passed != 5*day {
		t.Errorf("%v passed until the shelf", passed)
	}
}

func TestOpeningOnesOwnTable(t *testing.T) {
	s := start(t)
	for _, room := range []string{"lounge", "a-thread", "a-forum-post"} {
		s.send("ann/"+room, "/HOST open Rigged! 2 days", "/game join red", "/host start 1", "/host replace @ann with dev")
		s.expectTurn(room, "Dev")
		s.send("dev/"+room, "/host pause")
		if s.view("ann/" + room).Scene.Held {
			t.Errorf("Dev, who is no host, paused #%s", room)
		}
	}
	s.send("ann/lounge", "/host role @crew")
	s.send("dev/lounge", "/host pause table:#a-thread")
	if !s.view("ann/a-thread").Scene.Held {
		t.Error("Dev, in the host role, could not pause the thread")
	}
}

func TestPrivateRepliesAndTheirFiles(t *testing.T) {
	s := start(t)
	s.send("ann/doomsday", "/game log")
	reply := s.last("ann/doomsday")
	if s.last("bob/doomsday").ID == reply.ID || len(reply.Files) == 0 {
		t.Fatalf("Bob sees %+v, or it has no file", reply)
	}
	for _, f := range reply.Files {
		got := s.fetch(http.MethodGet, f.URL, "")
		if len(got.body) != f.Size || got.header.Get("Content-Type") != "application/octet-stream" ||
			got.header.Get("Content-Disposition") != "attachment; filename="+f.Name {
			t.Errorf("%s: %d bytes, %v", f.Name, len(got.body), got.header)
		}
		if got := s.fetch(http.MethodGet, strings.Replace(f.URL, "as=ann", "as=bob", 1), ""); got.status != http.StatusNotFound {
			t.Errorf("%s, asked for as Bob: status %d", f.Name, got.status)
		}
	}
	s.do("ann/doomsday", "remove", input{Message: reply.ID})
	if s.last("ann/doomsday").ID == reply.ID {
		t.Error("the dismissed reply is still there")
	}
}

func TestWhoIsPinged(t *testing.T) {
	s := start(t)
	for text, want := range map[string][]string{
		"hello @bob":      {"Bob"},
		"hello `@bob`":    nil,
		"hello @Crew":     {"Dev"},
		"hello @everyone": {"Bob", "Cleo", "Dev"},
	} {
		s.send("ann/lounge", text)
		var got []string
		for _, id := range s.last("ann/lounge").Notified {
			got = append(got, s.view("ann/lounge").Scene.Names[id])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q pinged %q, want %q", text, got, want)
		}
	}
}

func TestAViewIsSentOnlyWhenItHasChanged(t *testing.T) {
	s := start(t)
	since := "&since=" + s.view("ann/lounge").Version
	if s.view("ann/lounge"+since).Scene != nil {
		t.Error("an unchanged scene was sent again")
	}
	if s.view("bob/lounge"+since).Scene == nil {
		t.Error("Bob was left with Ann's scene")
	}
	s.send("bob/lounge", "hello")
	if s.view("ann/lounge"+since).Scene == nil {
		t.Error("a changed scene was not sent")
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	s := start(t)
	s.do("ann/lounge", "wind", input{Hours: 7 * 24})
	for _, c := range []struct{ at, action, text, want string }{
		{"ann/lounge", "send", "/game move", "Write it as /game move move:"},
		{"ann/lounge", "send", "/game rules game:chess", "must be one of: Spheres"},
		{"ann/lounge", "send", strings.Repeat("a", 4001), "1 to 4000 characters"},
		{"ann/" + dmKey, "send", "/game status", "Choose a channel"},
		{"ann/a-thread", "send", "/game help", "Post any message to reopen it"},
		{"ann/a-thread", "wind", "", "no deadline is running here"},
	} {
		if got := s.try(c.at, c.action, input{Text: c.text}); !strings.Contains(got, c.want) {
			t.Errorf("%s %s %.20q: got %q, want %q", c.at, c.action, c.text, got, c.want)
		}
	}
	s.send("ann/a-thread", "Wake up!", "/game help")
}

func TestTheClockWindsToAPencilledMove(t *testing.T) {
	s := start(t)
	s.send("ann/spheres", "After a long week it has to be **R1** and a strong cup of tea")
	began := s.view("ann/spheres").Now
	s.do("ann/spheres", "wind", input{})
	s.expectTurn("spheres", "Bob")
	if passed := s.view("ann/spheres").Now.Sub(began).Round(time.Minute); passed != 5*time.Minute {
		t.Errorf("the clock was wound by %v", passed)
	}
}
