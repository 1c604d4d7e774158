package tables

import (
	"errors"
	"fmt"
	"runtime/debug"

	"turnkeeper/games/table"
	"turnkeeper/store"
)

// What people are told when a table cannot speak for itself.
const (
	ErrQuarantined = table.Refusal("🛠️ This table hit a fault, so I have set it aside with nothing lost; the operator's log has the details. " +
		"A host can try it again with `/host resume`, or free the channel with `/host end`.")
	ErrNotSaved = table.Refusal("💾 I could not save that, so it did not happen: my disk may be full. " +
		"The clocks are stopped until I can save again. Please tell whoever runs me, and try again later.")
)

// IsRefusal reports whether an error is written for the person who caused it.
func IsRefusal(err error) bool {
	_, refused := errors.AsType[table.Refusal](err)
	return refused
}

// Report logs the failure of work that nobody is waiting on.
func (ts *Tables) Report(what string, err error) {
	if err != nil && !IsRefusal(err) {
		ts.Log.Error("cannot "+what, "error", ts.Clock.NoteWrite(err))
	}
}

// Guard does work on one table, and quarantines it if that panics or finds it damaged.
func (ts *Tables) Guard(id uint64, work func() error) (err error) {
	if ts.Quarantined(id) {
		return ErrQuarantined
	}
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
		if err != nil && !IsRefusal(err) && !errors.Is(err, store.ErrNotSaved) && !errors.Is(err, store.ErrNoTable) {
			ts.quarantine(id, err)
			err = ErrQuarantined
		}
	}()
	return work()
}

func (ts *Tables) quarantine(id uint64, cause error) {
	if _, already := ts.quarantined.LoadOrStore(id, nil); already {
		return
	}
	ts.Log.Error("a table is set aside", "table", id, "error", cause)
	if ts.Clock.NoteWrite(ts.Store.SetAside(id, cause.Error())) != nil {
		return
	}
	if t, err := ts.Store.Table(id); err == nil && t.Live() && !t.Suspended() {
		ts.OnQuarantine(t.Channel)
	}
}

// Quarantined reports whether a table is set aside for a fault.
func (ts *Tables) Quarantined(id uint64) bool {
	_, is := ts.quarantined.Load(id)
	return is
}

// CountQuarantined returns how many are.
func (ts *Tables) CountQuarantined() (n int) {
	for range ts.quarantined.Range {
		n++
	}
	return n
}

// Release gives a quarantined table another try. Nobody could play there
// meanwhile, so it comes back as from a suspension, with its time restored.
func (ts *Tables) Release(id uint64) error {
	// The lock keeps a deadline that fell meanwhile from getting in first.
	defer ts.slots.lock(id)()
	ts.quarantined.Delete(id)
	err := ts.load(id, nil, func(v View) error {
		if _, err := ts.commit(v, table.Suspend{Obstacle: table.Outage, Unnoticed: true}, 0); err != nil {
			return err
		}
		return ts.Clock.NoteWrite(ts.Store.TakeBack(id))
	})
	if err != nil {
		ts.quarantined.Store(id, nil)
	}
	return err
}

// Abandon gives up a quarantined table, and frees its channel.
func (ts *Tables) Abandon(guild string, l store.Listing) error {
	err := ts.Store.Abandon(guild, l)
	if err == nil {
		ts.quarantined.Delete(l.ID)
	}
	return err
}

// Purge erases all that is kept of a server, and returns the tables that were open.
func (ts *Tables) Purge(guild string) ([]store.Listing, error) {
	open, err := ts.Store.LiveTables(guild)
	for _, l := range open {
		defer ts.slots.lock(l.ID)()
		ts.slots.remember(l.ID, nil)
	}
	if err == nil {
		err = ts.Store.Purge(guild)
	}
	if err != nil {
		return nil, err
	}
	for _, l := range open {
		ts.quarantined.Delete(l.ID)
	}
	return open, nil
}
