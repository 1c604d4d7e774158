package bot

import (
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"turnkeeper/bot/internal/playclock"
	"turnkeeper/games/text"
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

// Vitals measures the bot's health. Its cost does not grow with the number of tables.
func (b *Bot) Vitals() (Vitals, error) {
	backlog, backlogErr := b.delivery.Backlog()
	open, countErr := b.opts.Store.CountLive()
	v := Vitals{
		Connected: !b.clock.Stalled(playclock.Deaf), Saving: !b.clock.Stalled(playclock.Unsaved),
		DeafFor: b.clock.StalledFor(playclock.Deaf), MuteFor: b.clock.StalledFor(playclock.Mute),
		Tables: open, TablesAside: b.tables.CountQuarantined(),
		OutboxDepth: backlog.Messages, OutboxAge: backlog.OldestJob, SweepLag: backlog.Overdue, SweepIdle: backlog.SweepIdle,
		Moves: b.moves.read(), DiscordErrors: b.discordErrors.read(),
	}
	written, clockErr := b.opts.Store.Clock()
	if !written.IsZero() {
		v.WriteLag = max(0, b.clock.Now().Play.Sub(written)-longestUnwritten)
	}
	return v, errors.Join(backlogErr, countErr, clockErr)
}

// A bot that is well writes its clock down more often than this, even when idle.
const longestUnwritten = 30 * time.Second

// Troubles says what keeps games from going on, in words for an operator. What
// may pass by itself counts only once it has lasted longer than patience.
func (v Vitals) Troubles(patience time.Duration) (troubles []string) {
	if !v.Saving {
		troubles = append(troubles, "the data file cannot be written; is the disk full?")
	}
	if v.TablesAside > 0 {
		troubles = append(troubles, text.Count(v.TablesAside, "table")+" set aside after a fault; the log has the cause, and a damaged data file needs a backup")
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

// A counter counts by kind.
type counter struct {
	mu     sync.Mutex
	counts map[string]uint64
}

func (c *counter) add(kind string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts == nil {
		c.counts = map[string]uint64{}
	}
	c.counts[kind]++
}

func (c *counter) read() map[string]uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.counts)
}
