package store

import (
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
	e := &eraser{Store: s, user: user, known: known}
	if err := e.erase(now.UTC()); err != nil {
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

func (e *eraser) erase(wall time.Time) (err error) {
	e.now, err = e.Moment()
	if err != nil {
		return err
	}
	e.now.Wall = wall
	// Their names are learnt first, since leaving can drop the only sign of one.
	scrubber, err := e.newScrubber(e.user)
	if err != nil {
		return err
	}
	e.found.Tables = len(scrubber.tables)
	for _, id := range scrubber.tables {
		err := e.leave(id)
		if errors.Is(err, ErrNotSaved) {
			return err
		}
		if err != nil {
			e.found.Faulty = append(e.found.Faulty, id)
		}
	}
	// This comes last, since leaving is itself logged and can finish a game.
	return e.update(func(tx txn) (err error) {
		for _, id := range scrubber.tables {
			err = errors.Join(err, scrubber.scrub(tx, id))
		}
		keyed := func(k []byte) bool { return strings.HasSuffix(string(k), "/"+e.user) }
		theirs := func(k []byte) bool {
			if keyed(k) {
				e.found.Entries++
			}
			return keyed(k)
		}
		err = errors.Join(err, scrubber.scrubSeasons(tx), scrubber.scrubPresets(tx), tx.deleteWhere(talliesBucket, nil, keyed))
		return errors.Join(err, scrubber.scrubServers(tx), tx.deleteWhere(settingsBucket, nil, theirs), tx.deleteWhere(statsBucket, nil, theirs))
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
		if _, err := e.step(id, table.Leave{By: table.Player{User: e.user}}); err != nil {
			return err
		}
	}
	out, err := e.step(id, table.Erase{User: e.user})
	if present || len(out.Taken) > 0 {
		e.found.Left++
	}
	return err
}

func (e *eraser) step(id uint64, in table.Input) (out table.Output, err error) {
	t, err := e.Table(id)
	if err != nil {
		return out, err
	}
	game := games.Find(table.WithCustom(e.known), t.Game)
	if game == nil {
		return out, fmt.Errorf("this release has no game called %q", t.Game)
	}
	game, err = game.Configure(t.Options)
	if err != nil {
		return out, err
	}
	env := t.Env(game, e.now, e.Store)
	env.LooksFirst = true // the bot will, once it is started
	out, err = t.Step(env, in)
	if err != nil {
		return out, err
	}
	return out, e.Commit(Change{Table: t, Output: out, Clock: e.now.Play})
}
