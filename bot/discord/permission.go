package discord

import (
	"fmt"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

type permissions uint64

const (
	viewChannel   permissions = discordgo.PermissionViewChannel
	sendMessages  permissions = discordgo.PermissionSendMessages
	sendInThreads permissions = discordgo.PermissionSendMessagesInThreads
	attachFiles   permissions = discordgo.PermissionAttachFiles
	readHistory   permissions = discordgo.PermissionReadMessageHistory
	connect       permissions = discordgo.PermissionVoiceConnect
	manageThreads permissions = discordgo.PermissionManageThreads
	manageServer  permissions = discordgo.PermissionManageServer
	administrator permissions = discordgo.PermissionAdministrator
)

// used is every permission that the bot has a use for, by its name in the portal.
var used = [...]struct {
	bit  permissions
	name string
}{
	{viewChannel, "View Channel"},
	{sendMessages, "Send Messages"},
	{sendInThreads, "Send Messages in Threads"},
	{attachFiles, "Attach Files"},
	{readHistory, "Read Message History"},
	{connect, "Connect"},
}

func (p permissions) allow(bit permissions) bool { return p&(bit|administrator) != 0 }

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
		url.QueryEscape(a.ID), all&^connect)
}
