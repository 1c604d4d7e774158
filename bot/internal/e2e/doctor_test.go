//go:build unix

package e2e_test

import (
	"bytes"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"turnkeeper/bot/internal/standin"
)

const invite = `^https://discord\.com/oauth2/authorize\?client_id=\d+&.*permissions=\d+$`

func TestDoctorChangesNothing(t *testing.T) {
	s := newSite(t, standin.Options{}, "")
	s.start("doctor").want(0, "^ok +config", "^ok +token", "^ok +intent", "^ok +data file", "^ok +backups", invite)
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
