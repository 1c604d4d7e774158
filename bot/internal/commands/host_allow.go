package commands

import (
	"fmt"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

func allowCommand() command {
	return command{
		name: "host allow", help: "See or set the role whose members may open and run tables of their own", hosts: true,
		options: []discord.Option{
			{Name: "role", Help: "Who may, which can be @everyone", Type: discord.RoleOption},
			{Name: "clear", Help: "Leave every table to the server's hosts", Type: discord.BooleanOption},
		},
		run: (*request).allowMembers,
	}
}

func (r *request) allowMembers() error {
	role, err := r.changeRole(func(s *store.Server) *string { return &s.AllowedRole })
	if err != nil {
		return err
	}
	who := "Members of <@&" + role + ">"
	switch role {
	case "":
		return r.say("Only the server's hosts can open and run tables here. `/host allow role:@everyone`, or another role, lets members have their own.")
	case r.Guild:
		who = "All members"
	}
	return r.say(fmt.Sprintf("%s can open up to %d tables each, and run those and no others. `/host allow clear:True` undoes that.", who, table.MaxOwnTables))
}

// changeRole sets or clears one of the server's roles, if the command asks to, and returns it as it then is.
func (r *request) changeRole(setting func(*store.Server) *string) (string, error) {
	role := r.Options["role"]
	switch {
	case role != "" && r.flag("clear"):
		return "", table.Refusal("Give either `role` or `clear`, not both.")
	case role != "" || r.flag("clear"):
		return role, r.Store.ChangeServer(r.Guild, func(s *store.Server) { *setting(s) = role })
	}
	server, err := r.Store.Server(r.Guild)
	return *setting(&server), err
}
