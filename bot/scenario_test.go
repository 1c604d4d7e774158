package bot_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
)

var showChannel = flag.Bool("show", false, "print what the bot says in each scenario")

// TestScenarios plays each script in testdata/scenarios through the stand-in,
// discordgo and the real store. testdata/scenarios/README.md lists the lines
// that a script may have.
func TestScenarios(t *testing.T) {
	paths, err := filepath.Glob("testdata/scenarios/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		// Each "== title" begins a scenario, which starts from the lines above the first.
		var prelude []scriptLine
		for i, part := range splitScript(path, string(text)) {
			if i == 0 {
				prelude = part.lines
				continue
			}
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txt")+"/"+part.title, func(t *testing.T) {
				t.Parallel()
				s := newScene(t)
				s.perform(prelude)
				s.perform(part.lines)
			})
		}
	}
}

type scriptLine struct{ place, text string }

type scriptPart struct {
	title string
	lines []scriptLine
}

func splitScript(path, text string) []scriptPart {
	parts := []scriptPart{{}}
	for n, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if title, ok := strings.CutPrefix(line, "== "); ok {
			parts = append(parts, scriptPart{title: title})
		} else if line != "" && !strings.HasPrefix(line, "#") {
			part := &parts[len(parts)-1]
			part.lines = append(part.lines, scriptLine{fmt.Sprintf("%s:%d", path, n+1), line})
		}
	}
	return parts
}

// A scene is one server, with a host and whoever else a script names.
type scene struct {
	*rig.Rig
	t     *testing.T
	place string // the line being performed

	server, channel string
	ids             map[string]string // people, channels and roles by name
	lastPost        map[string]string // by author
	backup          string            // the path of one
	skew            atomic.Int64      // how far the machine's clock is ahead of Discord's
	kept            keptButton
	form            openForm

	since   string            // messages after this id are news
	reply   *standin.Message  // the private answer to the last action
	replies []standin.Message // all the parts of that
	choices []string
	counted map[standin.Route]int // requests before the last action
}

func newScene(t *testing.T) *scene {
	s := &scene{Rig: rig.New(t, standin.Options{}), t: t, ids: map[string]string{}, lastPost: map[string]string{}}
	s.Options.Now = func() time.Time { return s.Now().Add(time.Duration(s.skew.Load())) }
	s.server = s.AddServer(standin.Server{Name: "Games"})
	s.channel = s.channelNamed("table")
	s.SetMember(s.server, standin.Member{User: s.user("host"), Permissions: standin.ManageServer})
	return s
}

// A verb is one form of line. Its pattern's groups are its arguments.
type verb struct {
	pattern string
	do      func(s *scene, args []string)
}

func (s *scene) perform(lines []scriptLine) {
	s.t.Helper()
	for _, line := range lines {
		s.place = line.place + ": " + line.text
		if *showChannel {
			s.t.Log(">>> " + line.text)
		}
		switch {
		case s.try(settingVerbs, line.text), s.try(expectVerbs, line.text):
		default:
			s.act(line.text)
		}
	}
}

func (s *scene) act(line string) {
	if s.Bot == nil {
		s.Start()
	}
	s.markNews()
	if !s.try(worldVerbs, line) && !s.try(machineVerbs, line) && !s.try(personVerbs, line) {
		s.fail("no such form of line")
	}
	s.Settle()
	s.checkMentions()
	if *showChannel {
		s.t.Log("\n" + s.describeNews())
	}
}

var patterns = func() map[string]*regexp.Regexp {
	compiled := map[string]*regexp.Regexp{}
	for _, verbs := range [][]verb{settingVerbs, expectVerbs, worldVerbs, machineVerbs, personVerbs} {
		for _, v := range verbs {
			compiled[v.pattern] = regexp.MustCompile("^(?:" + v.pattern + ")$")
		}
	}
	return compiled
}()

func (s *scene) try(verbs []verb, line string) bool {
	for _, v := range verbs {
		if args := patterns[v.pattern].FindStringSubmatch(line); args != nil {
			v.do(s, args[1:])
			return true
		}
	}
	return false
}

func (s *scene) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Fatalf("%s\n%s\n%s", s.place, fmt.Sprintf(format, args...), s.describeNews())
}

func (s *scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.fail("%v", err)
	}
}

func (s *scene) named(name string, create func() string) string {
	if s.ids[name] == "" {
		s.ids[name] = create()
	}
	return s.ids[name]
}

func (s *scene) user(name string) string {
	return s.named("@"+name, func() string {
		id := s.AddUser(standin.User{Username: name})
		s.SetMember(s.server, standin.Member{User: id})
		return id
	})
}

func (s *scene) channelNamed(name string) string {
	return s.named("#"+name, func() string { return s.AddChannel(standin.Channel{Server: s.server, Name: name}) })
}

func (s *scene) role(name string) string {
	return s.named("&"+name, func() string { return s.AddRole(s.server, standin.Role{Name: name, Mentionable: true}) })
}

var reference = regexp.MustCompile(`(^|[\s*:])([@#&])([a-z]\w*)`)

// encode turns @ann, #table and &role into mentions, as Discord's app does.
func (s *scene) encode(text string) string {
	return reference.ReplaceAllStringFunc(strings.ReplaceAll(text, `\n`, "\n"), func(match string) string {
		m := reference.FindStringSubmatch(match)
		switch {
		case m[2] == "&" && m[3] == "everyone":
			return m[1] + "<@&" + s.server + ">"
		case m[3] == "everyone":
			return match
		case m[2] == "@":
			return m[1] + "<@" + s.user(m[3]) + ">"
		case m[2] == "#":
			return m[1] + "<#" + s.channelNamed(m[3]) + ">"
		}
		return m[1] + "<@&" + s.role(m[3]) + ">"
	})
}
