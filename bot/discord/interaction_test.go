package discord

import (
	"context"
	"strconv"
	"strings"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

// playing returns a connected rig that has the command /game move.
func playing(t *testing.T) *rig {
	r := newRig(t, standin.Options{}).connect()
	r.check(r.client.Register(r.ctx, []Command{{Name: "game", Help: "Play", Subcommands: []Subcommand{{
		Name: "move", Help: "Move",
		Options: []Option{
			{Name: "move", Help: "Which", Autocomplete: true, MaxLength: 100},
			{Name: "times", Help: "How often", Type: IntegerOption, Choices: []Choice{{"twice", "2"}}},
			{Name: "bid", Help: "How much", Type: IntegerOption, Autocomplete: true},
			{Name: "repeat", Help: "Again", Type: BooleanOption},
			{Name: "who", Help: "Who", Type: UserOption},
			{Name: "role", Help: "Role", Type: RoleOption},
			{Name: "table", Help: "Where", Type: ChannelOption},
		},
	}}}}))
	return r
}

func TestCommandArrivesAsTextAndIsAnsweredInPrivate(t *testing.T) {
	r := playing(t)
	role := r.AddRole(r.server, standin.Role{Name: "hosts", Permissions: standin.ManageServer})
	r.SetMember(r.server, standin.Member{User: r.ann, Nick: "Annie", Roles: []string{role}})
	args := map[string]string{"move": `"R1" \`, "times": "2", "bid": "-12345678901", "repeat": "false", "who": r.ann, "role": role, "table": r.channel}
	r.MisdeliverNext(1, "INTERACTION_CREATE", standin.Repeat)
	used := must(r.Run(r.ann, r.channel, "game move", args))
	i := next[*Interaction](r)
	r.check(i.Reply(r.ctx, board("@everyone <@"+r.ann+">")))

	ann := User{ID: r.ann, Name: "Annie"}
	got := *i
	got.responder = nil
	equal(t, got, Interaction{
		ID: idOf(used.ID), Guild: r.server, Channel: r.channel, ChannelName: "table", User: ann, Roles: []string{role}, Manager: true,
		Command: "game move", Options: args, Users: map[string]User{r.ann: ann}, Channels: map[string]string{r.channel: "table"},
		Places: map[string]Place{r.channel: {}},
	})
	reply := must(used.Reply(r.ctx))
	equal(t, []any{reply.PrivateTo, reply.Pinged, reply.Attachments[0].Alt}, []any{r.ann, standin.Pings{}, "The board"})
	equal(t, r.drain(), nil)

	must(r.Choose(r.ann, r.channel, reply.ID, "menu", "r"))
	i = next[*Interaction](r)
	equal(t, []any{i.Kind, i.CustomID, i.Value, i.OnPrivate}, []any{Clicked, "menu", "r", true})
	r.check(i.Update(r.ctx, Message{Text: "done"}))
	equal(t, []any{r.last().Content, len(r.last().Rows), len(r.last().Attachments)}, []any{"done", 0, 0})
}

func TestMissingPermissionsAreNamed(t *testing.T) {
	r := playing(t)
	thread := r.AddChannel(standin.Channel{Parent: r.channel, Name: "side", Kind: standin.Thread})
	for _, test := range []struct {
		channel          string
		has              standin.Permissions
		missing, lacking string
	}{
		{r.channel, standin.ViewChannel | standin.SendMessages, "", "Attach Files, Read Message History"},
		{r.channel, 0, "View Channel, Send Messages", "Attach Files, Read Message History"},
		{thread, standin.Usual &^ standin.SendMessagesInThreads &^ standin.AttachFiles, "Send Messages in Threads", "Attach Files"},
		{thread, standin.Usual &^ standin.SendMessages, "", ""},
		{r.channel, standin.Administrator, "", ""},
	} {
		r.SetBotPermissions(r.channel, test.has)
		must(r.Run(r.ann, test.channel, "game move", nil))
		i := next[*Interaction](r)
		equal(t, []any{strings.Join(i.Missing, ", "), strings.Join(i.Lacking, ", "), i.Manager}, []any{test.missing, test.lacking, false})
	}
}

func TestSuggestions(t *testing.T) {
	r := playing(t)
	var many []Choice
	for n := range 30 {
		many = append(many, Choice{Label: "Bid", Value: strconv.Itoa(n)})
	}
	for _, option := range []string{"move", "bid"} {
		for _, choices := range [][]Choice{nil, many} {
			typed := must(r.Autocomplete(r.ann, r.channel, "game move", option, standin.Args{option: "1"}))
			i := next[*Interaction](r)
			equal(t, []any{i.Kind, i.Focused, i.Options[option]}, []any{Typing, option, "1"})
			r.check(i.Suggest(r.ctx, choices))
			equal(t, len(must(typed.Wait(r.ctx)).Choices), min(len(choices), 25))
		}
	}
}

func TestSlowAnswersStillArrive(t *testing.T) {
	t.Parallel()
	r := playing(t)
	must(r.client.Send(r.ctx, r.channel, board("old")))
	clicked := must(r.Click(r.ann, r.channel, r.last().ID, "go"))
	used := must(r.Run(r.ann, r.channel, "game move", nil))
	click, command := next[*Interaction](r), next[*Interaction](r)
	equal(t, must(clicked.Wait(r.ctx)).Type, standin.DeferredUpdate)
	equal(t, must(used.Wait(r.ctx)).Type, standin.DeferredReply)

	r.check(command.Reply(r.ctx, board("reply")))
	r.check(click.Update(r.ctx, board("new")))
	r.check(click.Reply(r.ctx, board("aside")))
	var got []any
	for _, m := range r.Messages(r.ann, r.channel) {
		got = append(got, m.Content, m.PrivateTo, len(m.Attachments))
	}
	equal(t, got, []any{"new", "", 1, "reply", r.ann, 1, "aside", r.ann, 1})
}

func TestFirstResponseSurvivesFaults(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"502": standin.ServerError(502), "500 after success": standin.ErrorAfterSuccess(500), "cut": standin.Cut(),
		"lost reply": standin.LostReply(), "429": standin.RateLimited(30 * time.Millisecond),
	} {
		for kind, m := range map[string]Message{"text": {Text: "new"}, "upload": board("new")} {
			t.Run(name+" on "+kind, func(t *testing.T) {
				t.Parallel()
				r := playing(t)
				must(r.client.Send(r.ctx, r.channel, board("old")))
				public := r.last().ID
				for _, answer := range []func(*Interaction, context.Context, Message) error{(*Interaction).Reply, (*Interaction).Update} {
					r.FailNext(1, standin.Request{Route: standin.Callback}, fault)
					must(r.Click(r.ann, r.channel, public, "go"))
					r.check(answer(next[*Interaction](r), r.ctx, m))
				}
				var got []any
				for _, m := range r.Messages(r.ann, r.channel) {
					got = append(got, m.Content, m.PrivateTo, len(m.Attachments))
				}
				equal(t, got, []any{"new", "", len(m.Files), "new", r.ann, len(m.Files)})
			})
		}
	}
}
