package delivery

import (
	"regexp"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

var hexWord = regexp.MustCompile(`\b[0-9a-f]{64}\b`)

// checkSeeds looks for a seed in the bot's own messages. If it is that of a game
// which is not over, the data file is older than the channel.
func (w *worker) checkSeeds(t tables.View, posts []discord.Post) error {
	var in table.Expose
	for _, p := range posts {
		if !p.Own || p.ID <= t.Heard {
			continue
		}
		for _, word := range hexWord.FindAllString(p.Text, -1) {
			var seed games.Seed
			if seed.UnmarshalText([]byte(word)) == nil {
				in.Seeds = append(in.Seeds, seed)
			}
		}
	}
	if len(in.Seeds) == 0 {
		return nil
	}
	in.Hosts = w.opener(t)
	out, err := w.Tables.Step(w.id, in, 0)
	if len(out.Messages) > 0 {
		w.Log.Warn("a restored game's seed had been posted in its channel, and the table has been told", "table", w.id, "channel", t.Channel)
	}
	return err
}

// opener returns the host who last opened a table, if its log still names them.
func (w *worker) opener(t tables.View) []table.Player {
	const firstEntries, erased = 32, "0"
	for number := t.Opening; number > 0; number-- { // a rematch has no host of its own
		log, _ := w.Store.Log(t.ID, &table.Match{Number: number, Entries: firstEntries}) // the table is told all the same
		if i := slices.IndexFunc(log, func(e table.Entry) bool { return e.Event == "open" && e.User != erased }); i >= 0 {
			return []table.Player{log[i].Player}
		}
	}
	return nil
}
