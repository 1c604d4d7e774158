package bot

import (
	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/playclock"
)

// receive routes an event from the gateway, which reads nothing until it returns.
func (b *Bot) receive(event discord.Event) {
	enqueue := func(key, what string, job func() error) {
		b.queues.Add(key, func() { b.tables.Report(what, job()) })
	}
	switch e := event.(type) {
	case *discord.Interaction:
		b.clock.Saw(e.ID)
		b.commands.Receive(e)
	case discord.Post:
		// A post that finds its queue full is still read from history before the deadline.
		enqueue(e.Channel, "read a post", func() error { return b.delivery.Hear(e, b.commands.Allow) })
	case discord.DirectMessage:
		b.commands.ReceiveDirect(e)
	case discord.Deletion:
		enqueue(e.Channel, "note a deleted post", func() error { return b.delivery.HearDeletion(e) })
	case discord.Link:
		b.clock.GiveBack(e.Silence)
		b.clock.Stall(playclock.Deaf, !e.Up)
		b.delivery.SweepSoon()
	case discord.Ready:
		for _, guild := range b.delivery.SessionBegan(e) {
			b.receive(discord.GuildDown{Guild: guild, Removed: true})
		}
	case discord.GuildUp:
		enqueue(e.Guild, "return to a server", func() error { return b.delivery.ServerUp(e) })
	case discord.GuildDown:
		enqueue(e.Guild, "suspend a server's tables", func() error { return b.delivery.ServerDown(e) })
	case discord.AccessChange:
		enqueue(e.Guild, "follow a change of access", func() error { return b.delivery.AccessChanged(e) })
	}
}
