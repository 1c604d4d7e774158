package commands

import (
	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
)

func rulesCommand(known []games.Game) command {
	return command{
		name: "game rules", help: "Read the rules, as they are set for this table, or those of any game",
		options: []discord.Option{{Name: "game", Help: "Which game, if not this table's", Choices: gameChoices(known)}},
		run:     func(r *request) error { return r.rules(layout.Action{Arg: r.text("game")}) },
	}
}

// rules answers with the rules of the game that an action names, or else of this
// channel's. If it names the open decision too, that is explained first.
func (r *request) rules(a layout.Action) error {
	asked := games.Find(table.WithCustom(r.Tables.Games), a.Arg)
	err := r.lookHere(func(t tables.View) (err error) {
		if a.Arg != "" && (asked == nil || asked.Info().Name != t.Game) {
			return errNoTable
		}
		var help string
		if a.Table == t.ID {
			help, err = t.Help(t.Env, r.User.ID, a.N)
		}
		if help != "" {
			help += "\n### The rules\n"
		}
		r.answer.Text = help + t.Rules(t.Env.Game)
		return err
	})
	switch {
	case !tables.IsRefusal(err):
		return err
	case asked == nil:
		return r.offerRules()
	}
	return r.say(text.Paragraphs(asked.Rules(), "-# A host opens a table with `/host open game:"+asked.Info().Name+"`."))
}

// offerRules lists the games, with a button for the rules of each.
func (r *request) offerRules() error {
	speech := table.Speech{Text: "Which game's rules would you like?"}
	for _, game := range r.Tables.Games {
		info := game.Info()
		speech.Text += "\n- **" + info.Title + "**: " + info.Pitch
		speech.Buttons = append(speech.Buttons, table.Button{Verb: table.VerbRules, Arg: info.Name, Label: info.Title})
	}
	r.show(0, speech)
	return nil
}
