package standin

import (
	"regexp"
	"slices"
	"strings"
)

// Pings are those whom a message really notified.
type Pings struct {
	Users    []string `json:"users,omitempty"`
	Roles    []string `json:"roles,omitempty"`
	Everyone bool     `json:"everyone,omitempty"` // by @everyone or @here
}

type allowedMentions struct {
	Parse       []string `json:"parse"`
	Users       []string `json:"users"`
	Roles       []string `json:"roles"`
	RepliedUser bool     `json:"replied_user"`
}

var mentionPattern = regexp.MustCompile(`<@([!&]?)(\d+)>`)

// mentionAll is the default for an ordinary message.
func mentionAll() *allowedMentions {
	return &allowedMentions{Parse: []string{"users", "roles", "everyone"}, RepliedUser: true}
}

// mentionUsers is the default for an interaction's answer.
func mentionUsers() *allowedMentions { return &allowedMentions{Parse: []string{"users"}} }

func (a *allowedMentions) check(f *form) {
	for _, kind := range a.Parse {
		f.require(kind == "users" || kind == "roles" || kind == "everyone", "allowed_mentions.parse has %q", kind)
	}
	list := func(kind string, ids []string) {
		f.count("allowed_mentions."+kind, len(ids), 0, 100)
		f.require(len(ids) == 0 || !slices.Contains(a.Parse, kind), "allowed_mentions both parses and lists %s", kind)
		for _, id := range ids {
			f.require(isID(id), "allowed_mentions.%s has %q, which is no id", kind, id)
		}
	}
	list("users", a.Users)
	list("roles", a.Roles)
}

// pings works out whom a new message notifies, given its author's permissions.
func (d *Discord) pings(c *channel, m Message, p Permissions, allowed *allowedMentions) Pings {
	var pings Pings
	pingUser := func(id string) {
		reaches := d.permissions(id, c).has(ViewChannel) && (m.PrivateTo == "" || m.PrivateTo == id)
		if reaches && !slices.Contains(pings.Users, id) {
			pings.Users = append(pings.Users, id)
		}
	}
	wide := c.server != nil && m.PrivateTo == ""
	for _, match := range mentionPattern.FindAllStringSubmatch(m.Content, -1) {
		id := match[2]
		switch {
		case match[1] != "&":
			if slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id) {
				pingUser(id)
			}
		case wide && (slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, id)):
			role, ok := c.server.role(id)
			if ok && (role.Mentionable || p.has(MentionEveryone)) && !slices.Contains(pings.Roles, id) {
				pings.Roles = append(pings.Roles, id)
			}
		}
	}
	if to := c.find(m.ReplyTo, ""); to != nil && allowed.RepliedUser && to.webhook == "" {
		pingUser(to.Author.ID)
	}
	pings.Everyone = wide && p.has(MentionEveryone) && slices.Contains(allowed.Parse, "everyone") &&
		(strings.Contains(m.Content, "@everyone") || strings.Contains(m.Content, "@here"))
	return pings
}
