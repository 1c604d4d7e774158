package standin_test

import (
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"turnkeeper/bot/internal/standin"
)

// open connects the real library. Closing the stand-in ends the session, and is
// quicker than the library's own Close.
func (w *world) open(shard, shards int, handlers ...any) *discordgo.Session {
	s := must(discordgo.New("Bot " + w.Token()))
	s.Client, s.Dialer = w.Client(), new(websocket.Dialer)
	s.SyncEvents, s.ShouldReconnectOnError, s.StateEnabled, s.LogLevel = true, false, false, -1
	s.Identify.Intents, s.ShardID, s.ShardCount = usualIntents, shard, shards
	for _, h := range handlers {
		s.AddHandler(h)
	}
	check(s.Open())
	return s
}

func TestDiscordgo(t *testing.T) {
	w := newWorld(t, standin.Options{})
	s := w.open(0, 1, func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		response := discordgo.InteractionResponse{Type: discordgo.InteractionResponseUpdateMessage, Data: &discordgo.InteractionResponseData{Content: "spent"}}
		if i.Type == discordgo.InteractionApplicationCommand {
			response.Type = discordgo.InteractionResponseChannelMessageWithSource
			response.Data.Content = i.Member.Nick + " " + i.ApplicationCommandData().Options[0].StringValue()
			response.Data.Files = []*discordgo.File{{Name: "board.png", Reader: strings.NewReader("png")}}
		}
		check(s.InteractionRespond(i.Interaction, &response))
	})
	check(w.WaitConnected(w.ctx))
	must(s.ApplicationCommandBulkOverwrite(w.Bot().ID, "", []*discordgo.ApplicationCommand{{
		Name: "move", Description: "d", DefaultMemberPermissions: new(int64(discordgo.PermissionManageServer)),
		Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionString, Name: "to", Description: "d"}},
	}}))
	m := must(must(w.Run(w.ann, w.channel, "move", standin.Args{"to": "R1"})).Reply(w.ctx))
	equal(t, "reply", []string{m.Content, string(m.Attachments[0].Data)}, []string{"Annie R1", "png"})

	sent := must(s.ChannelMessageSendComplex(w.channel, &discordgo.MessageSend{
		Embeds: []*discordgo.MessageEmbed{{Title: "Rules"}},
		Components: []discordgo.MessageComponent{
			discordgo.ActionsRow{Components: []discordgo.MessageComponent{discordgo.Button{Label: "Go", CustomID: "go"}}},
			discordgo.ActionsRow{Components: []discordgo.MessageComponent{discordgo.SelectMenu{CustomID: "m", Options: []discordgo.SelectMenuOption{{Label: "A", Value: "a"}}}}},
		},
	}))
	equal(t, "rows after an edit", len(must(s.ChannelMessageEdit(w.channel, sent.ID, "edited")).Components), 2)
	m = must(must(w.Click(w.bob, w.channel, sent.ID, "go")).Reply(w.ctx))
	equal(t, "update", []any{m.Content, len(m.Rows)}, []any{"spent", 0})
	equal(t, "history", len(must(s.ChannelMessages(w.channel, 100, "", "", ""))), 2)
	check(w.Flush(w.ctx))
}

func TestFlushFollowsHandlers(t *testing.T) {
	w := newWorld(t, standin.Options{})
	var decoded, blank atomic.Int32
	s := w.open(0, 1, func(_ *discordgo.Session, m *discordgo.MessageCreate) {
		if m.Message == nil || m.Author == nil {
			blank.Add(1)
		} else {
			decoded.Add(1)
		}
	})
	for range 200 {
		must(w.Post(w.ann, w.channel, "hi"))
	}
	w.PostWebhook(w.channel, "hi")
	w.PostSystem(w.ann, w.channel, "hi")
	must(w.Reply(w.ann, w.channel, w.PostUndecodable(w.channel), "hi"))
	check(w.Flush(w.ctx))
	equal(t, "decoded, blank", []int32{decoded.Load(), blank.Load()}, []int32{202, 2})
	_, err := s.ChannelMessages(w.channel, 1, "", "", "")
	equal(t, "history fails to decode", err != nil, true)
}

// BenchmarkClick is a click and its answer, by 64 people at once among 100,000
// channels on four shards. It counts the client's work with the stand-in's.
func BenchmarkClick(b *testing.B) {
	const shards, clickers = 4, 64
	w := newWorld(b, standin.Options{Shards: shards, DiscardFiles: true, KeepMessages: 8})
	var channels []string
	for range 2000 {
		server := w.AddServer(standin.Server{})
		w.SetMember(server, standin.Member{User: w.ann})
		for range 50 {
			channels = append(channels, w.AddChannel(standin.Channel{Server: server, Name: "table"}))
		}
	}
	messages := make([]string, len(channels))
	for i, channel := range channels {
		messages[i] = must(w.Post(w.Bot().ID, channel, "Your turn"))
	}
	for shard := range shards {
		w.open(shard, shards, func(s *discordgo.Session, i *discordgo.InteractionCreate) {
			go func() {
				// Only the last answers can fail, when the stand-in closes under them.
				_ = s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate})
			}()
		})
	}
	check(w.WaitConnected(w.ctx))

	var clicks atomic.Int64
	b.SetParallelism(max(1, clickers/runtime.GOMAXPROCS(0)))
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			i := int(clicks.Add(1)) * 51 % len(channels)
			must(must(w.Click(w.ann, channels[i], messages[i], "go")).Wait(w.ctx))
		}
	})
}
