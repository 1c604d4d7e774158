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
	events := r.drain()
	edited.Text, edited.Edited = "**R2**", events[len(events)-1].(Post).Edited
	equal(t, events, []Event{first, edited})
	if edited.Edited.Before(TimeOf(first.ID)) {
		t.Errorf("a post of %v was edited at %v", TimeOf(first.ID), edited.Edited)
	}

	posts, next, more, err := r.client.History(r.ctx, r.channel, 0)
	r.check(err)
	edited.Guild, edited.Author.Name = "", "Ann"
	bot := User{ID: r.Bot().ID, Name: r.Bot().Username, Bot: true}
	equal(t, posts, []Post{{ID: own, Channel: r.channel, Author: bot, Text: "mine", Own: true}, edited})
	equal(t, []any{next, more}, []any{newest, false})
}

func TestDeletionsAndWhatAProxyLeaves(t *testing.T) {
	r := newRig(t, standin.Options{}).connect()
	one, two, three := must(r.Post(r.ann, r.channel, "1")), must(r.Post(r.ann, r.channel, "2")), must(r.Post(r.ann, r.channel, "3"))
	r.drain()
	hook := r.PostWebhook(r.channel, "1")
	r.check(r.DeletePost(r.ann, r.channel, one))
	r.Purge(r.channel, two, three)
	equal(t, r.drain(), []Event{
		Deletion{Guild: r.server, Channel: r.channel, IDs: []uint64{idOf(one)}},
		Deletion{Guild: r.server, Channel: r.channel, IDs: []uint64{idOf(two), idOf(three)}},
	})
	posts, _, _, err := r.client.HistoryWithWebhooks(r.ctx, r.channel, 0)
	r.check(err)
	equal(t, posts, []Post{{ID: idOf(hook), Channel: r.channel, Webhook: true}})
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
