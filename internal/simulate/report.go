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

	// PolicyWins has each place in a list of policies.
	PolicyWins []PolicyRate `json:"policy_wins,omitempty"`

	Lengths  Histogram `json:"lengths"`
	Winnings Histogram `json:"winnings,omitempty"`

	// Prizes names each amount that was won, if the options give a currency or labels.
	Prizes map[int]string `json:"prizes,omitempty"`
}

// A WinRate is the share of games that a seat won. A shared win is split
// equally among its winners.
type WinRate struct {
	Seat   string  `json:"seat"`
	Rate   float64 `json:"rate"`
	Margin float64 `json:"margin"` // of error, at 95% confidence
}

// A PolicyRate is a [WinRate] for one place in a list of policies.
type PolicyRate struct {
	Policy Policy  `json:"policy"`
	Rate   float64 `json:"rate"`
	Margin float64 `json:"margin"`
}

// Text lays the report out for a terminal.
func (r Report) Text() string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
	printer := message.NewPrinter(language.English) // groups thousands
	line := func(format string, args ...any) { _, _ = printer.Fprintf(table, format+"\n", args...) }
	rate := func(name string, rate, margin float64) { line("%s\t%.1f%%\t± %.1f\t", name, 100*rate, 100*margin) }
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
	if waits, ordered := r.Mean["waits"], r.Mean["waits_with_orders"]; ordered != waits {
		line("It waits on a person %.1f times, or %.1f with standing orders.", waits, ordered)
	} else if waits > 0 {
		line("It waits on a person %.1f times.", waits)
	}

	if r.PolicyWins != nil {
		line("\nWin rate by policy, with seats rotated")
		for _, win := range r.PolicyWins {
			rate(string(win.Policy), win.Rate, win.Margin)
		}
	}
	line("\nWin rate by seat")
	for _, win := range r.Wins {
		rate(win.Seat, win.Rate, win.Margin)
	}
	line("The true rate is within the margin 19 times in 20.")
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
