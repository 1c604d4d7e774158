package bot

import (
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"turnkeeper/games/table"
)

// Vitals are what an operator watches.
type Vitals struct {
	Connected bool // to the gateway, on every shard
	Saving    bool // the data file can be written

	DeafFor  time.Duration // how long it has not been Connected
	MuteFor  time.Duration // how long its requests have been failing
	WriteLag time.Duration // how long a write of the clock has been overdue, as when the disk hangs

	Tables      int           // open ones
	TablesAside int           // set aside for a fault
	OutboxDepth int           // messages still to be sent
	OutboxAge   time.Duration // the longest wait of a table that is not suspended
	SweepLag    time.Duration // how far past its time the most overdue table is
	SweepIdle   time.Duration // since the sweep last got anywhere

	// These count from the start of the process.
	Moves         map[string]uint64 // by who chose them, as in a record
	DiscordErrors map[string]uint64 // by kind
}

// Vitals takes the bot's pulse. Its cost does not grow with the number of tables.
func (b *Bot) Vitals() (Vitals, error) {
	now := b.clock.now()
	v := Vitals{Connected: !b.clock.stalled(deaf), Saving: !b.clock.stalled(unsaved)}
	v.DeafFor, v.MuteFor = b.clock.stalledFor(deaf), b.clock.stalledFor(mute)
	if swept := b.schedule.swept.Load(); swept != nil {
		v.SweepIdle = time.Since(*swept)
	}
	v.Moves, v.DiscordErrors = b.counts.read()
	for range b.aside.Range {
		v.TablesAside++
	}

	unsent, depth, outboxErr := b.store.Outboxes()
	v.OutboxDepth = depth
	for _, id := range unsent {
		b.errands.with(id, func(e *errand) {
			if e.obstacle == "" {
				v.OutboxAge = max(v.OutboxAge, now.Wall.Sub(e.since))
			}
		})
	}
	written, clockErr := b.store.Clock()
	if !written.IsZero() {
		v.WriteLag = max(0, now.Play.Sub(written)-longestUnwritten)
	}
	var dueErr, countErr error
	v.SweepLag, dueErr = b.store.Lag(now.Play, func(id uint64) bool { return b.isAside(id) || b.isResting(id) })
	v.Tables, countErr = b.store.CountLive()
	return v, errors.Join(outboxErr, clockErr, dueErr, countErr)
}

// A bot that is well writes its clock down more often than this, even when idle.
const longestUnwritten = 30 * time.Second

// isResting reports whether a table is waiting for its channel, which no sweep could hurry.
func (b *Bot) isResting(id uint64) (resting bool) {
	b.errands.with(id, func(e *errand) { resting = e.obstacle != "" })
	return resting
}

// Troubles says what keeps games from going on, in words for an operator. What
// may pass by itself counts only once it has lasted longer than patience.
func (v Vitals) Troubles(patience time.Duration) (troubles []string) {
	if !v.Saving {
		troubles = append(troubles, "the data file cannot be written; is the disk full?")
	}
	if v.TablesAside > 0 {
		troubles = append(troubles, count(v.TablesAside, "table")+" set aside after a fault; the log has the cause, and a damaged data file needs a backup")
	}
	for _, check := range []struct {
		what    string
		lasting time.Duration
	}{
		{"the gateway has been down", v.DeafFor},
		{"requests to Discord have been failing", v.MuteFor},
		{"the sweep for deadlines has been stuck", v.SweepIdle},
		{"a write to the data file has been overdue", v.WriteLag},
	} {
		if check.lasting > patience {
			troubles = append(troubles, fmt.Sprintf("%s for %v", check.what, check.lasting.Round(time.Second)))
		}
	}
	return troubles
}

type counts struct {
	mu            sync.Mutex
	movers, kinds map[string]uint64
}

func (c *counts) add(to *map[string]uint64, key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if *to == nil {
		*to = map[string]uint64{}
	}
	(*to)[key]++
}

func (c *counts) moves(log []table.Entry) {
	for _, e := range log {
		if by := e.MadeBy(); by != "" {
			c.add(&c.movers, by)
		}
	}
}

func (c *counts) discordError(kind string) { c.add(&c.kinds, kind) }

func (c *counts) read() (moves, discordErrors map[string]uint64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.movers), maps.Clone(c.kinds)
}
