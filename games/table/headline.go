package table

import (
	"cmp"
	"slices"

	"turnkeeper/games"
	"turnkeeper/games/table/internal/record"
	"turnkeeper/games/text"
)

// Headline says in one line of plain text what a match of this table was: its
// game, how it stands and who played. The game must have the match's options.
func (t *Table) Headline(game games.Game, m *Match) (string, error) {
	game, err := m.rules(game)
	if err != nil {
		return "", err
	}
	stands := string(m.Status)
	if m == t.Match {
		stands = t.status()
	}
	var winners []games.Seat
	if m.Status == record.Finished {
		state, err := game.Load(m.State)
		if err != nil {
			return "", err
		}
		winners = state.Result().Winners
	}
	var won, others []string
	for _, seat := range m.Seats {
		switch name := text.OneLine(seat.Name); {
		case slices.Contains(winners, seat.Seat) && seat.User == "":
			won = append(won, "the house")
		case slices.Contains(winners, seat.Seat):
			won = append(won, name)
		case name != "" && m.seatOf(seat.User) == seat.Seat:
			others = append(others, name)
		}
	}
	if len(won) > 0 {
		stands = "won by " + text.List(won, "and")
	}
	if len(others) > 0 {
		stands += ", with " + text.List(others, "and")
	}
	return cmp.Or(m.Title, game.Info().Title) + " · " + stands, nil
}

// Title is what lists call the table, in Discord's markup: its own title if it has one, or else its game's.
func (t *Table) Title(game games.Game) string {
	title := t.OwnTitle
	if t.Match != nil {
		title = cmp.Or(title, t.Match.Title) // an older custom table has it only there
	}
	if title == "" {
		return game.Info().Title
	}
	return quote(title)
}

// quote repeats one line of a person's own words, in the marks by which an erasure finds them.
func quote(words string) string { return "“" + text.Escape(words) + "”" }
