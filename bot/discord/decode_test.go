package discord

import (
	"strconv"
	"testing"

	"turnkeeper/bot/internal/standin"
)

func idOf(text string) uint64 { return must(strconv.ParseUint(text, 10, 64)) }

func TestSessionOpensWithReadyAndWhatIsNewest(t *testing.T) {
	r := newRig(t, standin.Options{})
	thread := r.AddChannel(standin.Channel{Parent: r.channel, Name: "side", Kind: standin.Thread})
	post := idOf(must(r.Post(r.ann, thread, "hi")))
	r.listen()
	equal(t, r.drain(), []Event{
		Ready{Guilds: []string{r.server}, shards: 1},
		Link{Up: true},
		GuildUp{Guild: r.server, LastPost: map[string]uint64{r.channel: 0, thread: post}},
	})
}

func TestOnlyPeoplePost(t *testing.T) {
	r := newRig(t, standin.Options{}).connect()
	r.PostWebhook(r.channel, "hook")
	r.PostSystem(r.ann, r.channel, "a thread")
	own := must(r.client.Send(r.ctx, r.channel, Message{Text: "mine"}))
	reply := must(r.Reply(r.ann, r.channel, r.PostUndecodable(r.channel), "**R1**"))
	r.check(r.EditPost(r.ann, r.channel, reply, "**R2**"))
	newest := idOf(r.PostUndecodable(r.channel))

	first := Post{ID: idOf(reply), Guild: r.server, Channel: r.channel, Author: User{ID: r.ann, Name: "Annie"}, Text: "**R1**"}
	edited := first
	edited.Text = "**R2**"
	equal(t, r.drain(), []Event{first, edited})

	posts, next, more, err := r.client.History(r.ctx, r.channel, 0)
	r.check(err)
	edited.Guild, edited.Author.Name = "", "Ann"
	bot := User{ID: r.Bot().ID, Name: r.Bot().Username, Bot: true}
	equal(t, posts, []Post{{ID: own, Channel: r.channel, Author: bot, Text: "mine", Own: true}, edited})
	equal(t, []any{next, more}, []any{newest, false})
}

func TestPostsKeepTheirOrder(t *testing.T) {
	r := newRig(t, standin.Options{}).connect()
	for n := range 500 {
		if n%100 == 50 {
			r.BreakGateway(standin.Drop)
		}
		must(r.Post(r.ann, r.channel, strconv.Itoa(n)))
	}
	for n := range 500 {
		equal(t, next[Post](r).Text, strconv.Itoa(n))
	}
}

func TestChangesOfAccess(t *testing.T) {
	r := newRig(t, standin.Options{}).connect()
	thread := r.AddChannel(standin.Channel{Parent: r.channel, Name: "side", Kind: standin.Thread})
	equal(t, r.drain(), []Event{AccessChange{Guild: r.server, Channel: thread}})
	r.SetLocked(thread, true)
	equal(t, r.drain(), []Event{AccessChange{Guild: r.server, Channel: thread, Locked: true}})
	r.SetLocked(thread, false)
	r.SetBotPermissions(r.channel, 0)
	r.drain()
	r.SetBotPermissions(r.channel, standin.Usual)
	equal(t, r.drain(), []Event{AccessChange{Guild: r.server, Channel: r.channel}, AccessChange{Guild: r.server, Channel: thread}})
	r.SetBotPermissions(r.server, standin.Usual&^standin.AttachFiles)
	equal(t, r.drain(), []Event{AccessChange{Guild: r.server}})
	for _, channel := range []string{thread, r.channel} {
		r.DeleteChannel(channel)
		equal(t, r.drain(), []Event{AccessChange{Guild: r.server, Channel: channel, Deleted: true}})
	}

	r.SetServerDown(r.server, true)
	equal(t, r.drain(), []Event{GuildDown{Guild: r.server}})
	r.SetServerDown(r.server, false)
	equal(t, next[GuildUp](r).Guild, r.server)
	r.SetBotInServer(r.server, false)
	equal(t, r.drain(), []Event{GuildDown{Guild: r.server, Removed: true}})
}
