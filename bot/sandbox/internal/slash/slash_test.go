package slash

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"turnkeeper/bot/internal/standin"
)

func testReader() Reader {
	text := func(name string) standin.Option { return standin.Option{Name: name, Type: standin.StringOption} }
	suggested := func(name string) standin.Option {
		return standin.Option{Name: name, Type: standin.StringOption, Autocomplete: true}
	}
	typed := func(name string, t standin.OptionType) standin.Option { return standin.Option{Name: name, Type: t} }
	sub := func(name string, options ...standin.Option) standin.Option {
		return standin.Option{Name: name, Type: standin.Subcommand, Options: options}
	}
	move := suggested("move")
	move.Required = true
	show := suggested("show")
	show.Required = true
	game := standin.Option{Name: "game", Type: standin.StringOption, Required: true, Choices: []standin.Choice{
		{Name: "Chess (royal game)", Value: "chess"}, {Name: "Go!", Value: "go"},
	}}
	return NewReader([]standin.Command{
		{Name: "game", Options: []standin.Option{
			sub("move", move),
			sub("plan", suggested("move"), typed("repeat", standin.BooleanOption)),
			sub("settings", typed("dm", standin.BooleanOption), text("away")),
			sub("status"),
		}},
		{Name: "host", Options: []standin.Option{
			sub("open", game, text("deadline"), typed("big_board", standin.BooleanOption)),
			sub("air", show, text("deadline")),
			sub("start", typed("house", standin.IntegerOption), suggested("table")),
			sub("pause", text("reason"), text("for"), typed("all", standin.BooleanOption)),
			sub("replace", typed("player", standin.UserOption), typed("with", standin.UserOption)),
			sub("role", typed("role", standin.RoleOption)),
			sub("move", typed("to", standin.ChannelOption)),
		}},
	}, Names{
		{standin.UserOption, "1", "Ann"}, {standin.UserOption, "2", "Bob"},
		{standin.RoleOption, "3", "Crew"}, {standin.ChannelOption, "4", "a-thread"},
		{standin.RoleOption, "5", Everyone},
	}, suggest)
}

func TestParse(t *testing.T) {
	for line, want := range map[string]standin.Args{
		"/game status":                           {},
		"/game move R3":                          {"move": "R3"},
		" / GAME\u00a0Move  MOVE: open A C \r\n": {"move": "open A C"},
		"/game move move b3":                     {"move": "move b3"},
		"/game move pick @BOB":                   {"move": "pick <@2>"},
		"/game plan spin repeat":                 {"move": "spin", "repeat": "true"},
		"/game plan A C repeat:No":               {"move": "A C", "repeat": "false"},
		"/game settings DM":                      {"dm": "true"},
		"/game settings dm off":                  {"dm": "false"},
		"/game settings away 3 days dm:True":     {"away": "3 days", "dm": "True"},
		"/host open CHESS":                       {"game": "chess"},
		"/host open royal game 2 days":           {"game": "chess", "deadline": "2 days"},
		"/host open go! big_board":               {"game": "go", "big_board": "true"},
		"/host open 12h game:go":                 {"game": "go", "deadline": "12h"},
		"/host air mugs 3 days":                  {"show": "mugs", "deadline": "3 days"},
		"/host air mugs 2 12h":                   {"show": "mugs 2", "deadline": "12h"},
		"/host air no such show":                 {"show": "no such show"},
		"/host role @everyone":                   {"role": "5"},
		"/host start 2":                          {"house": "2"},
		"/host start house 2 #a-thread":          {"house": "2", "table": "<#4>"},
		"/host pause all":                        {"all": "true"},
		"/host pause that is all":                {"reason": "that is all"},
		"/host pause back at 10:30 for:2h":       {"reason": "back at 10:30", "for": "2h"},
		"/host pause reason:note: <b>é</b> for:": {"reason": "note: <b>é</b>", "for": ""},
		"/host replace @ann with BOB":            {"player": "1", "with": "2"},
		"/host role @crew":                       {"role": "3"},
		"/host move to:#A-Thread":                {"to": "4"},
	} {
		command, got, err := testReader().Parse(line)
		if words, _ := name(line); err != nil || command.Name != words || !maps.Equal(got, want) {
			t.Errorf("%q: got /%s %v, %v; want %v", line, command.Name, got, err, want)
		}
	}
}

