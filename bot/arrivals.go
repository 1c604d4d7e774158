package bot

import (
	"math"
	"slices"
	"sync"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
)

// arrivals are the servers whose tables must be looked at after an outage: for
// posts that were missed, and for deadlines that have moved. They are worked
// through in the background, so the bot answers at once however many there are.
type arrivals struct {
	mu      sync.Mutex
	servers map[string]*arrival
	visited map[string]bool // since the process began
	quietAt time.Time       // in play time, when no more servers are to be expected
}

type arrival struct {
	missed   bool              // events may have been missed
	expected bool              // Discord is about to say what is new there
	lastPost map[string]uint64 // what it said, by channel
}

// unknown stands for the newest message of a channel that Discord did not describe.
const unknown = math.MaxUint64

// Servers follow a new session closely. Those still missing after such a lull
// are asked about instead.
const lull = 3 * time.Second

func (a *arrivals) put(guild string, arr *arrival) {
	if a.servers == nil {
		a.servers = map[string]*arrival{}
	}
	a.servers[guild] = arr
}

// expectServers notes that a new session has missed whatever came before it.
func (b *Bot) expectServers(ready discord.Ready) error {
	guilds, err := b.store.Servers()
	present := slices.Sorted(slices.Values(ready.Guilds))
	a := &b.arrivals
	a.mu.Lock()
	defer a.mu.Unlock()
	a.quietAt = b.clock.now().Play.Add(lull)
	for _, guild := range guilds {
		if _, in := slices.BinarySearch(present, guild); in {
			a.put(guild, &arrival{missed: true, expected: true})
		} else if ready.Covers(guild) {
			b.receive(discord.GuildDown{Guild: guild, Removed: true})
		}
	}
	return err
}

func (a *arrivals) arrive(guild string, lastPost map[string]uint64, now table.Moment) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.quietAt = now.Play.Add(lull)
	a.put(guild, &arrival{missed: true, lastPost: lastPost})
}

// recheck queues servers whose deadlines have moved.
func (a *arrivals) recheck(guilds []string, missed bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, guild := range guilds {
		if a.servers[guild] == nil {
			a.put(guild, &arrival{})
		}
		if missed {
			a.servers[guild].missed, a.servers[guild].lastPost = true, nil
		}
	}
}

// pending reports whether a server may have posts that nobody has gone back for.
func (a *arrivals) pending(guild string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.servers[guild] != nil && a.servers[guild].missed
}

// unvisited reports whether a server is waiting for its first visit.
func (a *arrivals) unvisited(guild string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return !a.visited[guild] && a.servers[guild] != nil && a.servers[guild].missed
}

// next returns a server that is ready for its visit.
func (a *arrivals) next(now table.Moment) (string, bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for guild, arr := range a.servers {
		if !arr.expected || !now.Play.Before(a.quietAt) {
			return guild, true
		}
	}
	return "", false
}

// quiet returns when the servers that are still expected will be given up on.
func (a *arrivals) quiet() time.Time {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.servers) == 0 {
		return never()
	}
	return a.quietAt
}

// visit turns a server's arrival, if it has one, into an errand for each of its
// tables. It is called out of turn when someone posts there.
func (b *Bot) visit(guild string, outOfTurn bool) error {
	a := &b.arrivals
	a.mu.Lock()
	defer a.mu.Unlock()
	arr := a.servers[guild]
	if arr == nil || outOfTurn && !arr.missed {
		return nil
	}
	if delete(a.servers, guild); len(a.servers) == 0 {
		a.servers = nil
	}
	first := arr.missed && !a.visited[guild]
	if first {
		if a.visited == nil {
			a.visited = map[string]bool{}
		}
		a.visited[guild] = true
	}
	tables, err := b.store.LiveTables(guild)
	now := b.clock.now()
	for _, l := range tables {
		b.errands.note(l.ID, now, func(e *errand) { e.add(arr.wants(l.Channel)); e.audit = e.audit || first })
	}
	return err
}

// wants returns what an arrival asks of the table in one of its channels.
func (arr *arrival) wants(channel string) wants {
	switch newest, described := arr.lastPost[channel]; {
	case !arr.missed:
		return wants{recheck: true}
	case described:
		return wants{recheck: true, newest: newest, hope: seen}
	default:
		return wants{recheck: true, newest: unknown, hope: likely}
	}
}
