// Package layout turns a table's speech into a Discord message, and a button's id
// back into what it asks for.
package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"turnkeeper/bot/discord"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
)

// Discord's limits.
const (
	MaxText    = 2000
	maxRows    = 5
	rowButtons = 5
	MenuSize   = 25
	MaxLabel   = 100
)

// Message dresses a table's speech for Discord.
func Message(id uint64, speech table.Speech, pictured bool) discord.Message {
	m := discord.Message{Text: speech.Text, Ping: speech.Ping, Silent: speech.Silent}
	needed := slices.DeleteFunc(slices.Clone(speech.Buttons), isExtra)
	help := slices.ContainsFunc(speech.Buttons, func(b table.Button) bool { return b.Verb == table.VerbRules })
	fits := func(rows []discord.Row) bool {
		return len(rows) < maxRows || len(rows) == maxRows && (!help || slices.ContainsFunc(rows, hasRoom))
	}
	m.Rows = layOut(id, needed, false)
	if !fits(m.Rows) {
		m.Rows = layOut(id, needed, true)
	}
	const more = "\n-# There are more moves than fit here; `/game move` has them all."
	if !fits(m.Rows) && text.Length(m.Text+more) <= MaxText {
		m.Text += more
	}
	for !fits(m.Rows) {
		m.Rows = m.Rows[:len(m.Rows)-1]
	}
	extras := slices.DeleteFunc(slices.Clone(speech.Buttons), func(b table.Button) bool { return !isExtra(b) })
	for _, row := range layOut(id, extras, false) {
		m.Rows = fitIn(m.Rows, row)
	}
	if pictured && speech.Picture != nil {
		m.Files = Board(speech.Picture())
	}
	return m
}

// isExtra reports whether a button is placed after the moves, in the room that
// they leave. They always leave room for How to play, which is the first.
func isExtra(b table.Button) bool {
	return b.Verb == table.VerbRules || b.Verb == table.VerbDice || b.Verb == table.VerbPencil
}

func hasRoom(row discord.Row) bool { return row.Menu == nil && len(row.Buttons) < rowButtons }

// fitIn adds a row of buttons or, failing that, adds each to the last row that has room.
func fitIn(rows []discord.Row, extra discord.Row) []discord.Row {
	if len(rows) < maxRows {
		return append(rows, extra)
	}
	for _, button := range extra.Buttons {
		for i, row := range slices.Backward(rows) {
			if hasRoom(row) {
				rows[i].Buttons = append(rows[i].Buttons, button)
				break
			}
		}
	}
	return rows
}

// Record attaches a game's record.
func Record(record table.Record) discord.File {
	return discord.File{Name: "game.json", Data: record.JSON}
}

// Board attaches a picture, if there is one.
func Board(p games.Picture) []discord.File {
	if len(p.PNG) == 0 {
		return nil
	}
	return []discord.File{{Name: "board.png", Alt: p.Alt, Data: p.PNG}}
}

// layOut gives each group of buttons its rows. When tight, a group that would
// need several rows becomes a menu.
func layOut(id uint64, buttons []table.Button, tight bool) (rows []discord.Row) {
	for buttons = slices.Clone(buttons); len(buttons) > 0; {
		first := buttons[0]
		var group []table.Button
		buttons = slices.DeleteFunc(buttons, func(b table.Button) bool {
			same := b.Group == first.Group && b.Menu == first.Menu
			if same {
				group = append(group, b)
			}
			return same
		})
		if first.Menu || tight && len(group) > rowButtons {
			parts := slices.Collect(slices.Chunk(group, MenuSize))
			for i, part := range parts {
				row := menuRow(id, part, len(rows))
				if len(parts) > 1 {
					row.Menu.Placeholder += fmt.Sprintf(" (%d of %d)", i+1, len(parts))
				}
				rows = append(rows, row)
			}
			continue
		}
		for part := range slices.Chunk(group, rowButtons) {
			rows = append(rows, buttonRow(id, part))
		}
	}
	return rows
}

func buttonRow(id uint64, buttons []table.Button) (row discord.Row) {
	for _, b := range buttons {
		button := discord.Button{ID: Action{b.Verb, id, b.N, b.Arg}.String(), Label: b.Label}
		if b.Primary {
			button.Style = discord.Primary
		}
		row.Buttons = append(row.Buttons, button)
	}
	return row
}

// menuRow makes a menu, whose choice takes the place of its id's argument. The
// row's number stands there, to keep the ids of one message apart.
func menuRow(id uint64, buttons []table.Button, row int) discord.Row {
	first := buttons[0]
	menu := &discord.Menu{ID: Action{first.Verb, id, first.N, strconv.Itoa(row)}.String(), Placeholder: first.Group}
	for _, b := range buttons {
		menu.Choices = append(menu.Choices, discord.Choice{Label: b.Label, Value: b.Arg})
	}
	return discord.Row{Menu: menu}
}

// An Action is what a button's id says: "verb:table:number:argument". Anyone can
// forge one, so it is only ever a request, checked like any other. Only the rules
// need no table.
type Action struct {
	Verb  table.Verb
	Table uint64
	N     int
	Arg   string
}

func (a Action) String() string { return fmt.Sprintf("%s:%d:%d:%s", a.Verb, a.Table, a.N, a.Arg) }

// ParseAction reads a button's id.
func ParseAction(id string) (Action, bool) {
	parts := strings.SplitN(id, ":", 4)
	if len(parts) != 4 {
		return Action{}, false
	}
	a := Action{Verb: table.Verb(parts[0]), Arg: parts[3]}
	a.Table, _ = strconv.ParseUint(parts[1], 10, 64) // a bad number fails the round trip
	a.N, _ = strconv.Atoi(parts[2])
	return a, (a.Table != 0 || a.Verb == table.VerbRules) && a.N >= 0 && a.String() == id
}
