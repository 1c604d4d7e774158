package standin_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

const commands = `[
{"name":"game","description":"d","contexts":[0],"options":[{"type":1,"name":"move","description":"d","options":[
	{"type":3,"name":"move","description":"d","required":true,"autocomplete":true,"max_length":9},
	{"type":4,"name":"times","description":"d","min_value":1},
	{"type":5,"name":"repeat","description":"d"},
	{"type":6,"name":"who","description":"d"},
	{"type":7,"name":"where","description":"d","channel_types":[0]},
	{"type":8,"name":"role","description":"d"},
	{"type":3,"name":"side","description":"d","choices":[{"name":"Left","value":"l"}]}]}]},
{"name":"host","description":"d","default_member_permissions":"32"}]`

func (w *world) putCommands() string { return "PUT /applications/" + w.Bot().ID + "/commands" }

// withBot returns a world whose bot has its commands and a connection.
func withBot(t testing.TB, opts standin.Options) (*world, *conn) {
	w := newWorld(t, opts)
	w.expect("200", w.putCommands(), commands)
	return w, w.connect(guilds)
}

// routes are the requests that answer one interaction.
type routes struct{ callback, original, followUp string }

func (c *conn) interaction() (doc, routes) {
	f := c.next("INTERACTION_CREATE")
	hook := "/webhooks/" + f.at("d.application_id") + "/" + f.at("d.token")
	return f, routes{"POST /interactions/" + f.at("d.id") + "/" + f.at("d.token") + "/callback", "PATCH " + hook + "/messages/@original", "POST " + hook}
}

func (c *conn) host() (*standin.Interaction, routes) {
	in := must(c.w.Run(c.w.ann, c.w.channel, "host", nil))
	_, to := c.interaction()
	return in, to
}

const reply = `{"type":4,"data":{"content":"done"}}`

func TestBadCommands(t *testing.T) {
	w := newWorld(t, standin.Options{})
	with := func(options string) string { return `{"name":"a","description":"d","options":[` + options + `]}` }
	const text = `{"type":3,"name":"t#","description":"d"`
	for _, bad := range []string{
		`{"name":"Game","description":"d"}`,
		`{"name":"a b","description":"d"}`,
		`{"name":"a"}`,
		`{"name":"a","description":"` + chars(101) + `"}`,
		repeat(2, `{"name":"a","description":"d"}`),
		with(repeat(26, text+`}`)),
		with(repeat(1, text+`},{"type":3,"name":"b","description":"d","required":true}`)),
		with(repeat(1, text+`},{"type":1,"name":"b","description":"d"}`)),
		with(repeat(1, text+`,"autocomplete":true,"choices":[{"name":"n","value":"v"}]}`)),
		with(repeat(1, text+`,"choices":[{"name":"n","value":1}]}`)),
		with(`{"type":1,"name":"b","description":"d","options":[{"type":1,"name":"c","description":"d"}]}`),
		with(repeat(4, text+`,"choices":[`+repeat(25, `{"name":"`+chars(100)+`","value":"#"}`)+`]}`)),
	} {
		w.expect("400 50035", w.putCommands(), "["+bad+"]")
		w.violated(standin.Malformed)
	}
	id := w.expect("200", w.putCommands(), commands).at("0.id")
	w.expect("200", w.putCommands(), commands)
	equal(t, "id after an overwrite", w.Commands()[0].ID, id)
}

