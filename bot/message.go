package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"turnkeeper/bot/discord"
	"turnkeeper/games"
	"turnkeeper/games/table"
)

// Discord's limits.
const (
	maxText    = 2000
	maxRows    = 5
	rowButtons = 5
	menuSize   = 25
	maxLabel   = 100
)

// message dresses a table's speech for Discord.
func message(id uint64, speech table.Speech, pictured bool) discord.Message {
	m := discord.Message{Text: speech.Text, Ping: speech.Ping}
	m.Rows = layOut(id, speech.Buttons, false)
	if len(m.Rows) > maxRows {
		m.Rows = layOut(id, speech.Buttons, true)
	}
	if len(m.Rows) > maxRows {
		const more = "\n-# There are more moves than fit here; `/game move` has them all."
		if m.Rows = m.Rows[:maxRows]; length(m.Text+more) <= maxText {
			m.Text += more
		}
	}
	if pictured && speech.Picture != nil {
		m.Files = pictureFiles(speech.Picture())
	}
	return m
}

func pictureFiles(p games.Picture) []discord.File {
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
			for part := range slices.Chunk(group, menuSize) {
				rows = append(rows, menuRow(id, part, len(rows), len(group) > menuSize))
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
		button := discord.Button{ID: action{b.Verb, id, b.N, b.Arg}.String(), Label: b.Label}
		if b.Primary {
			button.Style = discord.Primary
		}
		row.Buttons = append(row.Buttons, button)
	}
	return row
}

// menuRow makes a menu, whose choice takes the place of its id's argument. The
// row's number stands there, to keep the ids of one message apart.
func menuRow(id uint64, buttons []table.Button, row int, split bool) discord.Row {
	first := buttons[0]
	menu := &discord.Menu{ID: action{first.Verb, id, first.N, strconv.Itoa(row)}.String(), Placeholder: first.Group}
	if split {
		menu.Placeholder += fmt.Sprintf(" (from %s)", first.Label)
	}
	for _, b := range buttons {
		menu.Choices = append(menu.Choices, discord.Choice{Label: b.Label, Value: b.Arg})
	}
	return discord.Row{Menu: menu}
}

// An action is what a button's id says: "verb:table:number:argument". Anyone can
// forge one, so it is only ever a request, checked like any other.
type action struct {
	verb  table.Verb
	table uint64
	n     int
	arg   string
}

func (a action) String() string { return fmt.Sprintf("%s:%d:%d:%s", a.verb, a.table, a.n, a.arg) }

func parseAction(id string) (action, bool) {
	parts := strings.SplitN(id, ":", 4)
	if len(parts) != 4 {
		return action{}, false
	}
	a := action{verb: table.Verb(parts[0]), arg: parts[3]}
	a.table, _ = strconv.ParseUint(parts[1], 10, 64) // a bad number fails the round trip
	a.n, _ = strconv.Atoi(parts[2])
	return a, a.table != 0 && a.n >= 0 && a.String() == id
}

// length measures text in UTF-16 units, the strictest way that Discord might.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

// clip shortens text to a number of UTF-16 units.
func clip(text string, most int) string {
	if length(text) <= most {
		return text
	}
	units := utf16.Encode([]rune(text))[:most-1]
	return strings.TrimSuffix(string(utf16.Decode(units)), "\uFFFD") + "…"
}
