package bot_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"turnkeeper/bot/internal/standin"
	"turnkeeper/games/table"
)

// expectVerbs check what came of the last action.
var expectVerbs = []verb{
	{`expect nothing`, func(s *scene, _ []string) { s.want("new messages", len(s.news()), 0) }},
	{`expect (\d+) messages?`, func(s *scene, a []string) { s.want("new messages", len(s.news()), a[0]) }},
	{`expect no ping`, func(s *scene, _ []string) { s.want("pings", s.pings(), "") }},
	{`expect (a|no) push(?: by DM to (\w+))?`, func(s *scene, a []string) {
		sent := s.news()
		if a[1] != "" {
			sent = s.botMessages(s.user(a[1]), s.DMChannel(s.user(a[1])))
		}
		s.want("any message", len(sent) > 0, true)
		s.want("a push", !sent[len(sent)-1].Silent, a[0] == "a")
	}},
	{`expect ping (.+)`, func(s *scene, a []string) { s.want("pings", s.pings(), a[0]) }},
	{`expect( no)?: (.+)`, func(s *scene, a []string) { s.contains(s.show(s.news()...), a[0], a[1]) }},
	{`expect( no)? reply: (.+)`, func(s *scene, a []string) {
		if s.reply == nil {
			s.fail("there was no private reply")
		}
		s.contains(s.show(*s.reply), a[0], a[1])
	}},
	{`expect( no)? answer: (.+)`, func(s *scene, a []string) { s.contains(s.show(s.replies...), a[0], a[1]) }}, // over all its messages
	{`expect( no)? in #(\w+): (.+)`, func(s *scene, a []string) { s.contains(s.show(s.botMessages("", s.channelNamed(a[1]))...), a[0], a[2]) }},
	{`expect (\d+) DMs? to (\w+)(?:: (.+))?`, func(s *scene, a []string) {
		sent := s.botMessages(s.user(a[1]), s.DMChannel(s.user(a[1])))
		s.want("DMs", len(sent), a[0])
		s.contains(s.show(sent...), "", a[2])
	}},
	{`expect no DM to (\w+): (.+)`, func(s *scene, a []string) {
		s.contains(s.show(s.botMessages(s.user(a[0]), s.DMChannel(s.user(a[0])))...), " no", a[1])
	}},
	{`expect( no)? form: (.+)`, func(s *scene, a []string) { s.contains(s.showForm(), a[0], a[1]) }},
	{`expect suggestions: ?(.*)`, func(s *scene, a []string) { s.want("suggestions", strings.Join(s.choices, ", "), a[0]) }},
	{`expect buttons on (\d+) messages?`, func(s *scene, a []string) {
		live := slices.DeleteFunc(s.botMessages("", s.channel), func(m standin.Message) bool { return len(m.Rows) == 0 })
		s.want("messages with buttons", len(live), a[0])
	}},
	{`expect (\d+) (history request|send|edit)s?`, func(s *scene, a []string) {
		route := countedRoutes[a[1]]
		s.want(a[1]+"s", s.Requests(standin.Request{Route: route})-s.counted[route], a[0])
	}},

	{`expect status (\w+)(?: in game (\d+))?`, func(s *scene, a []string) { s.want("status", s.record(a[1]).Status, a[0]) }},
	{`expect (\w+) has (.+)`, func(s *scene, a []string) {
		waiting := s.record("").Waiting
		s.want("people awaited", len(waiting), 1)
		s.want("awaited", s.render("<@"+waiting[0].User+">"), "@"+a[0])
		s.want("time left", waiting[0].Deadline.Sub(s.Now()).Round(time.Minute), s.duration(a[1]))
	}},
	{`expect (\d+) moves?`, func(s *scene, a []string) { s.want("moves", len(s.record("").Moves), a[0]) }},
	{`expect( no)? move: (.+)`, func(s *scene, a []string) {
		var moves strings.Builder
		for _, m := range s.record("").Moves {
			fmt.Fprintf(&moves, "%s by %s for <@%s>\n", m.Move, m.By, m.User)
		}
		s.contains(s.render(moves.String()), a[0], a[1])
	}},
	{`expect( no)? record: (.+)`, func(s *scene, a []string) {
		s.contains(s.render(strings.Join(strings.Fields(string(s.record("").raw)), " ")), a[0], a[1])
	}},
	{`expect( no)? transcript: (.+)`, func(s *scene, a []string) { s.contains(s.record("").transcript, a[0], a[1]) }},
	{`expect the record to verify`, func(s *scene, _ []string) {
		for _, m := range s.news() {
			if data := attached(m, "game.json"); data != nil {
				verdict, err := table.Verify(data, s.Options.Games)
				s.must(err)
				s.contains(m.Content, "", verdict.Digest)
				return
			}
		}
		s.fail("no new message carries game.json")
	}},
}

var countedRoutes = map[string]standin.Route{"history request": standin.ListMessages, "send": standin.CreateMessage, "edit": standin.EditMessage}