func TestRunTypesAndResolves(t *testing.T) {
	w, c := withBot(t, standin.Options{})
	role := w.AddRole(w.server, standin.Role{Name: "Hosts", Permissions: standin.ManageServer})
	w.SetMember(w.server, standin.Member{User: w.bob, Roles: []string{role}})
	w.SetBotPermissions(w.channel, standin.ViewChannel)
	c.drain("t")
	must(w.Run(w.bob, w.channel, "/Game  move", standin.Args{
		"move": "R1", "times": "2", "repeat": "True", "who": "<@" + w.ann + ">", "where": w.channel, "role": role, "side": "left",
	}))
	f, _ := c.interaction()
	for path, want := range map[string]string{
		"data.options.0.name":                           "move",
		"data.options.0.options.1.value":                "2",
		"data.options.0.options.2.value":                "true",
		"data.options.0.options.3.value":                w.ann,
		"data.options.0.options.6.value":                "l",
		"data.resolved.users." + w.ann + ".username":    "ann",
		"data.resolved.members." + w.ann + ".nick":      "Annie",
		"data.resolved.roles." + role + ".name":         "Hosts",
		"data.resolved.channels." + w.channel + ".name": "table",
		"member.roles.0":                                role,
		"member.permissions":                            fmt.Sprint(standin.Usual | standin.ManageServer),
		"app_permissions":                               "1024",
		"channel.name":                                  "table",
		"user":                                          "",
	} {
		equal(t, path, f.at("d."+path), want)
	}
}

func TestRunRefusesAsTheAppWould(t *testing.T) {
	w, _ := withBot(t, standin.Options{})
	archived := w.AddChannel(standin.Channel{Parent: w.channel, Archived: true})
	for _, c := range []struct {
		channel, command string
		args             standin.Args
		want             string
	}{
		{w.channel, "", nil, "no command"},
		{w.channel, "game", nil, "no command"},
		{w.channel, "game fly", nil, "no command"},
		{w.channel, "game move", nil, "required"},
		{w.channel, "game move", standin.Args{"mvoe": "R1"}, "no option"},
		{w.channel, "game move", standin.Args{"move": chars(10)}, "1 to 9 characters"},
		{w.channel, "game move", standin.Args{"move": "R1", "times": "0"}, "at least 1"},
		{w.channel, "game move", standin.Args{"move": "R1", "side": "up"}, "one of: Left"},
		{w.channel, "game move", standin.Args{"move": "R1", "where": archived}, "suitable channel"},
		{w.channel, "host", nil, "permission"},
		{archived, "game move", standin.Args{"move": "R1"}, "archived"},
		{w.DMChannel(w.bob), "game move", standin.Args{"move": "R1"}, "cannot be run here"},
	} {
		if _, err := w.Run(w.bob, c.channel, c.command, c.args); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("/%s %v: got %v, want %q", c.command, c.args, err, c.want)
		}
	}
	w.SetCommandsOpen(w.server, true)
	must(w.Run(w.bob, w.channel, "host", nil))
}

func TestDeferralFixesPrivacyAndNeverPings(t *testing.T) {
	w, c := withBot(t, standin.Options{})
	mention := `{"content":"<@` + w.ann + `>"}`
	in, to := c.host()
	w.Advance(24 * time.Hour)
	w.expect("204", to.callback, `{"type":5,"data":{"flags":64}}`)
	equal(t, "first response", must(in.Wait(w.ctx)).Message.Loading, true)
	w.expect("200", to.original, mention, []byte("png"))
	m := must(in.Reply(w.ctx))
	equal(t, "reply", []any{m.PrivateTo, m.Answers.Command, m.Loading, m.Edited, m.Pinged, len(m.Attachments)}, []any{w.ann, "host", false, false, standin.Pings{}, 1})
	w.expect("200", to.followUp, mention)
	equal(t, "a follow-up's ping", in.Messages()[1].Pinged.Users, []string{w.ann})
	equal(t, "seen by Ann and Bob", []int{len(w.Messages(w.ann, w.channel)), len(w.Messages(w.bob, w.channel))}, []int{2, 1})
	equal(t, "history", w.do("GET /channels/"+w.channel+"/messages", "").at("#"), "1")

	in, to = c.host()
	w.expect("204", to.callback, `{"type":5}`)
	w.expect("200", to.followUp, `{"content":"a secret","flags":64}`)
	equal(t, "a private follow-up to a public deferral", must(in.Reply(w.ctx)).PrivateTo, "")
}

