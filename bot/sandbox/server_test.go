package sandbox

import (
	"strings"
	"testing"
)

func TestMembersTablesAndSeasonsFromTheCommandLine(t *testing.T) {
	s := start(t)
	for _, c := range []struct{ at, line, want string }{
		{"ann/lounge", "/host allow role:@Crew", "can open up to"},
		{"cleo/lounge", "/host open rigged", "for hosts"},
		{"ann/lounge", "/host allow everyone", "All members"},
		{"ann/lounge", "/host season Spring 2027", "Spring 2027"},
		{"bob/lounge", "/game stats game:rigged season:all time", "No Rigged! game"},
	} {
		s.send(c.at, c.line)
		if got := s.last(c.at).Content; !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
	s.send("cleo/lounge", "/host open rigged 2 days")
	if got := s.last("dev/lounge").Content; !strings.Contains(got, "48 hours") {
		t.Errorf("Cleo's table opens with %q", got)
	}
}
