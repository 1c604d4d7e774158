package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

func logCommand() command {
	return command{
		name: "game log", help: "Get the record of this table's latest game, or of an earlier one",
		options: []discord.Option{
			{Name: "number", Help: "Which of this table's games, counting from 1", MaxLength: maxInput},
			{Name: "channel", Help: "For hosts: another channel's games, even if it is gone", Autocomplete: true, MaxLength: maxInput},
		},
		run: (*request).log, suggest: (*request).suggestPastChannels,
	}
}

func (r *request) log() error {
	channel, err := r.pastChannel()
	if err != nil {
		return err
	}
	list, err := r.gamesIn(channel)
	if err != nil {
		return err
	}
	shown := list.latest()
	if asked := strings.Trim(folded(r.Options["number"]), "game #."); asked != "" {
		number, _ := strconv.Atoi(asked) // 0 is no game's number
		shown = slices.IndexFunc(list.games, func(g pastGame) bool { return g.number == number })
	}
	if shown < 0 {
		highest := slices.MaxFunc(list.games, func(a, b pastGame) int { return a.number - b.number })
		return refuse("That game is not here. This table's games are numbered 1 to %d; leave the number out for the latest, and a list.%s", highest.number, list.moved)
	}
	return r.showLog(list, shown, shown/layout.MenuSize)
}

// clickLog answers a button or menu under a record. Its id names a game, and has
// "channel/page" for its argument. A menu's choice is another such id.
func (r *request) clickLog(a layout.Action) error {
	if r.Value != "" {
		a, _ = layout.ParseAction(r.Value) // a bad one names no game
	}
	channel, turnTo, _ := strings.Cut(a.Arg, "/")
	list, err := r.gamesIn(channel)
	if err != nil {
		return err
	}
	shown := slices.IndexFunc(list.games, func(g pastGame) bool { return g.ID == a.Table && g.number == a.N })
	if shown < 0 {
		return refuse("That game is not here. `/game log` lists those that are.%s", list.moved)
	}
	page, err := strconv.Atoi(turnTo)
	if err != nil || page < 0 || page >= list.pages() {
		page = shown / layout.MenuSize
	}
	return r.showLog(list, shown, page)
}

// gamesIn lists a channel's games. Only a host may ask from another channel.
func (r *request) gamesIn(channel string) (gameList, error) {
	if channel != r.Channel {
		if err := r.needHost(); err != nil {
			return gameList{}, err
		}
	}
	if _, err := r.here(); err != nil && !tables.IsRefusal(err) {
		return gameList{}, err
	}
	stays, err := r.Store.Stays(r.Guild, channel)
	list := listGames(r.Tables, channel, stays)
	switch {
	case err != nil || len(list.games) > 0:
		return list, err
	case list.moved != "":
		return list, refuse("No game has ended in this channel.%s", list.moved)
	}
	return list, errNoTable
}

func (r *request) showLog(list gameList, shown, page int) error {
	if !r.canAttach() {
		return table.Refusal("The record is a file, and I lack **Attach Files** here. A host can give me that under Edit Channel → Permissions.")
	}
	g := list.games[shown]
	r.answer = discord.Message{Rows: list.controls(shown, page)}
	record, err := g.Record(g.number)
	if err != nil {
		r.Log.Error("cannot read a record", "table", g.ID, "game", g.number, "error", err)
		return refuse("The record of game %d cannot be read; the operator's log has the details.", g.number)
	}
	r.answer.Text = "📖 Here is the record, to read and to check.\n" + text.Escape(list.describe(g)) + list.moved + "\n" + record.Caption
	r.answer.Files = []discord.File{{Name: "transcript.txt", Data: []byte(record.Transcript)}, layout.Record(record)}
	r.fileless = "The record is a file, and Discord would not take it from me here. Try again later; " +
		"if it stays so, a host can check that I have **Attach Files**, and that Discord has not limited this server's uploads."
	return nil
}

// pastChannel returns the channel whose games are asked for, by its id or its name.
func (r *request) pastChannel() (string, error) {
	named := strings.Trim(r.Options["channel"], "<#> ")
	if named == "" || named == r.Channel {
		return r.Channel, nil
	}
	found, err := r.pastChannels(func(c discord.Choice) bool { return c.Value == named || folded(c.Label) == "#"+folded(named) })
	switch {
	case err != nil:
		return "", err
	case len(found) == 0:
		return "", table.Refusal("This server has no table, open or closed, in that channel. Choose one of the suggestions for `channel`.")
	case len(found) > 1:
		return "", table.Refusal("Several channels have had that name. Choose one of the suggestions for `channel`.")
	}
	return found[0].Value, nil
}

func (r *request) suggestPastChannels(typed string) ([]discord.Choice, error) {
	return r.pastChannels(func(c discord.Choice) bool { return containsFold(c.Label, typed) })
}

// pastChannels gives a host up to a menu's worth of the channels that have a table, open or not.
func (r *request) pastChannels(wanted func(discord.Choice) bool) (found []discord.Choice, err error) {
	if err := r.needHost(); err != nil {
		return nil, err
	}
	all, err := r.Store.AllTables(r.Guild)
	for _, l := range all {
		name := cmp.Or(r.Tables.Archive(store.Stay{Listing: l}).ChannelName(), l.Channel)
		c := discord.Choice{Label: clip("#"+name, layout.MaxLabel), Value: l.Channel}
		if wanted(c) && !slices.ContainsFunc(found, func(f discord.Choice) bool { return f.Value == c.Value }) {
			found = append(found, c)
		}
		if len(found) == layout.MenuSize {
			break
		}
	}
	return found, err
}
