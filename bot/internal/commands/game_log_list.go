package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// verbLog is the verb of the buttons and the menu under a record.
const verbLog table.Verb = "log"

// A gameList is every game whose record belongs to a channel: its own table's
// first, and each table's newest first.
type gameList struct {
	channel string
	games   []pastGame
	moved   string // a line on where its table went, if none is open there
}

type pastGame struct {
	*tables.Archive
	number int
}

func listGames(ts *tables.Tables, channel string, stays []store.Stay) gameList {
	list := gameList{channel: channel}
	inUse := slices.ContainsFunc(stays, func(s store.Stay) bool { return s.Open && s.Channel == channel })
	for _, stay := range stays {
		archive := ts.Archive(stay)
		for _, number := range stay.Games {
			list.games = append(list.games, pastGame{&archive, number})
		}
		if stay.Channel != channel && !inUse {
			list.moved = cmp.Or(list.moved, "\nA table has moved from here to "+text.Channel(stay.Channel)+", where `/game log` has all its games.")
		}
	}
	return list
}

// latest returns the place of the game on the table, or else of the last to leave it.
func (l gameList) latest() int {
	return max(0, l.place(cmp.Or(l.games[0].Current(), l.games[0].Latest())))
}

// place finds one of the first table's games, or returns -1.
func (l gameList) place(number int) int {
	return slices.IndexFunc(l.games, func(g pastGame) bool { return g.ID == l.games[0].ID && g.number == number })
}

func (l gameList) pages() int { return (len(l.games) + layout.MenuSize - 1) / layout.MenuSize }

// describe says in plain text what a game was. Each table numbers its own.
func (l gameList) describe(g pastGame) string {
	name := fmt.Sprintf("Game %d", g.number)
	if g.ID != l.games[0].ID {
		name = fmt.Sprintf("Earlier table, game %d", g.number)
	}
	headline, at, err := g.Headline(g.number)
	if err != nil {
		return name + " · cannot be read"
	}
	return name + " · " + at.UTC().Format("2 Jan 2006") + " · " + headline
}

func (l gameList) action(g pastGame, page string) string {
	return layout.Action{Verb: verbLog, Table: g.ID, N: g.number, Arg: l.channel + "/" + page}.String()
}

// controls offers the game just played, and one page of them all.
func (l gameList) controls(shown, page int) (rows []discord.Row) {
	if len(l.games) < 2 {
		return nil
	}
	var buttons []discord.Button
	if last := l.place(l.games[0].Latest()); last >= 0 && last != shown {
		g := l.games[last]
		buttons = append(buttons, discord.Button{ID: l.action(g, ""), Label: fmt.Sprintf("Game %d, just played", g.number), Style: discord.Primary})
	}
	if page > 0 {
		buttons = append(buttons, discord.Button{ID: l.action(l.games[shown], strconv.Itoa(page-1)), Label: "Newer games"})
	}
	if page+1 < l.pages() {
		buttons = append(buttons, discord.Button{ID: l.action(l.games[shown], strconv.Itoa(page+1)), Label: "Older games"})
	}

	first := page * layout.MenuSize
	listed := l.games[first:min(first+layout.MenuSize, len(l.games))]
	menu := &discord.Menu{ID: l.action(l.games[shown], "menu"), Placeholder: "Choose another game"}
	if l.pages() > 1 {
		menu.Placeholder += fmt.Sprintf(" (page %d of %d)", page+1, l.pages())
	}
	for _, g := range listed {
		menu.Choices = append(menu.Choices, discord.Choice{Label: clip(l.describe(g), layout.MaxLabel), Value: l.action(g, "")})
	}
	if len(buttons) > 0 {
		rows = append(rows, discord.Row{Buttons: buttons})
	}
	return append(rows, discord.Row{Menu: menu})
}
