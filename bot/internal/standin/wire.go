package standin

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// An object is JSON that is too rare to deserve a type.
type object = map[string]any

const longAgo = "2020-01-01T00:00:00Z"

// none is an empty JSON array.
func none() []any { return []any{} }

// list keeps a nil slice from being written as null.
func list[T any](s []T) []T {
	if s == nil {
		return []T{}
	}
	return s
}

func nullable[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}

func (r Role) wire() object {
	return object{"id": r.ID, "name": r.Name, "permissions": r.Permissions.wire(), "mentionable": r.Mentionable}
}

type wireMember struct {
	User        User     `json:"user,omitzero"`
	Nick        *string  `json:"nick"`
	Roles       []string `json:"roles"`
	JoinedAt    string   `json:"joined_at"`
	Permissions string   `json:"permissions,omitempty"`
}

func (m Member) wire() *wireMember {
	return &wireMember{Nick: nullable(m.Nick), Roles: list(m.Roles), JoinedAt: longAgo}
}

func (d *Discord) wireMemberWithUser(m Member) *wireMember {
	w := m.wire()
	w.User = d.users[m.User].User
	return w
}

type wireChannel struct {
	ID             string      `json:"id"`
	Type           ChannelKind `json:"type"`
	GuildID        string      `json:"guild_id,omitempty"`
	ParentID       string      `json:"parent_id,omitempty"`
	Name           string      `json:"name,omitempty"`
	LastMessage    *string     `json:"last_message_id"`
	Overwrites     []object    `json:"permission_overwrites,omitempty"`
	Thread         object      `json:"thread_metadata,omitempty"`
	Recipients     []User      `json:"recipients,omitempty"`
	Permissions    string      `json:"permissions,omitempty"`
	BotPermissions string      `json:"app_permissions,omitempty"`
}

func (d *Discord) wireChannel(c *channel) wireChannel {
	w := wireChannel{ID: c.ID, Type: c.Kind, GuildID: c.Server, ParentID: c.Parent, Name: c.Name, LastMessage: nullable(c.lastMessage)}
	switch {
	case c.recipient != nil:
		w.Recipients = []User{c.recipient.User}
	case c.parent != nil:
		w.Thread = object{
			"archived": c.Archived, "locked": c.Locked,
			"auto_archive_duration": int(c.ArchiveAfter.Minutes()), "archive_timestamp": c.active.UTC(),
		}
	case c.botPermissions != nil:
		p := *c.botPermissions
		w.Overwrites = []object{{"id": d.bot.ID, "type": 1, "allow": p.wire(), "deny": (allPermissions &^ p).wire()}}
	}
	return w
}

// wireServer is a GUILD_CREATE. Only a server that the bot was already in says
// that it is not unavailable.
func (d *Discord) wireServer(s *server, known bool) object {
	channels, threads := make([]wireChannel, 0, len(s.channels)), []wireChannel{}
	for _, c := range s.channels {
		switch {
		case c.parent == nil:
			channels = append(channels, d.wireChannel(c))
		case !c.Archived && d.botSees(c):
			threads = append(threads, d.wireChannel(c))
		}
	}
	roles := []object{s.everyone().wire(), d.botRole(s).wire()}
	for _, r := range s.roles {
		roles = append(roles, r.wire())
	}
	w := object{
		"id": s.ID, "name": s.Name, "joined_at": longAgo, "member_count": len(s.members),
		"roles": roles, "channels": channels, "threads": threads,
		"members": []*wireMember{d.wireMemberWithUser(Member{User: d.bot.ID, Roles: []string{s.botRoleID}})},
	}
	if known {
		w["unavailable"] = false
	}
	return w
}

type wireMessage struct {
	ID          string       `json:"id"`
	Type        int          `json:"type"`
	ChannelID   string       `json:"channel_id"`
	Author      User         `json:"author"`
	Content     string       `json:"content"`
	Timestamp   time.Time    `json:"timestamp"`
	Edited      *time.Time   `json:"edited_timestamp"`
	Flags       int          `json:"flags"`
	Embeds      []Embed      `json:"embeds"`
	Components  any          `json:"components"`
	Attachments []object     `json:"attachments"`
	Mentions    []User       `json:"mentions"`
	Roles       []string     `json:"mention_roles"`
	Everyone    bool         `json:"mention_everyone"`
	Webhook     string       `json:"webhook_id,omitempty"`
	Application string       `json:"application_id,omitempty"`
	Interaction object       `json:"interaction_metadata,omitempty"`
	Reference   object       `json:"message_reference,omitempty"`
	Referenced  *wireMessage `json:"referenced_message,omitempty"`

	// History has none of these.
	Nonce   string      `json:"nonce,omitempty"`
	GuildID string      `json:"guild_id,omitempty"`
	Member  *wireMember `json:"member,omitempty"`
}

// wireMessage is a message, with the one it replies to, for a reader who has or
// lacks Message Content.
func (d *Discord) wireMessage(c *channel, m *message, content bool) *wireMessage {
	w := d.wireAlone(c, m, content)
	if to := c.find(m.ReplyTo, ""); to != nil {
		w.Referenced = d.wireAlone(c, to, content)
	}
	return w
}

func (d *Discord) wireAlone(c *channel, m *message, content bool) *wireMessage {
	w := &wireMessage{
		ID: m.ID, Type: m.kind, ChannelID: c.ID, Author: m.Author, Flags: m.flags, Webhook: m.webhook,
		Timestamp: m.Time.UTC(), Edited: nullable(m.editedAt.UTC()),
		Embeds: []Embed{}, Components: none(), Attachments: []object{},
		Mentions: []User{}, Roles: list(m.Pinged.Roles), Everyone: m.Pinged.Everyone,
	}
	for _, id := range m.Pinged.Users {
		w.Mentions = append(w.Mentions, d.users[id].User)
	}
	if m.Loading {
		w.Flags |= flagLoading
	}
	if m.ReplyTo != "" {
		w.Type = cmp.Or(w.Type, typeReply)
		w.Reference = object{"message_id": m.ReplyTo, "channel_id": c.ID, "guild_id": nullable(c.Server)}
	}
	if cause := m.Answers; cause.Interaction != "" {
		w.Application = d.bot.ID
		w.Interaction = object{"id": cause.Interaction, "user": d.users[cause.User].User}
	}
	if !content && !d.alwaysReadable(c, m) {
		return w
	}
	w.Content, w.Embeds, w.Components = m.Content, list(m.Embeds), list(m.Rows)
	if m.flags&flagComponentsV2 != 0 {
		const container, textDisplay = 17, 10
		w.Components = []object{{"type": container, "components": []object{{"type": textDisplay, "content": "Level up!"}}}}
	}
	for _, a := range m.Attachments {
		w.Attachments = append(w.Attachments, object{"id": a.ID, "filename": a.Name, "description": a.Alt, "size": a.Size})
	}
	return w
}

// alwaysReadable reports whether the bot may read m without Message Content.
func (d *Discord) alwaysReadable(c *channel, m *message) bool {
	return c.server == nil || m.Author.ID == d.bot.ID ||
		slices.Contains(m.Pinged.Users, d.bot.ID) || strings.Contains(m.Content, "<@"+d.bot.ID+">")
}
