package bot

import (
	"errors"
	"maps"
	"sync"
	"time"

	"turnkeeper/games/table"
)

// Vitals are what an operator watches.
type Vitals struct {
	Connected bool // to the gateway, on every shard
	Speaking  bool // requests are getting through
	Saving    bool // the data file can be written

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
	v := Vitals{Connected: !b.clock.stalled(deaf), Speaking: !b.clock.stalled(mute), Saving: !b.clock.stalled(unsaved)}
	if swept := b.schedule.swept.Load(); swept != 0 {
		v.SweepIdle = time.Since(time.Unix(0, swept))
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
	var dueErr, countErr error
	v.SweepLag, dueErr = b.store.Lag(now.Play, b.isAside)
	v.Tables, countErr = b.store.CountLive()
	return v, errors.Join(outboxErr, dueErr, countErr)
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
