package bot

import (
	"errors"
	"fmt"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

func endCommand() command {
	return hostCommand("host end", "End a table's game, and any shelved ones, for good", (*request).askToEnd)
}

func (r *request) askToEnd(id uint64) error {
	question, opening := "This table is set aside after a fault. Give it up, and free its channel?", 0
	err := r.look(id, func(t *store.Snapshot, w *world) error {
		if !t.Live() {
			return table.Refusal("That table is closed already. `/host open` opens a new one.")
		}
		question, opening = fmt.Sprintf("End %s in <#%s>", w.Game.Info().Title, t.Channel), t.Opening
		if t.Shelved > 0 {
			question += ", and its " + count(t.Shelved, "shelved game")
		}
		question += "? This cannot be undone. `/host pause` would keep it for later."
		return nil
	})
	if err != nil && !errors.Is(err, errAside) {
		return err
	}
	r.answer = discord.Message{Text: question, Rows: []discord.Row{{Buttons: []discord.Button{
		{ID: action{verb: verbEnd, table: id, n: opening}.String(), Label: "Yes, end it", Style: discord.Danger},
		{ID: action{verb: verbKeep, table: id}.String(), Label: "Keep playing"},
	}}}}
	return nil
}

func (r *request) confirmEnd(a action) error {
	if err := r.needHost(); err != nil {
		return err
	}
	tables, err := r.store.LiveTables(r.Guild)
	if err != nil {
		return err
	}
	// A closed table is on no list, yet a faulty one still blocks its channel.
	if id, err := r.store.TableIn(r.Channel); err == nil && r.isAside(id) {
		tables = append(tables, store.Listing{ID: id, Channel: r.Channel})
	}
	i := slices.IndexFunc(tables, func(l store.Listing) bool { return l.ID == a.table })
	if i < 0 {
		return table.Refusal("That table is not open on this server, so nothing was ended. `/host list` shows the open ones.")
	}
	if !r.isAside(a.table) {
		return r.do(a.table, table.End{By: r.player(), Opening: a.n})
	}
	if err := r.store.Abandon(r.Guild, tables[i]); err != nil {
		return err
	}
	r.aside.Delete(a.table)
	return r.say("That table is given up, and `/host open` works in its channel again.")
}
