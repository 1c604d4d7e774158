package layout

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
)

func FuzzParseAction(f *testing.F) {
	for _, id := range []string{"play:1:2:pick R3", "join:7:1:", "end:1:0:a:b", "play:01:2:x", "play:1:-2:x", ":::", "play:99999999999999999999:1:"} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if a, ok := ParseAction(id); ok && (a.String() != id || a.Table == 0 && a.Verb != table.VerbRules || a.N < 0) {
			t.Errorf("%q was read as %+v", id, a)
		}
	})
}

func TestActionReadsBack(t *testing.T) {
	want := Action{table.VerbPlay, 1<<64 - 1, 12, "straight suns 1 for arms 5"}
	if got, ok := ParseAction(want.String()); !ok || got != want {
		t.Errorf("got %+v, %v", got, ok)
	}
	for _, id := range []string{"", "play", "play:1:2", "play:0:2:x", "play:one:2:x", "play:1:-2:x", "play:1:+2:x"} {
		if a, ok := ParseAction(id); ok {
			t.Errorf("%q was read as %+v", id, a)
		}
	}
}

func TestButtonsFitFiveRows(t *testing.T) {
	group := func(name string, n int, menu bool) (buttons []table.Button) {
		for i := range n {
			buttons = append(buttons, table.Button{Verb: table.VerbPlay, Arg: fmt.Sprint(name, i), Label: fmt.Sprint(i), Group: name, Menu: menu})
		}
		return buttons
	}
	dice := table.Button{Verb: table.VerbDice, Label: "Dice"}
	help := table.Button{Verb: table.VerbRules, Label: "Help"}
	for _, c := range []struct {
		name    string
		buttons []table.Button
		rows    string // the size of each, with m for a menu
		cut     bool
	}{
		{"groups keep their own rows", append(group("a", 7, false), group("b", 2, false)...), "5 2 2", false},
		{"a long menu is split", group("a", 30, true), "25m 5m", false},
		{"too many rows of buttons become menus", append(group("a", 22, false), group("b", 3, false)...), "22m 3", false},
		{"what still does not fit is left to the command", group("a", 126, true), "25m 25m 25m 25m 25m", true},
		{"the dice take a spare row", append(group("a", 7, false), dice), "5 2 1", false},
		{"or else a spare place", append(group("a", 24, false), dice), "5 5 5 5 5", false},
		{"and never a move's", append(group("a", 25, false), dice), "5 5 5 5 5", false},
		{"help shares the dice's row", append(group("a", 7, false), help, dice), "5 2 2", false},
		{"and has the last place before them", append(group("a", 24, false), help, dice), "5 5 5 5 5", false},
		{"full rows make room for it", append(group("a", 25, false), help, dice), "25m 2", false},
		{"and so do full menus", append(group("a", 110, true), help), "25m 25m 25m 25m 1", true},
	} {
		m := Message(1, table.Speech{Text: "Your turn", Buttons: c.buttons}, false)
		var rows []string
		ids := map[string]bool{}
		for _, row := range m.Rows {
			if row.Menu == nil {
				rows = append(rows, fmt.Sprint(len(row.Buttons)))
				continue
			}
			rows = append(rows, fmt.Sprint(len(row.Menu.Choices), "m"))
			if ids[row.Menu.ID] {
				t.Errorf("%s: two menus are %q", c.name, row.Menu.ID)
			}
			ids[row.Menu.ID] = true
		}
		hasHelp := func(row discord.Row) bool {
			return slices.ContainsFunc(row.Buttons, func(b discord.Button) bool { return b.Label == help.Label })
		}
		if slices.Contains(c.buttons, help) && !slices.ContainsFunc(m.Rows, hasHelp) {
			t.Errorf("%s: there is no help", c.name)
		}
		if got := strings.Join(rows, " "); got != c.rows || strings.Contains(m.Text, "/game move") != c.cut {
			t.Errorf("%s: rows %q under %q", c.name, got, m.Text)
		}
	}
}
