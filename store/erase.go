package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"turnkeeper/games"
	"turnkeeper/games/table"
)

// An Erasure says what [Erase] found of a person.
type Erasure struct {
	Tables  int      // that named them, now or in a record
	Left    int      // at which they had a seat, a place in the queue or a shelved game
	Entries int      // of settings and results
	Faulty  []uint64 // tables that they could not leave, and are erased from all the same
}

// Erase removes a user from a data file that no bot has open. They leave their
// tables, what stays of their play is made nameless, and the file is rewritten
// without its free pages. If it is cut short, it can be run again.
func Erase(path, user string, known []games.Game, now time.Time) (Erasure, error) {
	if _, err := os.Stat(path); err != nil {
		return Erasure{}, fmt.Errorf("there is no data file to erase from (%w); name the bot's config file, and run this in the bot's folder", err)
	}
	if err := Check(path); err != nil {
		return Erasure{}, err
	}
	s, err := Open(path, Options{})
	if err != nil {
		return Erasure{}, err
	}
	e := &eraser{Store: s, user: user, known: known, now: table.Moment{Wall: now.UTC()}}
	if err := e.erase(); err != nil {
		return Erasure{}, errors.Join(err, s.Close())
	}
	return e.found, s.closeCompacted()
}

type eraser struct {
	*Store
	user  string
	known []games.Game
	now   table.Moment
	found Erasure
}

func (e *eraser) erase() (err error) {
	saved, err := e.Moment()
	if err != nil {
		return err
	}
	saved.Wall = e.now.Wall
	e.now = saved
	// Their names are learnt first, since leaving can drop the only sign of one.
	scrubber, err := e.newScrubber(e.user)
	if err != nil {
		return err
	}
	e.found.Tables = len(scrubber.tables)
	for _, id := range scrubber.tables {
		if err := e.leave(id); errors.Is(err, ErrNotSaved) {
			return err
		} else if err != nil {
			e.found.Faulty = append(e.found.Faulty, id)
		}
	}
	// This comes last, since leaving is itself logged and can finish a game.
	return e.update(func(tx txn) (err error) {
		for _, id := range scrubber.tables {
			err = errors.Join(err, scrubber.scrub(tx, id))
		}
		theirs := func(k []byte) bool {
			is := strings.HasSuffix(string(k), "/"+e.user)
			if is {
				e.found.Entries++
			}
			return is
		}
		return errors.Join(err, tx.deleteWhere(settingsBucket, nil, theirs), tx.deleteWhere(statsBucket, nil, theirs))
	})
}

// leave has the moderator take the person from a table.
func (e *eraser) leave(id uint64) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	t, err := e.Table(id)
	if err != nil {
		return err
	}
	present := t.Has(e.user)
	if present {
		if err := e.step(t, table.Leave{By: table.Player{User: e.user}}); err != nil {
			return err
		}
	}
	shelved, err := e.vacate(id)
	if present || shelved {
		e.found.Left++
	}
	return err
}

// vacate takes from the person what a leaver would keep: a place in a rematch,
// a seat whose part is played, which would still score, and a shelved game,
// which nobody else could come back to.
func (e *eraser) vacate(id uint64) (shelved bool, err error) {
	t, err := e.Table(id)
	if err != nil {
		return false, err
	}
	shelf, err := e.Shelf(id)
	if err != nil {
		return false, err
	}
	for i, seat := range t.Rematch {
		if seat.User == e.user {
			t.Rematch[i].Player = table.Player{}
		}
	}
	if t.Match != nil {
		e.unseat(t.Match)
	}
	var out table.Output
	for _, m := range shelf {
		if m.ShelvedFor() == e.user {
			m.Status, m.Plan = "ended", nil
			out.Taken, shelved = []string{e.user}, true
			t.Shelved--
		} else if !e.unseat(m) {
			continue
		}
		out.Stowed = append(out.Stowed, m)
	}
	return shelved, e.Commit(Change{Table: t, Output: out, Clock: e.now.Play})
}

func (e *eraser) unseat(m *table.Match) (seated bool) {
	for i, seat := range m.Seats {
		if seat.User == e.user {
			m.Seats[i].Player, seated = table.Player{}, true
		}
	}
	return seated
}

func (e *eraser) step(t *Snapshot, in table.Input) error {
	game := games.Find(e.known, t.Game)
	if game == nil {
		return fmt.Errorf("this release has no game called %q", t.Game)
	}
	game, err := game.Configure(t.Options)
	if err != nil {
		return err
	}
	var failure error
	out, err := t.Step(table.Env{
		Game: game,
		Now:  e.now,
		Seed: func(int) (seed games.Seed) {
			rand.Read(seed[:])
			return seed
		},
		Settings: func(user string) table.Settings {
			settings, err := e.Settings(t.Guild, user)
			failure = errors.Join(failure, err)
			return settings
		},
		Shelved: func(user string) *table.Match {
			m, err := e.Shelved(t.ID, user)
			failure = errors.Join(failure, err)
			return m
		},
		Shelf: func() []*table.Match {
			shelf, err := e.Shelf(t.ID)
			failure = errors.Join(failure, err)
			return shelf
		},
	}, in)
	if err = errors.Join(failure, err); err != nil {
		return err
	}
	return e.Commit(Change{Table: t, Output: out, Clock: e.now.Play})
}
