package discord

import (
	"cmp"
	"strconv"
	"time"

	"turnkeeper/bot/discord/internal/gateway"

	"github.com/bwmarrin/discordgo"
)

// The wire types hold only what the bot reads. discordgo's own come out blank
// when a message, or the one it replies to, has a component that it cannot name.

type wireUser struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

func (u wireUser) user(nick string) User {
	return User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

type wireMember struct {
	Guild       string      `json:"guild_id"`
	User        wireUser    `json:"user"`
	Nick        string      `json:"nick"`
	Roles       []string    `json:"roles"`
	Permissions permissions `json:"permissions,string"`
}

type wireMessage struct {
	ID          uint64                 `json:"id,string"`
	Type        discordgo.MessageType  `json:"type"`
	Guild       string                 `json:"guild_id"`
	Channel     string                 `json:"channel_id"`
	Webhook     string                 `json:"webhook_id"`
	Interaction *struct{}              `json:"interaction_metadata"` // an answer to a command has a webhook too
	Author      wireUser               `json:"author"`
	Member      wireMember             `json:"member"`
	Content     string                 `json:"content"`
	Edited      time.Time              `json:"edited_timestamp"`
	Flags       discordgo.MessageFlags `json:"flags"`
	Mentions    []struct{}             `json:"mentions"`
	Components  []struct{}             `json:"components"`
}

func (m wireMessage) post(botID string) (Post, bool) {
	ordinary := m.Type == discordgo.MessageTypeDefault || m.Type == discordgo.MessageTypeReply
	own := m.Author.ID == botID
	if !ordinary || m.Webhook != "" || m.Author.ID == "" || (m.Author.Bot && !own) {
		return Post{}, false
	}
	p := Post{ID: m.ID, Guild: m.Guild, Channel: m.Channel, Author: m.Author.user(m.Member.Nick), Text: m.Content, Edited: m.Edited, Own: own}
	if own {
		p.Pings, p.Controls, p.NoPreviews = len(m.Mentions) > 0, len(m.Components) > 0, m.Flags&discordgo.MessageFlagsSuppressEmbeds != 0
	}
	return p, true
}

// A wireDeletion has one id, or in bulk a list of them.
type wireDeletion struct {
	ID      string   `json:"id"`
	IDs     []string `json:"ids"`
	Guild   string   `json:"guild_id"`
	Channel string   `json:"channel_id"`
}

func (d wireDeletion) event() Deletion {
	e := Deletion{Guild: d.Guild, Channel: d.Channel}
	for _, text := range append(d.IDs, d.ID) {
		if id, err := strconv.ParseUint(text, 10, 64); err == nil {
			e.IDs = append(e.IDs, id)
		}
	}
	return e
}

type wireChannel struct {
	ID          string                `json:"id"`
	Type        discordgo.ChannelType `json:"type"`
	Guild       string                `json:"guild_id"`
	Name        string                `json:"name"`
	LastPost    uint64                `json:"last_message_id,string"`
	Permissions *permissions          `json:"app_permissions,string"` // only where an option names it
	Thread      struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
}

// A wireGuild is a server, or a change to its roles or to which threads the bot sees.
type wireGuild struct {
	ID          string        `json:"id"`
	Guild       string        `json:"guild_id"` // in a change
	Unavailable bool          `json:"unavailable"`
	Channels    []wireChannel `json:"channels"`
	Threads     []wireChannel `json:"threads"`
}

func (g wireGuild) event() Event {
	if g.Unavailable {
		return GuildDown{Guild: g.ID}
	}
	up := GuildUp{Guild: g.ID, LastPost: make(map[string]uint64, len(g.Channels)+len(g.Threads))}
	for _, c := range append(g.Channels, g.Threads...) {
		up.LastPost[c.ID] = c.LastPost
	}
	return up
}

// decode passes on what a dispatch means to the bot, if anything.
func decode(e *discordgo.Event, botID string, emit func(Event)) error {
	switch e.Type {
	case "MESSAGE_CREATE", "MESSAGE_UPDATE":
		return gateway.Decode(e, func(m wireMessage) {
			switch post, ok := m.post(botID); {
			case !ok || post.Own:
			case m.Guild != "":
				emit(post)
			case e.Type == "MESSAGE_CREATE":
				emit(DirectMessage{Channel: m.Channel, User: m.Author.ID})
			}
		})
	case "MESSAGE_DELETE", "MESSAGE_DELETE_BULK":
		return gateway.Decode(e, func(d wireDeletion) {
			if d.Guild != "" { // or it was in a DM, or a private answer
				emit(d.event())
			}
		})
	case "GUILD_CREATE":
		return gateway.Decode(e, func(g wireGuild) { emit(g.event()) })
	case "GUILD_DELETE":
		return gateway.Decode(e, func(g wireGuild) { emit(GuildDown{Guild: g.ID, Removed: !g.Unavailable}) })
	case "CHANNEL_UPDATE", "THREAD_CREATE", "THREAD_UPDATE":
		return gateway.Decode(e, func(c wireChannel) { emit(AccessChange{Guild: c.Guild, Channel: c.ID, Locked: c.Thread.Locked}) })
	case "CHANNEL_DELETE", "THREAD_DELETE":
		return gateway.Decode(e, func(c wireChannel) { emit(AccessChange{Guild: c.Guild, Channel: c.ID, Deleted: true}) })
	case "THREAD_LIST_SYNC":
		return gateway.Decode(e, func(n wireGuild) {
			for _, c := range n.Threads {
				emit(AccessChange{Guild: n.Guild, Channel: c.ID, Locked: c.Thread.Locked})
			}
		})
	case "GUILD_ROLE_UPDATE", "GUILD_ROLE_DELETE":
		return gateway.Decode(e, func(n wireGuild) { emit(AccessChange{Guild: n.Guild}) })
	case "GUILD_MEMBER_UPDATE":
		return gateway.Decode(e, func(m wireMember) {
			if m.User.ID == botID {
				emit(AccessChange{Guild: m.Guild})
			}
		})
	}
	return nil
}
