package store

import (
	"errors"
	"fmt"
)

// ErrNotSaved wraps every failure to write the file, such as a full disk.
var ErrNotSaved = errors.New("the data file could not be written")

// A write is one caller's share of a transaction.
type write struct {
	// check may turn the write down, without harm to its neighbours.
	check, apply func(txn) error

	err  error
	turn chan bool // true to lead the next transaction, false once this write is settled
}

func (s *Store) update(apply func(txn) error) error { return s.submit(&write{apply: apply}) }

// submit is a group commit with no timer. A lone write goes to disk at once;
// those that arrive while it does so share the next transaction, led by the
// first of them.
func (s *Store) submit(w *write) error {
	w.turn = make(chan bool, 1)
	s.mu.Lock()
	s.waiting = append(s.waiting, w)
	follower := s.writing
	s.writing = true
	s.mu.Unlock()
	if follower && !<-w.turn {
		return w.err
	}

	s.mu.Lock()
	group := s.waiting
	s.waiting = nil
	s.mu.Unlock()

	s.commit(group)

	s.mu.Lock()
	if s.writing = len(s.waiting) > 0; s.writing {
		s.waiting[0].turn <- true
	}
	s.mu.Unlock()
	for _, settled := range group {
		settled.turn <- false
	}
	return w.err
}

// commit writes a group. If one of its writes is at fault, the others go again
// without it.
func (s *Store) commit(group []*write) {
	culprit, err := s.transact(group)
	if culprit >= 0 {
		group[culprit].err = err
		s.commit(append(group[:culprit:culprit], group[culprit+1:]...))
		return
	}
	if err != nil {
		for _, w := range group {
			w.err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
	}
}

func (s *Store) transact(group []*write) (culprit int, err error) {
	culprit = -1
	err = s.db.run(true, func(tx txn) error {
		for i, w := range group {
			culprit, w.err = i, nil
			if w.check != nil {
				w.err = w.check(tx)
			}
			if w.err != nil {
				continue
			}
			if err := w.apply(tx); err != nil {
				return err
			}
		}
		culprit = -1
		if err := s.deleteDropped(tx); err != nil || s.beforeCommit == nil {
			return err
		}
		return s.beforeCommit()
	})
	return culprit, err
}
