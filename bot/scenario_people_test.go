package bot_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/bot/internal/standin"
)

// personVerbs are what people do.
var personVerbs = []verb{
	{`(\w+): (.*)`, func(s *scene, a []string) {
		id, err := s.Post(s.user(a[0]), s.channel, s.encode(a[1]))
		s.must(err)
		s.lastPost[a[0]] = id
	}},
	{`(\w+) edits: (.*)`, func(s *scene, a []string) {
		s.must(s.EditPost(s.user(a[0]), s.channel, s.lastPost[a[0]], s.encode(a[1])))
	}},
	{`(\w+) DMs the bot: (.*)`, func(s *scene, a []string) {
		_, err := s.Post(s.user(a[0]), s.DMChannel(s.user(a[0])), a[1])
		s.must(err)
	}},
	{`(\w+) deletes the post`, func(s *scene, a []string) { s.must(s.DeletePost(s.user(a[0]), s.channel, s.lastPost[a[0]])) }},
	{`(\w+)'s post is purged`, func(s *scene, a []string) { s.Purge(s.channel, s.PostUndecodable(s.channel), s.lastPost[a[0]]) }},
	{`(\w+)'s post gets a link preview`, func(s *scene, a []string) { s.AddPreview(s.channel, s.lastPost[a[0]]) }},
	{`a proxy reposts (\w+)'s post`, func(s *scene, a []string) {
		s.PostWebhook(s.channel, "The same, in another name.")
		s.must(s.DeletePost(s.user(a[0]), s.channel, s.lastPost[a[0]]))
	}},
	{`(\w+) replies to another bot: (.*)`, func(s *scene, a []string) {
		_, err := s.Reply(s.user(a[0]), s.channel, s.PostUndecodable(s.channel), a[1])
		s.must(err)
	}},
	{`(\w+) chats (\d+) times`, func(s *scene, a []string) {
		for range s.number(a[1]) {
			_, err := s.Post(s.user(a[0]), s.channel, "chatter")
			s.must(err)
		}
	}},
	{`(\w+) /(\w+ \w+) ?(.*)`, func(s *scene, a []string) { s.answer(s.Run(s.user(a[0]), s.channel, a[1], s.arguments(a[2]))) }},
	{`(\w+) types /(\w+ \w+) (\w+):(.*)`, func(s *scene, a []string) {
		s.answer(s.Autocomplete(s.user(a[0]), s.channel, a[1], a[2], standin.Args{a[2]: a[3]}))
	}},
	{`(\w+) clicks the kept button`, func(s *scene, a []string) { s.press(a[0], s.kept) }},
	{`(\w+) clicks (.+)`, func(s *scene, a []string) { s.press(a[0], s.findButton(a[0], a[1])) }},
	{`(\w+) submits: ?(.*)`, func(s *scene, a []string) { s.submit(a[0], strings.ReplaceAll(a[1], `\n`, "\n")) }},
	{`(\w+) submits the form`, func(s *scene, a []string) { s.submit(a[0], s.needForm().Fields[0].Input.Value) }},
	{`(\w+) forges (.+)`, func(s *scene, a []string) {
		public := s.botMessages("", s.channel)
		s.press(a[0], keptButton{message: public[len(public)-1].ID, id: a[1]})
	}},
	{`(\w+) keeps the button (.+)`, func(s *scene, a []string) { s.kept = s.findButton(a[0], a[1]) }},
	{`(\d+) people /(\w+ \w+) ?(.*)`, func(s *scene, a []string) {
		for i := range s.number(a[0]) {
			s.answer(s.Run(s.user("p"+strconv.Itoa(i+1)), s.channel, a[1], s.arguments(a[2])))
		}
	}},
	{`everyone plays to the end`, func(s *scene, _ []string) { s.playOut() }},
}

func (s *scene) number(text string) int {
	n, err := strconv.Atoi(text)
	s.must(err)
	return n
}

var optionName = regexp.MustCompile(`(?:^| )([a-z_]+):`)

// arguments reads "reason:gone fishing for:2h". An "options:" takes the rest of the line, since it is YAML.
func (s *scene) arguments(text string) standin.Args {
	text, yaml, hasYAML := strings.Cut(text, " options:")
	args, values := standin.Args{}, optionName.Split(text, -1)
	for i, name := range optionName.FindAllStringSubmatch(text, -1) {
		args[name[1]] = s.encode(s.stamp(values[i+1]))
	}
	if hasYAML {
		args["options"] = s.encode(yaml)
	}
	return args
}

var timeFromNow = regexp.MustCompile(`<t:\+(\w+)>`)

// stamp turns <t:+10h> into Discord's timestamp for that far from now.
func (s *scene) stamp(text string) string {
	return timeFromNow.ReplaceAllStringFunc(text, func(match string) string {
		return "<t:" + strconv.FormatInt(s.Now().Add(s.duration(timeFromNow.FindStringSubmatch(match)[1])).Unix(), 10) + ">"
	})
}

// answer waits for the bot's answer, which must be private if it says anything.
func (s *scene) answer(in *standin.Interaction, err error) {
	s.must(err)
	response, err := in.Wait(s.Context())
	s.must(err)
	s.Settle()
	s.reply, s.replies, s.choices = nil, in.Messages(), nil
	if response.Form != nil {
		s.form = openForm{response.Form, in}
	}
	for _, choice := range response.Choices {
		s.choices = append(s.choices, choice.Name)
	}
	for _, m := range in.Messages() {
		if s.reply = &m; m.PrivateTo == "" {
			s.fail("the answer is public")
		}
	}
}

// A keptButton is a button, or a menu's entry, as it once was on a message.
type keptButton struct{ message, id, value, label string }

func buttonsOf(m standin.Message) (buttons []keptButton) {
	for _, row := range m.Rows {
		for _, c := range row.Components {
			if c.Type == standin.Button {
				buttons = append(buttons, keptButton{m.ID, c.CustomID, "", c.Label})
			}
			for _, o := range c.Options {
				buttons = append(buttons, keptButton{m.ID, c.CustomID, o.Value, o.Label})
			}
		}
	}
	return buttons
}

// is reports whether a button has this label, or makes this move.
func (b keptButton) is(name string) bool {
	return b.label == name || b.value == name || b.value == "" && strings.HasSuffix(b.id, ":"+name)
}

// findButton looks from the newest message that a person can see.
func (s *scene) findButton(who, name string) keptButton {
	for _, m := range slices.Backward(s.botMessages(s.user(who), s.channel)) {
		buttons := buttonsOf(m)
		if i := slices.IndexFunc(buttons, func(b keptButton) bool { return b.is(name) }); i >= 0 {
			return buttons[i]
		}
	}
	s.fail("%s sees no such button", who)
	return keptButton{}
}

func (s *scene) press(who string, b keptButton) {
	if b.value != "" {
		s.answer(s.Choose(s.user(who), s.channel, b.message, b.id, b.value))
	} else {
		s.answer(s.Click(s.user(who), s.channel, b.message, b.id))
	}
}

// playOut has whoever is awaited make their first legal move, until the game is over.
func (s *scene) playOut() {
	number := s.record("").Number
	for range 500 {
		r := s.record("")
		if r.Number != number || len(r.Waiting) == 0 {
			return
		}
		user := r.Waiting[0].User
		s.answer(s.Autocomplete(user, s.channel, "game move", "move", standin.Args{}))
		s.answer(s.Run(user, s.channel, "game move", standin.Args{"move": s.choices[0]}))
	}
	s.fail("the game does not end")
}
