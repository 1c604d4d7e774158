package commands

import (
	"errors"
	"fmt"

	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
)

const playerHelp = `### Playing
When I ping you, press a button, use ` + "`/game move`" + `, or write whatever you like with your move in **bold**. If you are late, the magic dice play for you, with no penalty.
` + "`/game join`, `/game leave`" + `: take a seat, or give it up
` + "`/game status`" + `: the board, and your moves
` + "`/game rules`" + `: how this table's game is played, or any other
` + "`/game plan`" + `: a secret move or standing order, played the moment your turn comes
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
` + "`/host allow`" + `: who may open tables of their own
` + "`/host preset`" + `: this server's own versions of the games
` + "`/host timezone`, `/host season`" + `: the server's time zone; close a season`

// ownTablesHelp stands in for [hostHelp] for a member who may open tables.
const ownTablesHelp = "\n### Your own tables\n" +
	"`/host open`: open a table, up to %d at a time. The rest work only at those that you opened\n" +
	"`/host start`, `/host end`: begin and close it\n" +
	"`/host pause`, `/host resume`: your own pause, not one by the server's hosts\n" +
	"`/host extend`, `/host skip`: change the deadline, or have it fall now\n" +
	"`/host replace`: another player"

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
	rank, err := r.rank()
	if err != nil {
		return err
	}
	here := "No table is open in this channel. A host can open one with `/host open`."
	playing, hosting, game := playerHelp, hostHelp, ""
	if rank == hostsOwnTables {
		here, hosting = "No table is open in this channel.", fmt.Sprintf(ownTablesHelp, table.MaxOwnTables)
	}
	err = r.lookHere(func(t tables.View) error {
		if t.Live() {
			here = "This table plays **" + t.Title(t.Env.Game) + "**, and is " + t.Summary(t.Env.Now)
			if rank == hostsOwnTables && t.Host.User == r.User.ID {
				here += "\nYou are its host."
			}
			if t.Game == table.CustomGame {
				playing, hosting, game = customHelp, hosting+customHostHelp, t.Game
			}
		}
		return nil
	})
	if errors.Is(err, tables.ErrQuarantined) {
		here = string(tables.ErrQuarantined)
	}
	text := here + "\n" + playing
	if rank != hostsNothing {
		text += hosting
	}
	if !r.Discord.ReadsPosts() {
		text += blindHelp(game)
	}
	return r.say(text)
}
