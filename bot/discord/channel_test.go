package discord

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"turnkeeper/bot/internal/standin"
)

func board(text string) Message {
	return Message{
		Text:  text,
		Files: []File{{Name: "board.png", Alt: "The board", Data: []byte("picture")}},
		Rows: []Row{
			{Buttons: []Button{{ID: "go", Label: "Go", Style: Primary}, {ID: "stay", Label: "Stay"}}},
			{Menu: &Menu{ID: "menu", Choices: []Choice{{Label: "Red", Value: "r"}}}},
		},
	}
}

func TestWrongTokenIsNamed(t *testing.T) {
	r := newRig(t, standin.Options{})
	_, err := must(New(Config{Token: "wrong", APIURL: r.URL + "/api"})).Hello(r.ctx)
	if KindOf(err) != BadToken || !strings.Contains(err.Error(), "Reset Token") {
		t.Errorf("got %v", err)
	}
}

func TestSendThenEdit(t *testing.T) {
	r := newRig(t, standin.Options{})
	bob := r.AddUser(standin.User{Username: "bob"})
	r.SetMember(r.server, standin.Member{User: bob})
	m := board("@everyone <@" + bob + "> <@" + r.ann + ">")
	m.Ping, m.Embed = []string{r.ann, r.ann}, &Embed{Title: "Rules", Text: "Many"}
	m.ReplyTo = idOf(must(r.Post(bob, r.channel, "hi")))
	id := must(r.client.Send(r.ctx, r.channel, m))
	sent := r.last()
	equal(t, sent.Pinged, standin.Pings{Users: []string{r.ann}})
	equal(t, []any{idOf(sent.ID), idOf(sent.ReplyTo), sent.Attachments[0].Alt, len(sent.Rows)}, []any{id, m.ReplyTo, "The board", 2})

	r.check(r.client.Edit(r.ctx, r.channel, id, Message{Text: "spent"}))
	edited := r.last()
	equal(t, []any{edited.Content, len(edited.Rows), edited.Attachments, edited.Embeds}, []any{"spent", 0, sent.Attachments, sent.Embeds})
}

func TestReplyIsSentWhenItsTargetIsOutOfReach(t *testing.T) {
	r := newRig(t, standin.Options{})
	post := idOf(must(r.Post(r.ann, r.channel, "hi")))
	must(r.client.Send(r.ctx, r.channel, Message{Text: "gone", ReplyTo: post + 1}))
	r.SetBotPermissions(r.channel, standin.Usual&^standin.ReadMessageHistory)
	must(r.client.Send(r.ctx, r.channel, Message{Text: "unreadable", ReplyTo: post}))
	equal(t, len(r.Messages(r.ann, r.channel)), 3)
}

func TestEachFaultIsOneAttemptAndTheNonceMakesAnotherSafe(t *testing.T) {
	for name, test := range map[string]struct {
		fault standin.Fault
		want  Kind
	}{
		"502":               {standin.ServerError(502), Unsure},
		"500 after success": {standin.ErrorAfterSuccess(500), Unsure},
		"cut":               {standin.Cut(), Unsure},
		"lost reply":        {standin.LostReply(), Unsure},
		"hang":              {standin.Hang(), Unsure},
		"route 429":         {standin.RateLimited(20 * time.Millisecond), Throttled},
		"global 429":        {standin.GloballyLimited(20 * time.Millisecond), Throttled},
		"edge 429":          {standin.EdgeLimited(time.Second), Throttled},
		"AutoMod":           {standin.AutoMod(), Rejected},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, standin.Options{}, func(c *Config) { c.Timeout = time.Second })
			creating := standin.Request{Route: standin.CreateMessage}
			r.FailNext(1, creating, test.fault)
			m := Message{Text: "once", Nonce: "n1"}
			_, err := r.client.Send(r.ctx, r.channel, m)
			if e, ok := errors.AsType[*Error](err); !ok || e.Kind != test.want || (e.RetryAfter > 0) != (e.Kind == Throttled) {
				t.Errorf("got %#v, want %v", err, test.want)
			}
			equal(t, r.Requests(creating), 1)
			must(r.client.Send(r.ctx, r.channel, m))
			equal(t, len(r.Messages(r.ann, r.channel)), 1)
		})
	}
}

func TestChannelsOutOfReach(t *testing.T) {
	r := newRig(t, standin.Options{})
	thread := r.AddChannel(standin.Channel{Parent: r.channel, Name: "side", Kind: standin.Thread})
	m := Message{Text: "hi"}
	send := func(channel string) Kind {
		_, err := r.client.Send(r.ctx, channel, m)
		return KindOf(err)
	}
	id := must(r.client.Send(r.ctx, thread, m))
	equal(t, KindOf(r.client.Edit(r.ctx, thread, id+1, m)), NoMessage)
	r.SetArchived(thread, true)
	equal(t, KindOf(r.client.Edit(r.ctx, thread, id, m)), Archived)
	r.SetLocked(thread, true)
	equal(t, send(thread), Locked)
	r.SetBotPermissions(r.channel, standin.ViewChannel)
	equal(t, send(r.channel), Forbidden)
	r.DeleteChannel(r.channel)
	equal(t, send(r.channel), Gone)

	dm := must(r.client.OpenDM(r.ctx, r.ann))
	must(r.client.Send(r.ctx, dm, m))
	r.SetDMsClosed(r.ann, true)
	equal(t, send(dm), NoDM)
}

func TestHasLeftOnlyWhenDiscordSaysSo(t *testing.T) {
	r := newRig(t, standin.Options{})
	equal(t, must(r.client.HasLeft(r.ctx, r.server, r.ann)), false)
	r.RemoveMember(r.server, r.ann)
	equal(t, must(r.client.HasLeft(r.ctx, r.server, r.ann)), true)
	r.SetBotInServer(r.server, false)
	left, err := r.client.HasLeft(r.ctx, r.server, r.ann)
	equal(t, []any{left, KindOf(err)}, []any{false, Gone})
}

func TestHistoryPagesPastWhatIsNoPost(t *testing.T) {
	r := newRig(t, standin.Options{})
	var got, want []string
	for range historyPage + 5 {
		r.PostUndecodable(r.channel)
	}
	for n := range 2 * historyPage {
		want = append(want, strconv.Itoa(n))
		must(r.Post(r.ann, r.channel, want[n]))
	}
	for after, more := uint64(0), true; more; {
		var posts []Post
		var err error
		posts, after, more, err = r.client.History(r.ctx, r.channel, after)
		r.check(err)
		for _, p := range posts {
			got = append(got, p.Text)
		}
	}
	equal(t, got, want)
}

func TestBurstKeepsToTheGlobalLimit(t *testing.T) {
	t.Parallel()
	r := newRig(t, standin.Options{GlobalLimit: 50}, func(c *Config) { c.RequestsPerSecond = 0 })
	var wg sync.WaitGroup
	for n := range 90 {
		channel, ctx := r.AddChannel(standin.Channel{Server: r.server, Name: "more"}), r.ctx
		if n%2 == 0 {
			ctx = Background(ctx)
		}
		wg.Go(func() {
			if _, err := r.client.Send(ctx, channel, Message{Text: "hi"}); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
}
