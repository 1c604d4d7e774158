package delivery

import (
	"slices"
	"sync"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/playclock"
)

// A visit is a look at all of a server's tables after an outage: for deadlines
// that have moved, and for posts that were missed. Visits are made in the
// background, so the bot answers at once however many there are.
type visit struct {
	missed   bool              // events may have been missed
	expected bool              // Discord is about to say what is new there
	lastPost map[string]uint64 // what it said, by channel
}

// todo returns what a visit asks of the table in one of its channels.
func (v *visit) todo(channel string) todo {
	switch newest, described := v.lastPost[channel]; {
	case !v.missed:
		return todo{recheck: true}
	case described:
		return todo{recheck: true, missed: true, readTo: newest, hint: ChannelSeen}
	}
	return todo{recheck: true, missed: true, readTo: allHistory, hint: StrongHint}
}

// visits are kept by server.
type visits struct {
	mu       sync.Mutex
	pending  map[string]*visit
	done     map[string]bool // those read since the process began
	giveUpAt time.Time       // in play time, on the servers that are still expected
}

// Servers follow a new session closely. After a gap of this length, history is read for those still missing.
const longestGap = 3 * time.Second

func (vs *visits) put(guild string, v *visit, now time.Time) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	vs.pending[guild], vs.giveUpAt = v, now.Add(longestGap)
}

func (vs *visits) missed(guild string) bool {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return vs.pending[guild] != nil && vs.pending[guild].missed
}

func (vs *visits) awaitsFirst(guild string) bool {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return vs.pending[guild] != nil && vs.pending[guild].missed && !vs.done[guild]
}

// next returns a server that is ready for its visit or, failing that, when one will be.
func (vs *visits) next(now time.Time) (guild string, at time.Time) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	at = playclock.Never()
	for guild, v := range vs.pending {
		if !v.expected || !now.Before(vs.giveUpAt) {
			return guild, now
		}
		at = vs.giveUpAt
	}
	return "", at
}

// HeardAll reports whether every post on a server has come, or been gone back for.
func (s *Service) HeardAll(guild string) bool {
	return !s.Clock.Stalled(playclock.Deaf) && !s.visits.missed(guild)
}

// SessionBegan notes that a new session has missed whatever came before it. It
// returns the servers that have removed the bot meanwhile.
func (s *Service) SessionBegan(ready discord.Ready) (removed []string) {
	guilds, err := s.Store.Servers()
	s.Tables.Report("list the servers", err)
	present := slices.Sorted(slices.Values(ready.Guilds))
	for _, guild := range guilds {
		if _, in := slices.BinarySearch(present, guild); in {
			s.visits.put(guild, &visit{missed: true, expected: true}, s.Clock.Now().Play)
		} else if ready.Covers(guild) {
			removed = append(removed, guild)
		}
	}
	return removed
}

// RecheckAll has every table look at its deadline and, if posts may have been missed, at its history.
func (s *Service) RecheckAll(missed bool) {
	guilds, err := s.Store.Servers()
	s.Tables.Report("list the servers", err)
	s.visits.mu.Lock()
	defer s.visits.mu.Unlock()
	for _, guild := range guilds {
		if s.visits.pending[guild] == nil {
			s.visits.pending[guild] = &visit{}
		}
		if v := s.visits.pending[guild]; missed {
			v.missed, v.lastPost = true, nil
		}
	}
}

// visit turns a server's pending visit into a job for each of its tables.
func (s *Service) visit(guild string) error {
	s.visits.mu.Lock()
	defer s.visits.mu.Unlock()
	v := s.visits.pending[guild]
	if v == nil {
		return nil
	}
	delete(s.visits.pending, guild)
	first := v.missed && !s.visits.done[guild]
	s.visits.done[guild] = s.visits.done[guild] || first
	open, err := s.Store.LiveTables(guild)
	for _, l := range open {
		more := v.todo(l.Channel)
		more.findSeeds = first
		s.runLater(l.ID, more)
	}
	return err
}
