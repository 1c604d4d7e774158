package discord

import (
	"fmt"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

type permissions uint64

// used is every permission that the bot has a use for, by its name in the portal.
var used = [...]struct {
	bit  permissions
	name string
}{
	{discordgo.PermissionViewChannel, "View Channel"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
	{discordgo.PermissionAttachFiles, "Attach Files"},
	{discordgo.PermissionReadMessageHistory, "Read Message History"},
	{discordgo.PermissionVoiceConnect, "Connect"},
}

func (p permissions) allow(bit permissions) bool {
	return p&(bit|discordgo.PermissionAdministrator) != 0
}

// lack names those of the wanted permissions that p does not give.
func (p permissions) lack(wanted permissions) []string {
	var names []string
	for _, u := range used {
		if wanted&u.bit != 0 && !p.allow(u.bit) {
			names = append(names, u.name)
		}
	}
	return names
}

// InviteURL returns the link that adds the bot to a server, with the
// permissions that it uses. Connect is left out: only a voice channel's chat needs it.
func (a App) InviteURL() string {
	var all permissions
	for _, u := range used {
		all |= u.bit
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		url.QueryEscape(a.ID), all&^discordgo.PermissionVoiceConnect)
}

// A Place is what an interaction tells of the bot's access to a channel.
type Place struct {
	Missing []string // the permissions that the bot needs to host there, and is known to lack
	Locked  bool     // a thread that is locked against the bot
	Private bool     // a private thread, whose permissions do not say whether the bot is in it
}

// place describes a channel in which the bot has permissions p, if those are known.
func (c wireChannel) place(p *permissions) Place {
	place := Place{Private: c.Type == discordgo.ChannelTypeGuildPrivateThread}
	if p == nil {
		return place
	}
	var needed permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages
	switch {
	case (&discordgo.Channel{Type: c.Type}).IsThread():
		needed = discordgo.PermissionViewChannel | discordgo.PermissionSendMessagesInThreads
	case c.Type == discordgo.ChannelTypeGuildVoice, c.Type == discordgo.ChannelTypeGuildStageVoice:
		needed |= discordgo.PermissionVoiceConnect // history is read before every deadline, and may be refused without it
	}
	place.Missing, place.Locked = p.lack(needed), c.Thread.Locked && !p.allow(discordgo.PermissionManageThreads)
	return place
}
