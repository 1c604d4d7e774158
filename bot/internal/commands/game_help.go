package commands

import (
	"errors"

	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
)

const playerHelp = `### Playing
When I ping you, press a button, use ` + "`/game move`" + `, or write whatever you like with your move in **bold**. If you are late, the magic dice play for you, with no penalty.
` + "`/game join`, `/game leave`" + `: take a seat, or give it up
` + "`/game status`" + `: the board, and your moves
` + "`/game rules`" + `: how this table's game is played, or any other
` + "`/game plan`" + `: a secret move, played the moment your turn comes
` + "`/game turns`" + `: every table that waits on you, or keeps something for you
` + "`/game settings`" + `: prods by DM, your time zone, quiet hours, or time away
` + "`/game back`" + `: return to a shelved game, or from time away
` + "`/game log`, `/game stats`" + `: records and results`

const hostHelp = `
### Hosting
` + "`/host open`, `/host start`, `/host end`" + `: run a table in this channel
` + "`/host pause`, `/host resume`" + `: one table, or all
` + "`/host extend`, `/host skip`" + `: change the deadline, or have it fall now
` + "`/host replace`, `/host move`" + `: another player, or another channel
` + "`/host list`, `/host role`" + `: every table, and who else may host
` + "`/host timezone`" + `: the server's time zone`

// blindHelp says what to do at a game while posts arrive without their text.
func blindHelp(game string) string {
	command := "`/game move`"
	if game == table.CustomGame {
		command = "`/game done`"
	}
	return "\n\nI cannot read posts, so use the buttons or " + command + ". " +
		"Whoever runs me can mend that: switch on Message Content Intent on the Bot page of Discord's developer portal, and restart me."
}

func helpCommand() command {
	return command{name: "game help", help: "Learn what you can do here", run: (*request).help}
}

func (r *request) help() error {
	here := "No table is open in this channel. A host can open one with `/host open`."
	playing, hosting, game := playerHelp, hostHelp, ""
	err := r.lookHere(func(t tables.View) error {
		if t.Live() {
			here = "This table plays **" + t.Title(t.Env.Game) + "**, and is " + t.Summary(t.Env.Now)
			if t.Game == table.CustomGame {
				playing, hosting, game = customHelp, hostHelp+customHostHelp, t.Game
			}
		}
		return nil
	})
	if errors.Is(err, tables.ErrQuarantined) {
		here = string(tables.ErrQuarantined)
	}
	text := here + "\n" + playing
	host, err := r.isHost()
	if host {
		text += hosting
	}
	if !r.Discord.ReadsPosts() {
		text += blindHelp(game)
	}
	r.answer.Text = text
	return err
}
