package bot

import (
	"context"
	"time"

	"turnkeeper/store"
)

// Wind makes time pass on a clock that can be wound, as the sandbox's can.
// It calls advance, which must move [Options.Now] on, to stop at everything that
// falls due on the way, and returns when the bot has nothing more to do. So
// winding by 0 waits for it to settle. It is for a bot that is connected.
func (b *Bot) Wind(ctx context.Context, d time.Duration, advance func(time.Duration)) error {
	for {
		if err := b.settle(ctx); err != nil || d <= 0 {
			return err
		}
		stride, err := b.stride(d, advance)
		if err != nil {
			return err
		}
		d -= stride
	}
}

// stride winds the clock to the next thing that the bot has to do, or by at most d.
func (b *Bot) stride(d time.Duration, advance func(time.Duration)) (time.Duration, error) {
	// No sweep may act on the new time before a tick has found whether it counts.
	b.schedule.sweeping.Lock()
	defer b.schedule.sweeping.Unlock()
	if b.clock.running() {
		now := b.clock.now().Play
		due, err := b.store.NextDue(now)
		if err != nil {
			return 0, err
		}
		_, retry := b.errands.ripe(now)
		for _, next := range []time.Time{due, retry, b.arrivals.quiet()} {
			if next.After(now) {
				d = min(d, next.Sub(now))
			}
		}
	}
	b.clock.wind(d, advance)
	b.tick()
	return d, nil
}

// settle does at once what cron would in the next seconds, until that starts no errand.
func (b *Bot) settle(ctx context.Context) error {
	tickAfresh := func() {
		b.schedule.pulse.mu.Lock()
		b.schedule.pulse.muteTicks = 0
		b.schedule.pulse.mu.Unlock()
		b.tick()
	}
	for {
		runs := b.errands.runs.Load()
		for _, job := range []func(){func() {}, tickAfresh, b.sweep} {
			job()
			select {
			case <-b.work.idle():
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		if b.errands.runs.Load() == runs {
			return nil
		}
	}
}

// UntilDeadline returns how long the table in a channel has until its deadline
// or, if it has none, until it next does something by itself. It reports false
// if time alone will change nothing there.
func (b *Bot) UntilDeadline(channel string) (wait time.Duration, ok bool) {
	id, err := b.store.TableIn(channel)
	if id != 0 {
		err = b.look(id, func(t *store.Snapshot, w *world) error {
			if deadline := t.Deadline(w.Now); !deadline.IsZero() {
				wait, ok = deadline.Sub(w.Now.Wall), true
			} else if !t.Due.IsZero() {
				wait, ok = t.Due.Sub(w.Now.Play), true
			}
			return nil
		})
	}
	// The due index rounds up to the millisecond.
	return wait + time.Millisecond, ok && err == nil
}
