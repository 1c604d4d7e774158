package commands

import (
	"math"
	"slices"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/when"
	"turnkeeper/games/span"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

// The verbs of the buttons that say what a time in a pause's reason was meant as.
// Their argument is the value for that option.
const (
	verbPauseFor    table.Verb = "pausefor"
	verbPauseReason table.Verb = "pausewhy"
)

const (
	allTables   uint64 = math.MaxUint64 // in place of a table's id
	maxButtonID        = 100            // Discord's limit
)

func pauseCommand() command {
	one := ownTableCommand("host pause", "Stop a table's clocks and moves", (*request).askOrPause,
		discord.Option{Name: "reason", Help: "Why, for the players to read", MaxLength: maxReason},
		discord.Option{Name: "for", Help: "Resume by itself after a time (36h, 2 days) or at a moment (Monday 9am)", MaxLength: maxInput},
	)
	return orAll(one, "Pause every table on this server", func(r *request) error { return r.askOrPause(allTables) })
}

// askOrPause asks first if the reason is only a time, since Discord puts
// whatever is typed after the command into its first option.
func (r *request) askOrPause(id uint64) error {
	now, err := r.ownNow()
	if err != nil {
		return err
	}
	reason := r.text("reason")
	asReason := layout.Action{Verb: verbPauseReason, Table: id, Arg: reason}.String()
	meant, err := readPause(reason, now)
	if err != nil || r.text("for") != "" || text.Length(asReason) > maxButtonID {
		return r.pause(id, reason, r.text("for"))
	}

	// The button holds what was understood, so that "tomorrow" is the same day whenever it is pressed.
	label, words, value := "Pause until then", "until "+text.When(meant.Moment), text.Time(meant.Moment)
	if meant.Moment.IsZero() {
		words, value = "for "+span.Format(meant.Length), meant.Length.String()
		label = "Pause " + words
	}
	r.answer = discord.Message{
		Text: "Nothing is paused yet. You gave a time as the `reason`: did you mean `for`, to pause " + words + "?",
		Rows: []discord.Row{{Buttons: []discord.Button{
			{ID: layout.Action{Verb: verbPauseFor, Table: id, Arg: value}.String(), Label: label, Style: discord.Primary},
			{ID: asReason, Label: "Pause with no end"},
		}}},
	}
	return nil
}

func (r *request) confirmPause(a layout.Action) error {
	if err := r.needHostOf(a.Table); err != nil {
		return err
	}
	open, err := r.Store.LiveTables(r.Guild)
	if err != nil {
		return err
	}
	if a.Table != allTables && !slices.ContainsFunc(open, func(l store.Listing) bool { return l.ID == a.Table }) {
		return table.Refusal("That table is not open on this server, so nothing was paused. `/host list` shows the open ones.")
	}
	if a.Verb == verbPauseFor {
		return r.pause(a.Table, "", a.Arg)
	}
	return r.pause(a.Table, a.Arg, "")
}

func readPause(typed string, now time.Time) (when.Time, error) {
	t, err := readTime("for", typed, now)
	if err == nil && t.Moment.IsZero() {
		err = checkLength("for", t.Length)
	}
	return t, err
}

// pause pauses a table, or all of them. With no text for its end, it lasts until a host resumes.
func (r *request) pause(id uint64, reason, end string) error {
	now, err := r.ownNow()
	if err != nil {
		return err
	}
	in := table.Pause{By: r.player(), All: id == allTables, Reason: reason}
	if end != "" {
		t, err := readPause(end, now)
		if err != nil {
			return err
		}
		in.For = t.From(now).Sub(now)
	}
	if in.All {
		err = r.pauseServer(in)
	} else {
		err = r.do(id, in)
	}
	if in.For > 0 {
		r.answer.Text += " The pause ends by itself on " + text.When(now.Add(in.For)) + "."
	}
	return err
}
