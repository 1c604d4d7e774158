package bot

import (
	"context"
	"time"

	"turnkeeper/bot/internal/tables"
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
		// No sweep may act on the new time before a tick has found whether it counts.
		if err := b.delivery.WindToNext(d, func(step time.Duration) {
			b.clock.Wind(step, advance)
			b.tick()
			d -= step
		}); err != nil {
			return err
		}
	}
}

// settle does at once what cron would in the next seconds, until that starts no job.
func (b *Bot) settle(ctx context.Context) error {
	tickAfresh := func() {
		b.ticking.Lock()
		b.checker.Hasten()
		b.ticking.Unlock()
		b.tick()
	}
	for {
		runs := b.delivery.Runs()
		for _, job := range []func(){func() {}, tickAfresh, b.delivery.Sweep} {
			job()
			select {
			case <-b.work.Idle():
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		if b.delivery.Runs() == runs {
			return nil
		}
	}
}

// UntilDeadline returns how long the table in a channel has until its deadline
// or, if it has none or a move is pencilled in, until it next does something by itself. It reports false
// if time alone will change nothing there.
func (b *Bot) UntilDeadline(channel string) (wait time.Duration, ok bool) {
	id, err := b.opts.Store.TableIn(channel)
	if id != 0 {
		err = b.tables.Look(id, func(t tables.View) error {
			if deadline := t.Deadline(t.Env.Now); !deadline.IsZero() && t.Wait.Pencil == nil {
				wait, ok = deadline.Sub(t.Env.Now.Wall), true
			} else if !t.Due.IsZero() {
				wait, ok = t.Due.Sub(t.Env.Now.Play), true
			}
			return nil
		})
	}
	// The due index rounds up to the millisecond.
	return wait + time.Millisecond, ok && err == nil
}
