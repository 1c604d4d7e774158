package standin

import (
	"cmp"
	"slices"
	"strconv"
)

// A Server is what Discord's API calls a guild.
type Server struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// A Role belongs to one server.
type Role struct {
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Permissions Permissions `json:"permissions,string"`
	Mentionable bool        `json:"mentionable"`
}

type server struct {
	Server
	noUploads      bool
	shardKey       uint64
	roles          []Role
	members        map[string]Member // the bot too, while it is in
	channels       []*channel        // threads too
	botRoleID      string
	botPermissions Permissions
	down           bool
	openCommands   bool
}

func (s *server) role(id string) (Role, bool) {
	i := slices.IndexFunc(s.roles, func(r Role) bool { return r.ID == id })
	if i < 0 {
		return Role{}, false
	}
	return s.roles[i], true
}

func (s *server) has(userID string) bool {
	_, ok := s.members[userID]
	return ok
}

// everyone is the role that all members have. It shares the server's id.
func (s *server) everyone() Role { return Role{ID: s.ID, Name: "@everyone"} }

func (d *Discord) botRole(s *server) Role {
	return Role{ID: s.botRoleID, Name: d.bot.Username, Permissions: s.botPermissions}
}

// AddServer adds a server with the bot in it and returns its id. Here and in
// the other Add methods, an id is made up unless one is given.
func (d *Discord) AddServer(spec Server) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	spec.ID = cmp.Or(spec.ID, oldID(1+len(d.servers)))
	id, err := strconv.ParseUint(spec.ID, 10, 64)
	if err != nil || d.servers[spec.ID] != nil {
		panic("standin: a server's id must be a number not yet in use: " + spec.ID)
	}
	s := &server{Server: spec, shardKey: id >> timeShift, members: map[string]Member{}, botRoleID: d.newID(), botPermissions: Usual}
	d.servers[s.ID] = s
	d.serverOrder = append(d.serverOrder, s)
	d.addBot(s)
	return s.ID
}

func (d *Discord) addBot(s *server) {
	s.members[d.bot.ID] = Member{User: d.bot.ID, Roles: []string{s.botRoleID}}
	d.tell(s, "GUILD_CREATE", d.wireServer(s, false))
}

// AddRole adds a role to a server and returns its id.
func (d *Discord) AddRole(serverID string, role Role) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := must(d.servers, "server", serverID)
	role.ID = cmp.Or(role.ID, d.newID())
	s.roles = append(s.roles, role)
	d.tell(s, "GUILD_ROLE_CREATE", object{"guild_id": s.ID, "role": role.wire()})
	return role.ID
}

// SetBotInServer removes the bot from a server, or adds it again.
func (d *Discord) SetBotInServer(serverID string, in bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := must(d.servers, "server", serverID)
	switch {
	case in == s.has(d.bot.ID):
	case in:
		d.addBot(s)
	default:
		d.tell(s, "GUILD_DELETE", object{"id": s.ID})
		delete(s.members, d.bot.ID)
	}
}

// SetServerDown begins or ends one server's outage, during which nobody can act
// there and the bot's requests about it get 503.
func (d *Discord) SetServerDown(serverID string, down bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := must(d.servers, "server", serverID)
	switch {
	case down == s.down:
	case down:
		d.tell(s, "GUILD_DELETE", object{"id": s.ID, "unavailable": true})
		s.down = true
	default:
		s.down = false
		d.tell(s, "GUILD_CREATE", d.wireServer(s, true))
	}
}

// SetCommandsOpen lets all of a server's members run every command whatever its
// default_member_permissions, as a server's settings can.
func (d *Discord) SetCommandsOpen(serverID string, open bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	must(d.servers, "server", serverID).openCommands = open
}

// Servers returns every server, in the order added.
func (d *Discord) Servers() []Server {
	d.mu.Lock()
	defer d.mu.Unlock()
	all := make([]Server, len(d.serverOrder))
	for i, s := range d.serverOrder {
		all[i] = s.Server
	}
	return all
}

// Roles returns the roles added to a server.
func (d *Discord) Roles(serverID string) []Role {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(must(d.servers, "server", serverID).roles)
}

// SetUploadsLimited has Discord refuse every file in a server, whatever the permissions.
func (d *Discord) SetUploadsLimited(serverID string, limited bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	must(d.servers, "server", serverID).noUploads = limited
}
