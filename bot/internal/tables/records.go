package tables

import (
	"cmp"
	"fmt"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// An Archive reads one table's games for /game log. It quarantines nothing and
// ignores a quarantine, so that a fault costs only the records that it touches.
type Archive struct {
	store.Stay
	tables *Tables
	table  *table.Table // empty if the snapshot cannot be read
}

// Archive opens the games of a table that is or was in a channel.
func (ts *Tables) Archive(stay store.Stay) Archive {
	a := Archive{stay, ts, new(table.Table)}
	if t := ts.slots.latest(stay.ID); t != nil {
		a.table = &t.Table
		return a
	}
	ts.Loads.Add(1)
	t, err := ts.Store.Table(stay.ID)
	if err == nil {
		a.table = &t.Table
	}
	return a
}

// ChannelName returns the name that the table's channel had when it came there, if that is known.
func (a Archive) ChannelName() string { return a.table.ChannelName }

// Current returns the number of the game that is on the table, or 0.
func (a Archive) Current() int {
	if a.table.Match == nil {
		return 0
	}
	return a.table.Match.Number
}

// Latest returns the number of the last game to leave the table, or 0.
func (a Archive) Latest() int { return a.table.Latest }

// Record writes up a game.
func (a Archive) Record(number int) (record table.Record, err error) {
	err = a.read(number, func(game games.Game, m *table.Match) error {
		log, err := a.tables.Store.Log(a.ID, m)
		if err == nil {
			record, err = a.table.Record(game, m, log, a.tables.Clock.Now())
		}
		return err
	})
	return record, err
}

// Headline says what a game was, and when anything last happened in it.
func (a Archive) Headline(number int) (headline string, at time.Time, err error) {
	err = a.read(number, func(game games.Game, m *table.Match) error {
		at, err = a.tables.Store.LoggedAt(a.ID, number, m.Entries)
		if err == nil {
			headline, err = a.table.Headline(game, m)
		}
		return err
	})
	return headline, at, err
}

// read calls use on a match and its game, and turns a panic into an error.
func (a Archive) read(number int, use func(games.Game, *table.Match) error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	m, name, options := a.table.Match, a.table.Game, a.table.Options
	switch {
	case number != a.Current():
		m, err = a.tables.Store.Match(a.ID, number)
		if m == nil {
			return cmp.Or(err, fmt.Errorf("game %d is missing", number))
		}
		name, options = m.Game, m.Options
	case !a.Open || a.tables.Quarantined(a.ID):
		// It awaits nobody. It may yet be mended, so its seed stays secret.
		stopped := *m
		stopped.Status, stopped.Options = "suspended", options
		m = &stopped
	}
	game, err := a.tables.game(name, options)
	if err != nil {
		return err
	}
	return use(game, m)
}
