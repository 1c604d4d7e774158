package discord

import (
	"strings"
	"testing"

	"turnkeeper/bot/internal/standin"
)

func TestFormOpensFromACommandOrAClickAndComesBackWhole(t *testing.T) {
	r := playing(t)
	opener := must(r.Run(r.ann, r.channel, "game move", nil))
	for _, typed := range []string{"a: \"€\"\n  b: <@1>\n", "", strings.Repeat("é", 4000)} {
		r.check(next[*Interaction](r).Ask(r.ctx, Form{ID: "id", Title: "Title", Label: "Label", Text: typed}))
		shown := must(opener.Wait(r.ctx)).Form
		equal(t, []any{shown.Title, shown.Fields[0].Label, shown.Fields[0].Input.Value}, []any{"Title", "Label", typed})

		sent := must(opener.Submit(typed))
		i := next[*Interaction](r)
		equal(t, []any{i.Kind, i.CustomID, i.Value, i.User.ID, i.Guild}, []any{Submitted, "id", typed, r.ann, r.server})
		r.check(i.Reply(r.ctx, Message{Text: "no", Rows: []Row{{Buttons: []Button{{ID: "again", Label: "Again"}}}}}))
		reply := must(sent.Reply(r.ctx))
		equal(t, reply.PrivateTo, r.ann)
		opener = must(r.Click(r.ann, r.channel, reply.ID, "again"))
	}
}

func TestStandInRefusesWhatDiscordWouldOfAForm(t *testing.T) {
	r := playing(t)
	opener := must(r.Run(r.ann, r.channel, "game move", nil))
	i := next[*Interaction](r)
	refused := func(i *Interaction, f Form, why string) {
		t.Helper()
		_, failure := r.client.rest.DoNow(r.ctx, i.responder.callback(response{asked, f.modal()}))
		found := false
		for _, v := range r.TakeViolations() {
			found = found || strings.Contains(v.String(), why)
		}
		if failure == nil || !found {
			t.Errorf("not refused for %q: %v", why, failure)
		}
	}
	x := func(n int) string { return strings.Repeat("é", n) }
	for why, f := range map[string]Form{
		"custom_id has length 101":   {ID: x(101), Title: "t", Label: "l"},
		"title has length 46":        {ID: "i", Title: x(46), Label: "l"},
		"label has length 0":         {ID: "i", Title: "t"},
		"label has length 46":        {ID: "i", Title: "t", Label: x(46)},
		"description has length 101": {ID: "i", Title: "t", Label: "l", Help: x(101)},
		"value has length 4001":      {ID: "i", Title: "t", Label: "l", Text: x(4001)},
	} {
		refused(i, f, why)
	}
	fullest := Form{ID: x(100), Title: x(45), Label: x(45), Help: x(100), Text: x(4000)}
	r.check(i.Ask(r.ctx, fullest))
	refused(i, fullest, string(standin.SecondAnswer))
	if _, err := opener.Submit(x(4001)); err == nil {
		t.Error("4001 characters were submitted")
	}
	must(opener.Submit("text"))
	refused(next[*Interaction](r), fullest, "cannot answer an interaction of type 5")
}