func TestClicks(t *testing.T) {
	w, c := withBot(t, standin.Options{})
	id := w.say(row(button))
	in := must(w.Click(w.bob, w.channel, id, "forged"))
	f, to := c.interaction()
	equal(t, "click", []string{f.at("d.data.custom_id"), f.at("d.message.id")}, []string{"forged", id})
	w.expect("204", to.callback, `{"type":4,"data":{"content":"yours","flags":64}}`)
	private := must(in.Reply(w.ctx)).ID

	_, err := w.Click(w.ann, w.channel, private, "b")
	equal(t, "a click on another's private message fails", err != nil, true)
	in = must(w.Choose(w.bob, w.channel, private, "m", "a"))
	f, to = c.interaction()
	equal(t, "choice", []string{f.at("d.data.values.0"), f.at("d.message.flags")}, []string{"a", "64"})
	w.expect("204", to.callback, `{"type":7,"data":{"content":"chosen"}}`)
	equal(t, "update", must(in.Wait(w.ctx)).Message.Content, "chosen")

	must(w.Click(w.bob, w.channel, id, "b"))
	_, to = c.interaction()
	w.expect("204", to.callback, `{"type":6}`)
	w.expect("200", to.original, `{"content":"spent","components":[]}`)
	equal(t, "deferred update", []any{w.last().Content, len(w.last().Rows)}, []any{"spent", 0})
}

func TestAutocomplete(t *testing.T) {
	w, c := withBot(t, standin.Options{})
	in := must(w.Autocomplete(w.bob, w.channel, "game move", "move", nil))
	f, to := c.interaction()
	equal(t, "focused", f.at("d.data.options.0.options.0.focused"), "true")
	choices := func(n int) string {
		return `{"type":8,"data":{"choices":[` + repeat(n, `{"name":"R#","value":"r#"}`) + `]}}`
	}
	for _, bad := range []string{reply, choices(26), `{"type":8,"data":{}}`} {
		w.expect("400 50035", to.callback, bad)
		w.violated(standin.Malformed)
	}
	w.expect("204", to.callback, choices(1))
	equal(t, "choices", must(in.Wait(w.ctx)).Choices, []standin.Choice{{Name: "R0", Value: "r0"}})
}

func TestOneAnswerOfTheRightType(t *testing.T) {
	w, c := withBot(t, standin.Options{})
	_, to := c.host()
	w.expect("404 10015", to.followUp, hello)
	w.expect("400 50035", to.callback, `{"type":7,"data":{"content":"x"}}`)
	w.expect("204", to.callback, reply)
	w.expect("400 40060", to.callback, reply)
	w.violated(standin.Malformed, standin.Malformed, standin.SecondAnswer)

	_, to = c.host()
	w.FailNext(1, standin.Request{Route: standin.Callback, Channel: w.channel}, standin.ErrorAfterSuccess(502))
	w.expect("502", to.callback, reply)
	w.expect("400 40060", to.callback, reply)
	w.violated()
}

func TestLateAnswer(t *testing.T) {
	w, c := withBot(t, standin.Options{AnswerLimit: time.Millisecond})
	in, to := c.host()
	_, err := in.Reply(w.ctx)
	equal(t, "no answer", errors.Is(err, standin.ErrNoAnswer), true)
	w.expect("404 10062", to.callback, reply)
	w.violated(standin.LateAnswer)

	w.MisdeliverNext(1, "", standin.Hold)
	_, err = must(w.Run(w.ann, w.channel, "host", nil)).Wait(w.ctx)
	equal(t, "no answer to a held event", errors.Is(err, standin.ErrNoAnswer), true)
	w.Heal()
	_, to = c.interaction()
	w.expect("404 10062", to.callback, reply)
	w.violated()
}

func TestAPrivateAnswerComesBackAsADMDoes(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.expect("200", w.putCommands(), commands)
	c := w.connect(guilds | directMessages)
	_, to := c.host()
	w.expect("204", to.callback, `{"type":4,"data":{"content":"done","flags":64}}`)
	event := c.next("MESSAGE_CREATE")
	equal(t, "channel, server and member", []string{event.at("d.channel_id"), event.at("d.guild_id"), event.at("d.member")}, []string{w.channel, "", ""})
}