func (s *scene) want(what string, got, want any) {
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.fail("%s: got %v, want %v", what, got, want)
	}
}

// contains checks for a pattern, in which … stands for any text within a line.
func (s *scene) contains(text, not, pattern string) {
	pattern = strings.NewReplacer("…", ".*", `\\n`, "\n").Replace(regexp.QuoteMeta(pattern))
	found := regexp.MustCompile(pattern).MatchString(text)
	if found != (not == "") {
		s.fail("in:\n%s", text)
	}
}

func (s *scene) botMessages(viewer, channel string) []standin.Message {
	return slices.DeleteFunc(s.Messages(viewer, channel), func(m standin.Message) bool { return m.Author.ID != s.Discord.Bot().ID })
}

func (s *scene) markNews() {
	s.reply, s.choices, s.counted = nil, nil, map[standin.Route]int{}
	for _, route := range countedRoutes {
		s.counted[route] = s.Requests(standin.Request{Route: route})
	}
	for _, m := range s.news() {
		s.since = m.ID
	}
}

// news is what the bot has said in public since the last action began.
func (s *scene) news() (news []standin.Message) {
	for name, id := range s.ids {
		if name[0] == '#' {
			news = append(news, s.botMessages("", id)...)
		}
	}
	// Snowflakes of these years all have the same number of digits.
	slices.SortFunc(news, func(a, b standin.Message) int { return strings.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(news, func(m standin.Message) bool { return m.ID <= s.since })
}

func (s *scene) pings() string {
	var names []string
	for _, m := range s.news() {
		for _, user := range m.Pinged.Users {
			names = append(names, s.render("<@" + user + ">")[1:])
		}
		if m.Pinged.Everyone || len(m.Pinged.Roles) > 0 {
			names = append(names, "everyone")
		}
	}
	return strings.Join(names, ", ")
}

var timestamp = regexp.MustCompile(`(?:<t:\d+:f> \()?<t:(\d+):[fR]>\)?`)

// render shows mentions by name, and times by how far off they are, as in [24h].
func (s *scene) render(text string) string {
	for name, id := range s.ids {
		text = strings.NewReplacer("<@"+id+">", name, "<#"+id+">", name, "<@&"+id+">", name, `"`+id+`"`, name).Replace(text)
	}
	return timestamp.ReplaceAllStringFunc(text, func(match string) string {
		seconds, _ := strconv.ParseInt(timestamp.FindStringSubmatch(match)[1], 10, 64)
		away := time.Unix(seconds, 0).Sub(s.Now()).Round(time.Minute).String()
		return "[" + strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(away) + "]"
	})
}

// show lays out messages as a person would see them.
func (s *scene) show(messages ...standin.Message) string {
	var b strings.Builder
	for _, m := range messages {
		b.WriteString(m.Content + "\n")
		for _, embed := range m.Embeds {
			b.WriteString(embed.Description + "\n")
		}
		for _, file := range m.Attachments {
			b.WriteString("📎" + file.Name + " ")
		}
		for _, button := range buttonsOf(m) {
			b.WriteString("[" + button.label + "]")
		}
		b.WriteString("\n────\n")
	}
	return s.render(b.String())
}

func (s *scene) describeNews() string {
	text := "── in public, pinging " + strconv.Quote(s.pings()) + "\n" + s.show(s.news()...)
	if s.reply != nil {
		text += "── in private\n" + s.show(*s.reply)
	}
	return text
}

type record struct {
	Number  int
	Status  string
	Waiting []struct {
		User     string
		Deadline time.Time
	}
	Moves []struct{ User, By, Move string }

	raw        []byte
	transcript string
}

// record asks for a game's record, as an onlooker would.
func (s *scene) record(number string) (r record) {
	in, err := s.Run(s.user("onlooker"), s.channel, "game log", standin.Args{"number": number})
	s.must(err)
	m, err := in.Reply(s.Context())
	s.must(err)
	r.raw, r.transcript = attached(m, "game.json"), string(attached(m, "transcript.txt"))
	if json.Unmarshal(r.raw, &r) != nil {
		s.fail("no record: %s", m.Content)
	}
	return r
}

func attached(m standin.Message, name string) []byte {
	if i := slices.IndexFunc(m.Attachments, func(a standin.Attachment) bool { return a.Name == name }); i >= 0 {
		return m.Attachments[i].Data
	}
	return nil
}

var userMention = regexp.MustCompile(`<@(\d+)>`)

// checkMentions fails on a mention that does not ping, which Discord often shows as a number.
func (s *scene) checkMentions() {
	messages := s.botMessages("", s.channel)
	if s.reply != nil {
		messages = append(messages, *s.reply)
	}
	for _, m := range messages {
		for _, mention := range userMention.FindAllStringSubmatch(m.Content, -1) {
			present := slices.ContainsFunc(s.Members(s.server), func(m standin.Member) bool { return m.User == mention[1] })
			if present && !slices.Contains(m.Pinged.Users, mention[1]) {
				s.fail("this mentions someone without a ping:\n%s", s.show(m))
			}
		}
	}
}
