package commands

import (
	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
)

func rollCommand() command {
	return command{
		name: "game roll", help: "Custom game: roll dice in public",
		options: []discord.Option{
			{Name: "dice", Help: "Such as d20, 2d6+3, 4d6kh3, 2d20kl1, d%, 4dF or dP", Required: true, MaxLength: maxInput},
			{Name: "for", Help: "What the roll is for, which everyone sees", MaxLength: maxInput},
		},
		run: func(r *request) error {
			id, err := r.here()
			if err != nil {
				return err
			}
			host, err := r.isHostOf(id)
			if err != nil {
				return err
			}
			return r.do(id, table.Roll{By: r.player(), Host: host, Dice: r.text("dice"), For: r.text("for")})
		},
	}
}

func chapterCommand() command {
	return ownTableCommand("host chapter", "Custom game: reveal the dice's seed with the record, and play on with new dice", func(r *request, id uint64) error {
		return r.do(id, table.CloseChapter{By: r.player()})
	})
}
