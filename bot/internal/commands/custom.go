package commands

import (
	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
)

const (
	maxTitle      = 80
	maxSubmission = 1000
	maxOrder      = 2000
)

const customHelp = "\nA person referees here, and I keep the turns: `/game rules` says how. `/game done` ends your turn, " +
	"`/game submit` seals your orders for a round, and `/game roll` rolls dice in public. " +
	"`/host order` changes who follows whom, and `/host chapter` reveals the seed so that the rolls can be checked."

// customOptions are those of /host open that only a custom table takes, beside its switches.
func customOptions() []discord.Option {
	return []discord.Option{
		{Name: "title", Help: "Custom game: what to call it", MaxLength: maxTitle},
		{Name: "mode", Help: "Custom game: who is awaited", Choices: []discord.Choice{
			{Label: "order: one person at a time", Value: "order"},
			{Label: "together: everyone, in rounds", Value: "together"},
			{Label: "silence: whoever has not posted for too long", Value: "silence"},
		}},
	}
}

func doneCommand() command {
	return command{
		name: "game done", help: "Custom game: end your turn",
		options: []discord.Option{{Name: "next", Help: "Who goes next, if not the next in order", Type: discord.UserOption}},
		run: func(r *request) error {
			next := table.Player{User: r.Options["next"], Name: r.Users[r.Options["next"]].Name}
			return r.doHere(table.Done{By: r.player(), Next: next})
		},
	}
}

func submitCommand() command {
	return command{
		name: "game submit", help: "Custom game: lodge text for this round, sealed until everyone is in",
		options: []discord.Option{{Name: "text", Help: "Your orders, vote or move. Submit again to change it", Required: true, MaxLength: maxSubmission}},
		run:     func(r *request) error { return r.doHere(table.Submit{By: r.player(), Text: r.text("text")}) },
	}
}

func orderCommand() command {
	return hostCommand("host order", "Custom game: see or change the order of turns", func(r *request, id uint64) error {
		return r.do(id, table.Reorder{By: r.player(), Players: r.text("players")})
	}, discord.Option{Name: "players", Help: "Mentions or names, first to last. Anyone left out follows them", MaxLength: maxOrder})
}
