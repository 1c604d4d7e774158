package tables

import (
	"sync"

	"turnkeeper/store"
)

// slots hold what is in memory of the tables that are in use.
type slots struct {
	mu   sync.Mutex
	byID map[uint64]*slot
}

type slot struct {
	stepping sync.Mutex      // lets one goroutine at a time load, step and commit
	users    int             // the slot goes with the last
	latest   *store.Snapshot // what the data file has, or nil if that is not known
}

func (s *slots) join(id uint64) *slot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byID == nil {
		s.byID = map[uint64]*slot{}
	}
	if s.byID[id] == nil {
		s.byID[id] = new(slot)
	}
	s.byID[id].users++
	return s.byID[id]
}

func (s *slots) leave(id uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.byID[id].users--
	if s.byID[id].users == 0 {
		delete(s.byID, id)
	}
}

func (s *slots) lock(id uint64) (unlock func()) {
	slot := s.join(id)
	slot.stepping.Lock()
	return func() {
		slot.stepping.Unlock()
		s.leave(id)
	}
}

func (s *slots) latest(id uint64) *store.Snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slot := s.byID[id]; slot != nil {
		return slot.latest
	}
	return nil
}

func (s *slots) remember(id uint64, t *store.Snapshot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slot := s.byID[id]; slot != nil {
		slot.latest = t
	}
}
