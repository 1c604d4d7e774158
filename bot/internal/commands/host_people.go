package commands

import (
	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

func replaceCommand() command {
	return ownTableCommand("host replace", "Give a seat, or a place in the queue, to another person or to the house", func(r *request, id uint64) error {
		old, with := r.Users[r.Options["player"]], r.Users[r.Options["with"]]
		if with.Bot {
			return table.Refusal("A bot cannot take a seat. Name a person in `with`, or leave it out for the house.")
		}
		old.ID, with.ID = r.Options["player"], r.Options["with"]
		return r.do(id, table.Replace{By: r.player(), Old: player(old), With: player(with), Seat: r.Options["seat"]})
	},
		discord.Option{Name: "player", Help: "Who is replaced", Type: discord.UserOption},
		discord.Option{Name: "with", Help: "Who comes in. Leave it out for the house", Type: discord.UserOption},
		discord.Option{Name: "seat", Help: "In place of player: the seat, if the house holds it or its holder has gone", MaxLength: maxInput},
	)
}

func roleCommand() command {
	return command{
		name: "host role", help: "See or set the role whose members may host", hosts: true,
		options: []discord.Option{
			{Name: "role", Help: "The host role", Type: discord.RoleOption},
			{Name: "clear", Help: "Have no host role", Type: discord.BooleanOption},
		},
		run: (*request).role,
	}
}

func (r *request) role() error {
	role, err := r.changeRole(func(s *store.Server) *string { return &s.HostRole })
	if err != nil {
		return err
	}
	if role == "" {
		return r.say("Only people with Manage Server or Administrator are this server's hosts. `/host role role:@Hosts` adds a role.")
	}
	return r.say("Members of <@&" + role + "> can host here, as can anyone with Manage Server or Administrator. `/host role clear:True` undoes that.")
}
