package commands

import (
	"errors"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// A rank is what a person may host on a server.
type rank int

const (
	hostsNothing   rank = iota
	hostsOwnTables      // by /host allow
	hostsServer
)

const serverHosts = "people with Manage Server, Administrator or this server's host role"

func (r *request) rank() (rank, error) {
	if r.Manager {
		return hostsServer, nil
	}
	server, err := r.Store.Server(r.Guild)
	switch {
	case r.hasRole(server.HostRole):
		return hostsServer, err
	case r.hasRole(server.AllowedRole):
		return hostsOwnTables, err
	}
	return hostsNothing, err
}

// hasRole knows that the role that everyone has shares the server's id, and is on nobody's list.
func (r *request) hasRole(role string) bool { return role == r.Guild || slices.Contains(r.Roles, role) }

// admit refuses a command to someone who may not use it.
func (r *request) admit(c *command) error {
	if !c.hosts {
		return nil
	}
	err := r.needHost()
	if c.members != nil && tables.IsRefusal(err) {
		return c.members(r)
	}
	return err
}

// needHost admits only the server's hosts.
func (r *request) needHost() error {
	switch rank, err := r.rank(); {
	case err != nil || rank == hostsServer:
		return err
	case rank == hostsOwnTables:
		return refuse("That is for hosts of the whole server: %s. You can run only the tables that you open; `/game help` lists how.", serverHosts)
	}
	return refuse("That is for hosts: %s. Ask one of them; `/game help` lists what you can do.", serverHosts)
}

// needAllowed admits anyone who may open a table.
func (r *request) needAllowed() error {
	if rank, err := r.rank(); err != nil || rank != hostsNothing {
		return err
	}
	return r.needHost()
}

// needHostOf admits the server's hosts, and the member whose table it is. That member's
// inputs then go to the moderator as theirs, which holds them to what they may do.
func (r *request) needHostOf(id uint64) error {
	rank, err := r.rank()
	if err != nil || rank == hostsServer {
		return err
	}
	switch host := r.hostOf(id); {
	case host == "":
		return r.needHost()
	case host != r.User.ID:
		return refuse("That is for hosts: the member who opened that table, and %s. Ask one of them; `/game help` lists what you can do.", serverHosts)
	case rank == hostsNothing:
		return refuse("You opened that table, but this server no longer lets you host. It is run by %s; ask one of them.", serverHosts)
	case r.Tables.Quarantined(id):
		return refuse("Your table hit a fault, and is set aside with nothing lost. Only %s can try it again or end it; ask one of them.", serverHosts)
	}
	r.ownHost = true
	return nil
}

// isHostOf is needHostOf for what others may do too.
func (r *request) isHostOf(id uint64) (bool, error) {
	err := r.needHostOf(id)
	if tables.IsRefusal(err) {
		return false, nil
	}
	return err == nil, err
}

// hostOf returns the member who opened a table of this server. One that cannot be read has none.
func (r *request) hostOf(id uint64) string {
	t, err := r.Store.Table(id)
	if err != nil || t.Guild != r.Guild {
		return ""
	}
	return t.Host.User
}

// hostedTables lists the open tables that the person may run.
func (r *request) hostedTables() ([]store.Listing, error) {
	rank, err := r.rank()
	if err != nil || rank == hostsNothing {
		return nil, err
	}
	open, err := r.Store.LiveTables(r.Guild)
	return slices.DeleteFunc(open, func(l store.Listing) bool { return rank != hostsServer && r.hostOf(l.ID) != r.User.ID }), err
}

// ownTableCommand is a [hostCommand] that a member may also use, at a table that they opened.
func ownTableCommand(name, help string, run func(r *request, id uint64) error, options ...discord.Option) command {
	c := hostCommand(name, help, run, options...)
	c.members = (*request).needOwnTarget
	return c
}

func (r *request) needOwnTarget() error {
	if r.flag("all") {
		return r.needHost()
	}
	id, err := r.target()
	switch {
	case err == nil:
		return r.needHostOf(id)
	case r.needAllowed() != nil:
		return r.needHost()
	case errors.Is(err, errNoSuchTable):
		return table.Refusal("You have no such table open, and can run only those that you opened. Choose one of the suggestions for `table`.")
	case errors.Is(err, errNoTable):
		return table.Refusal("There is no table in this channel. Name one of yours in `table`, or open one with `/host open`.")
	}
	return err
}
