package discord

import "github.com/bwmarrin/discordgo"

// A Place is what an interaction tells of the bot's access to a channel.
type Place struct {
	Missing []string // the permissions that the bot needs to host there, and is known to lack
	Locked  bool     // a thread that is locked against the bot
	Private bool     // a private thread, whose permissions do not say whether the bot is in it
}

// A wirePlace is a channel that an option names.
type wirePlace struct {
	wireChannel
	Permissions *permissions `json:"app_permissions,string"`
}

// place describes a channel in which the bot has permissions p, if those are known.
func (c wireChannel) place(p *permissions) Place {
	place := Place{Private: c.Type == discordgo.ChannelTypeGuildPrivateThread}
	if p == nil {
		return place
	}
	needed := viewChannel | sendMessages
	switch {
	case (&discordgo.Channel{Type: c.Type}).IsThread():
		needed = viewChannel | sendInThreads
	case c.Type == discordgo.ChannelTypeGuildVoice, c.Type == discordgo.ChannelTypeGuildStageVoice:
		needed |= connect // history is read before every deadline, and may be refused without it
	}
	place.Missing, place.Locked = p.lack(needed), c.Thread.Locked && !p.allow(manageThreads)
	return place
}
