package simulate

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A Report is what a playtest found. Scripts read its JSON, so keys may be
// added but never changed.
type Report struct {
	Game    string          `json:"game"`
	Games   int             `json:"games"`
	Players int             `json:"players"`
	Policy  Policy          `json:"policy"`
	Seed    int64           `json:"seed"`
	Options json.RawMessage `json:"options"`

	Mean map[string]float64 `json:"mean"`
	SD   map[string]float64 `json:"sd"` // of one game, not of the mean

	Wins       []WinRate `json:"wins"`
	SharedWins float64   `json:"shared_wins"` // the share of games with several winners

	Lengths  Histogram `json:"lengths"`
	Winnings Histogram `json:"winnings,omitempty"`

	// Prizes names each amount that was won, if the options give a currency or labels.
	Prizes map[int]string `json:"prizes,omitempty"`
}

// A WinRate is the share of games that a seat won. A shared win is split
// equally among its winners.
type WinRate struct {
	Seat string  `json:"seat"`
	Rate float64 `json:"rate"`
}

// Text lays the report out for a terminal.
func (r Report) Text() string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
	printer := message.NewPrinter(language.English) // groups thousands
	line := func(format string, args ...any) { _, _ = printer.Fprintf(table, format+"\n", args...) }
	chart := func(title string, h Histogram) {
		line("\n%s", title)
		for _, row := range h.rows() {
			label := printer.Sprint(row.low)
			if row.high > row.low {
				label += printer.Sprintf("-%d", row.high)
			}
			line("%s\t%.1f%%\t%s", label, 100*float64(row.games)/float64(r.Games), strings.TrimRight("  "+row.bar, " "))
		}
	}

	line("%s: games %d, players %d, policy %s, seed %s", r.Game, r.Games, r.Players, r.Policy, strconv.FormatInt(r.Seed, 10))
	lengths := slices.Sorted(maps.Keys(r.Lengths))
	line("A game lasts %.1f turns on average, from %d to %d.", r.Mean["turns"], lengths[0], lengths[len(lengths)-1])

	line("\nWin rate by seat")
	for _, win := range r.Wins {
		line("%s\t%.1f%%\t", win.Seat, 100*win.Rate)
	}
	line("A shared win is split equally among its winners; %.1f%% of games had one.", 100*r.SharedWins)

	line("\nMeasure\tmean\tstandard deviation\t")
	for _, name := range slices.Sorted(maps.Keys(r.Mean)) {
		line("%s\t%.3f\t%.3f\t", name, r.Mean[name], r.SD[name])
	}

	chart("Length in turns", r.Lengths)
	if r.Winnings != nil {
		chart("Winnings", r.Winnings)
	}
	if r.Prizes != nil {
		line("\nPrizes")
		for _, amount := range slices.Sorted(maps.Keys(r.Prizes)) {
			line("%.1f%%\t  %s", 100*float64(r.Winnings[amount])/float64(r.Games), r.Prizes[amount])
		}
	}
	_ = table.Flush() // a strings.Builder never fails
	return out.String()
}
