package commands

import (
	"errors"
	"fmt"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/games/text"
	"turnkeeper/store"
)

func endCommand() command {
	return ownTableCommand("host end", "End a table's game, and any shelved ones, for good", (*request).askToEnd)
}

func (r *request) askToEnd(id uint64) error {
	question, opening := "This table is set aside after a fault. Give it up, and free its channel?", 0
	err := r.Tables.Look(id, func(t tables.View) error {
		if !t.Live() {
			return table.Refusal("That table is closed already. `/host open` opens a new one.")
		}
		question, opening = fmt.Sprintf("End %s in <#%s>", t.Title(t.Env.Game), t.Channel), t.Opening
		if t.Shelved > 0 {
			question += ", and its " + text.Count(t.Shelved, "shelved game")
		}
		question += "? This cannot be undone. `/host pause` would keep it for later."
		return nil
	})
	if err != nil && !errors.Is(err, tables.ErrQuarantined) {
		return err
	}
	r.answer = discord.Message{Text: question, Rows: []discord.Row{{Buttons: []discord.Button{
		{ID: layout.Action{Verb: verbEnd, Table: id, N: opening}.String(), Label: "Yes, end it", Style: discord.Danger},
		{ID: layout.Action{Verb: verbKeep, Table: id}.String(), Label: "Keep playing"},
	}}}}
	return nil
}

func (r *request) confirmEnd(a layout.Action) error {
	if err := r.needHostOf(a.Table); err != nil {
		return err
	}
	open, err := r.Store.LiveTables(r.Guild)
	if err != nil {
		return err
	}
	// A closed table is on no list, yet a faulty one still blocks its channel.
	if id, err := r.Store.TableIn(r.Channel); err == nil && r.Tables.Quarantined(id) {
		open = append(open, store.Listing{ID: id, Channel: r.Channel})
	}
	i := slices.IndexFunc(open, func(l store.Listing) bool { return l.ID == a.Table })
	if i < 0 {
		return r.sayClosed(a.Table)
	}
	if !r.Tables.Quarantined(a.Table) {
		return r.do(a.Table, table.End{By: r.player(), Opening: a.N})
	}
	if err := r.Tables.Abandon(r.Guild, open[i]); err != nil {
		return err
	}
	return r.say("That table is given up, and `/host open` works in its channel again. `/game log` there still has its records.")
}

// declineEnd answers "Keep playing", which may come after the table has closed.
func (r *request) declineEnd(a layout.Action) error {
	open, err := r.Store.LiveTables(r.Guild)
	if err != nil {
		return err
	}
	if !r.Tables.Quarantined(a.Table) && !slices.ContainsFunc(open, func(l store.Listing) bool { return l.ID == a.Table }) {
		return r.sayClosed(a.Table)
	}
	return r.say("Nothing was ended. Play on!")
}

// sayClosed answers a confirmation for a table that is not open. After a double
// click it replaces the first answer, so it must be as true as that was.
func (r *request) sayClosed(id uint64) error {
	if t, err := r.Store.Table(id); errors.Is(err, store.ErrNoTable) || err == nil && t.Guild != r.Guild {
		return table.Refusal("That table is not open on this server, so nothing was ended. `/host list` shows the open ones.")
	}
	return r.say("The table is closed. `/host open` opens a new one.")
}