func TestErrorsSayWhatToWrite(t *testing.T) {
	for line, want := range map[string]string{
		"/":                          "Type / and choose",
		"/dance":                     "Type / and choose",
		"/move R3":                   "Try /game move or /host move",
		"/game stat":                 "Try /game status",
		"/host status":               "Try /game status",
		"/game status now":           `no option is left for "now". Write it as /game status`,
		"/host start huose:2":        `there is no option "huose". Write it as /host start [house:…] [table:…]`,
		"/host start house":          `option "house" needs a value`,
		"/game move move:a move:b":   `"move" is given twice. Write it as /game move move:…`,
		"/host replace player:@Crew": "must be one of: @Ann, @Bob",
	} {
		if _, _, err := testReader().Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", line, err, want)
		}
	}
}

func suggest(_, option, typed string) (found []standin.Choice) {
	for _, value := range map[string][]string{"move": {"open A", "open A C", "spin"}, "table": {"4"}, "show": {"mugs", "mugs 2"}}[option] {
		if strings.HasPrefix(value, typed) {
			found = append(found, standin.Choice{Name: value, Value: value})
		}
	}
	return found
}

func TestComplete(t *testing.T) {
	for line, want := range map[string][]string{
		"/GAME S":                    {"/game settings ", "/game status "},
		"/mo":                        {"/game move ", "/host move "},
		"/game move":                 {"/game move "},
		"/game move ":                {"/game move open A ", "/game move open A C ", "/game move spin "},
		"/game move open A ":         {"/game move open A C "},
		"/game move move:s":          {"/game move move:spin "},
		"/game move spin ":           nil,
		"/game plan spin r":          {"/game plan spin repeat:"},
		"/game plan spin repeat:":    {"/game plan spin repeat:True ", "/game plan spin repeat:False "},
		"/host open roy":             {"/host open chess "},
		"/host open go ":             {"/host open go deadline:", "/host open go big_board:"},
		"/host air mugs ":            {"/host air mugs 2 ", "/host air mugs deadline:"},
		"/host start h":              {"/host start house:"},
		"/host start table:":         {"/host start table:#a-thread "},
		"/host replace @Ann @b":      {"/host replace @Ann @Bob "},
		"/host replace player:@Ann ": {"/host replace player:@Ann with:"},
		"well done, @b":              {"well done, @Bob "},
		"well done, b":               nil,
	} {
		var got []string
		for _, s := range testReader().Complete(line).Suggestions {
			got = append(got, s.Line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestNamesBecomeMentionsOutsideCode(t *testing.T) {
	const typed = "@Ann, ask @Crew in #a-thread. Not @everyone, @Bobby, me@Bob, \\@Bob, `@Bob` or ```\n#a-thread\n```"
	const sent = "<@1>, ask <@&3> in <#4>. Not @everyone, @Bobby, me@Bob, \\@Bob, `@Bob` or ```\n#a-thread\n```"
	names := testReader().names
	if got := names.Link(typed); got != sent {
		t.Errorf("sent as %q", got)
	}
	if got := names.Unlink(sent); got != typed {
		t.Errorf("edited as %q", got)
	}
}

// Whatever is typed, a command that is read has only options of its own.
func FuzzLines(f *testing.F) {
	for _, line := range []string{"/host open go! 2h big_board:on", "/game plan\u00a0spin repeat", "/host replace with @", "/game \xff:"} {
		f.Add(line)
	}
	r := testReader()
	f.Fuzz(func(t *testing.T, line string) {
		r.Complete(line)
		command, args, _ := r.Parse(line)
		for name := range args {
			if _, ok := command.option(name); !ok {
				t.Errorf("/%s was given %q", command.Name, name)
			}
		}
	})
}
