package standin

import (
	"cmp"
	"maps"
	"slices"
)

// A User is a person or a bot.
type User struct {
	ID          string `json:"id"`
	Username    string `json:"username"`
	DisplayName string `json:"global_name,omitempty"`
	Bot         bool   `json:"bot,omitempty"`
}

// A Member is a user's standing in one server.
type Member struct {
	User        string      `json:"user"`
	Nick        string      `json:"nick,omitempty"`
	Roles       []string    `json:"roles,omitempty"`
	Permissions Permissions `json:"permissions,string"` // beyond Usual and those of the roles
}

type user struct {
	User
	dm        *channel
	dmsClosed bool
}

// AddUser adds a user who is in no server yet, and returns their id.
func (d *Discord) AddUser(spec User) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	spec.ID = cmp.Or(spec.ID, d.newID())
	if !isID(spec.ID) || d.users[spec.ID] != nil {
		panic("standin: a user's id must be a number not yet in use: " + spec.ID)
	}
	d.users[spec.ID] = &user{User: spec}
	return spec.ID
}

// SetMember puts a user in a server, or replaces their standing there. The bot
// is not told, since that takes a privileged intent.
func (d *Discord) SetMember(serverID string, m Member) {
	d.mu.Lock()
	defer d.mu.Unlock()
	m.Roles = slices.Clone(m.Roles)
	must(d.servers, "server", serverID).members[must(d.users, "user", m.User).ID] = m
}

// RemoveMember has a user leave a server. The bot is not told.
func (d *Discord) RemoveMember(serverID, userID string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(must(d.servers, "server", serverID).members, must(d.users, "user", userID).ID)
}

// User looks up a user.
func (d *Discord) User(id string) (User, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if u := d.users[id]; u != nil {
		return u.User, true
	}
	return User{}, false
}

// Members returns a server's members in order of id, the bot among them.
func (d *Discord) Members(serverID string) []Member {
	d.mu.Lock()
	defer d.mu.Unlock()
	members := must(d.servers, "server", serverID).members
	return slices.SortedFunc(maps.Values(members), func(a, b Member) int { return compareIDs(a.User, b.User) })
}

// SetDMsClosed sets whether a user refuses the bot's DMs.
func (d *Discord) SetDMsClosed(userID string, closed bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	must(d.users, "user", userID).dmsClosed = closed
}

// DMChannel returns the id of the channel between a user and the bot.
func (d *Discord) DMChannel(userID string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.dm(must(d.users, "user", userID)).ID
}

// DMs returns the messages between a user and the bot, oldest first.
func (d *Discord) DMs(userID string) []Message {
	return d.Messages(userID, d.DMChannel(userID))
}

func (d *Discord) dm(u *user) *channel {
	if u.dm == nil {
		u.dm = &channel{Channel: Channel{ID: d.newID(), Kind: DM}, recipient: u}
		d.channels[u.dm.ID] = u.dm
	}
	return u.dm
}

// mayDM returns the refusal, if any, for the bot's message to a user.
func (d *Discord) mayDM(u *user) error {
	switch {
	case !slices.ContainsFunc(d.serverOrder, func(s *server) bool { return s.has(u.ID) && s.has(d.bot.ID) }):
		return codeNoSharedServer
	case u.dmsClosed || u.Bot:
		return codeClosedDMs
	}
	return nil
}
