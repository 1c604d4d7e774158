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
		stride := d
		if b.clock.running() {
			now := b.clock.now().Play
			due, err := b.store.NextDue(now)
			if err != nil {
				return err
			}
			_, retry := b.errands.ripe(now)
			for _, next := range []time.Time{due, retry} {
				if next.After(now) {
					stride = min(stride, next.Sub(now))
				}
			}
		}
		b.clock.wind(stride, advance)
		d -= stride
	}
}

// settle does at once what cron would within the second, and waits for it.
func (b *Bot) settle(ctx context.Context) error {
	retryVoice := func() {
		b.schedule.ticking.Lock()
		b.schedule.pings = 0
		b.schedule.ticking.Unlock()
		b.tick()
	}
	for _, job := range []func(){func() {}, retryVoice, b.sweep, retryVoice} {
		job()
		select {
		case <-b.work.idle():
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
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
