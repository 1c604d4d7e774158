package commands

import (
	"strconv"
	"strings"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
)

func statusCommand() command {
	return command{name: "game status", help: "See the board, with what only you may see", run: (*request).status}
}

func (r *request) status() error {
	id, err := r.here()
	if err != nil {
		return err
	}
	return r.showStatus(id, true)
}

func (r *request) showStatus(id uint64, pictured bool) error {
	return r.Tables.Look(id, func(t tables.View) error {
		speech, err := t.Status(t.Env, r.User.ID)
		r.answer = layout.Message(id, speech, pictured && r.canAttach())
		return err
	})
}

func logCommand() command {
	return command{
		name: "game log", help: "Get the record of this table's latest game, or of an earlier one",
		options: []discord.Option{{Name: "number", Help: "Which of this table's games, counting from 1", MaxLength: maxInput}},
		run:     func(r *request) error { return r.lookHere(r.showLog) },
	}
}

func (r *request) showLog(t tables.View) error {
	number := t.Latest
	if t.Match != nil {
		number = t.Match.Number
	}
	if asked := strings.Trim(folded(r.Options["number"]), "game #."); asked != "" {
		if number, _ = strconv.Atoi(asked); number < 1 || number > t.Games {
			return refuse("This table's games are numbered 1 to %d. Try `/game log number:1`, or leave the number out for the latest.", t.Games)
		}
	}
	if !r.canAttach() {
		return table.Refusal("The record is a file, and I lack **Attach Files** here. A host can give me that under Edit Channel → Permissions.")
	}
	record, _, err := r.Tables.Record(t, number)
	r.answer = discord.Message{
		Text:  "📖 Here is the record, to read and to check.\n" + record.Caption,
		Files: []discord.File{{Name: "transcript.txt", Data: []byte(record.Transcript)}, layout.Record(record)},
	}
	r.fileless = "The record is a file, and Discord would not take it from me here. Try again later; " +
		"if it stays so, a host can check that I have **Attach Files**, and that Discord has not limited this server's uploads."
	return err
}
