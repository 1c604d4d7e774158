package commands

import (
	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/preset"
	"turnkeeper/games/table"
)

const (
	maxSubmission = 1000
	maxOrder      = 2000
)

// customHelp stands in for [playerHelp] at a custom table, which has no moves and no dice that play for anyone.
const customHelp = "### Playing\nA person referees here, and I keep the turns.\n" +
	"`/game join`, `/game leave`: come and go at any time\n" +
	"`/game rules`, `/game status`: how turns go at this table, and who is awaited\n" +
	"`/game done`: end your turn, as the button does\n" +
	"`/game submit`: seal your text, where everyone plays in rounds\n" +
	"`/game roll`: roll dice in public\n" +
	"`/game turns`: every table that waits on you\n" +
	"`/game settings`, `/game back`: prods by DM, your time zone, quiet hours, and time away\n" +
	"`/game log`: the record"

const customHostHelp = "\n`/host order`, `/host chapter`: who follows whom; reveal the seed, so that the rolls can be checked"

// customOptions are those of /host open that only a custom table takes, beside its switches.
func customOptions() []discord.Option {
	return []discord.Option{
		{Name: "title", Help: "Custom game: what to call it", MaxLength: preset.MaxTitle},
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
	return ownTableCommand("host order", "Custom game: see or change the order of turns", func(r *request, id uint64) error {
		return r.do(id, table.Reorder{By: r.player(), Players: r.text("players")})
	}, discord.Option{Name: "players", Help: "Mentions or names, first to last. Anyone left out follows them", MaxLength: maxOrder})
}
