package store

import (
	"errors"
	"time"

	"turnkeeper/games/table"
)

// wall is what is kept of the wall clock, to know after a restart how it has
// jumped, and how it stands to Discord's.
type wall struct {
	At      time.Time     `json:"at"`
	NextID  uint64        `json:"next_id,omitempty,string"`
	Jumped  time.Duration `json:"jumped,omitempty"`
	SetBack time.Duration `json:"set_back,omitempty"`
}

// Moment returns the play time of the last commit, and the wall clock as it was last saved.
func (s *Store) Moment() (table.Moment, error) {
	var w wall
	play, err := s.Clock()
	err = errors.Join(err, s.view(func(tx txn) error { return tx.get(metaBucket, []byte("wall"), &w) }))
	return table.Moment{Play: play, Wall: w.At, NextID: w.NextID, Jumped: w.Jumped, SetBack: w.SetBack}, err
}

// SaveMoment records how far both clocks have come.
func (s *Store) SaveMoment(now table.Moment) error {
	return s.update(func(tx txn) error {
		return errors.Join(tx.saveClock(now.Play), tx.put(metaBucket, []byte("wall"), wall{now.Wall, now.NextID, now.Jumped, now.SetBack}))
	})
}
