//go:build unix

package e2e_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"

	"turnkeeper/bot/internal/standin"
)

const invite = `^https://discord\.com/oauth2/authorize\?client_id=\d+&.*permissions=\d+$`

func TestDoctorChangesNothing(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.start("doctor").want(0, "^ok +config", "^ok +token", "^ok +intent", "^ok +gateway", "^ok +data file", "^ok +backups", invite)
	files, err := os.ReadDir(s.folder)
	if s.must(err); len(files) != 1 || s.Commands() != nil || s.Logins().Identifies != 0 {
		t.Errorf("it left the files %v, the commands %v and %+v", files, s.Commands(), s.Logins())
	}
}

func TestDoctorWarnsOfAMissingIntent(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.SetMessageContent(false)
	s.start("doctor").want(0, "^warn +intent: .*Message Content Intent", invite)
}

func TestDoctorGoesOnAfterAFailure(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.write("turnkeeper.db", []byte("a shopping list"))
	s.start("doctor").want(1, "^FAIL +data file: .*not a Turnkeeper data file", "^ok +backups", invite)
	s.token = "bad." + secret
	s.start("doctor").want(1, "^FAIL +token: .*Reset Token", "^skip +intent", "^FAIL +data file")
	s.token = "cut in two " + secret
	s.start("doctor").want(1, "^FAIL +token: .*a space")
}

func TestDoctorDoesNotBlameTheTokenForAnOutage(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.SetRESTDown(true)
	s.start("doctor").want(1, "^FAIL +token: it could not be checked.*api_url", "^ok +data file")
}

func TestDoctorDoesNotBlameTheTokenForTheEdge(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.FailNext(1, standin.Request{}, standin.EdgePage(http.StatusUnauthorized))
	s.start("doctor", "--channel", "1").want(1, "^FAIL +token: it could not be checked", "^skip +gateway", "^skip +channel")
}

func TestDoctorFindsAGatewayThatDoesNotOpen(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.SetGatewayDown(true)
	s.start("doctor").want(1, "^ok +token", "^FAIL +gateway: .*WebSockets", "^ok +data file")
}

func TestDoctorTriesAChannel(t *testing.T) {
	type fault struct {
		times int
		route standin.Route
		fault standin.Fault
	}
	for name, test := range map[string]struct {
		kind         standin.ChannelKind
		without      standin.Permissions
		fault        fault
		status, left int
		want         []string
	}{
		"all is well":      {want: []string{"^ok +post", "^ok +picture", "^ok +edit", "^ok +history", "^ok +delete"}},
		"out of view":      {without: standin.ViewChannel, status: 1, want: []string{"^FAIL +post: .*View Channel", "^skip +edit"}},
		"no pictures":      {without: standin.AttachFiles, status: 1, want: []string{"^ok +post", "^FAIL +picture: .*Attach Files", "^ok +history"}},
		"no history":       {without: standin.ReadMessageHistory, status: 1, want: []string{"^FAIL +history: .*Read Message History"}},
		"voice chat":       {kind: standin.Voice, without: standin.Connect, status: 1, want: []string{"^FAIL +history: .*Connect"}},
		"a forum":          {kind: standin.Forum, status: 1, want: []string{"^FAIL +post: .*not a forum"}},
		"a lost receipt":   {fault: fault{1, standin.CreateMessage, standin.LostReply()}, want: []string{"^ok +post"}},
		"a lost deletion":  {fault: fault{1, standin.DeleteMessage, standin.LostReply()}, want: []string{"^ok +delete"}},
		"the edge, midway": {fault: fault{1, standin.EditMessage, standin.EdgeBlocked()}, status: 1, want: []string{"^FAIL +edit: .*the network"}},
		"no deletion":      {fault: fault{9, standin.DeleteMessage, standin.Cut()}, status: 1, left: 1, want: []string{"^FAIL +delete: .*by hand"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, standin.Options{}, "")
			server := s.AddServer(standin.Server{Name: "Trials"})
			channel := s.AddChannel(standin.Channel{Server: server, Name: "trial", Kind: test.kind})
			s.SetBotPermissions(channel, standin.Usual&^test.without)
			s.FailNext(test.fault.times, standin.Request{Route: test.fault.route}, test.fault.fault)
			var atEdit atomic.Value
			s.OnRequest(func(r standin.Request) standin.Fault {
				if r.Route == standin.EditMessage {
					atEdit.Store(s.Messages("", channel))
				}
				return standin.Fault{}
			})

			s.start("doctor", "--channel", "<#"+channel+">").want(test.status, test.want...)
			if left := s.Messages("", channel); len(left) != test.left {
				t.Errorf("it left %+v", left)
			}
			if posted, _ := atEdit.Load().([]standin.Message); test.status == 0 && (len(posted) != 1 || len(posted[0].Rows) != 1 || len(posted[0].Attachments) != 1) {
				t.Errorf("it posted %+v, want one message with a button and a picture", posted)
			}
		})
	}
}

func TestEraseBetweenTwoRuns(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	bot, at, zed := s.run(), s.people.Table("table"), s.people.Person("zebedee")
	// The binary rolls real dice, and no roll can end a show in two moves.
	at.Begin("spheres", s.people.Person("bob"), zed)
	at.Play(2)
	bot.signal(syscall.SIGTERM).want(0)

	s.start("erase", " <@"+zed+"> ").want(0, "^Erased "+zed, "now left: 1$", "new digest", "^Backups .* keep")
	s.start("erase", zed).want(0, "holds nothing about")
	data, err := os.ReadFile(filepath.Join(s.folder, "turnkeeper.db"))
	if s.must(err); bytes.Contains(data, []byte(zed)) || bytes.Contains(data, []byte("zebedee")) {
		t.Error("the file still names him")
	}
	s.run()
	at.Finish()
}
