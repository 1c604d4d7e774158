package bot

import (
	"errors"
	"fmt"
	"runtime/debug"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// What the bot says when the store cannot help it say anything. These two go
// round the outbox, so they are never mistaken for one of its messages.
const (
	errAside = table.Refusal("🛠️ This table hit a fault, so I have set it aside with nothing lost; the operator's log has the details. " +
		"A host can try it again with `/host resume`, or free the channel with `/host end`.")
	errNotSaved = table.Refusal("💾 I could not save that, so it did not happen: my disk may be full. " +
		"The clocks are stopped until I can save again. Please tell whoever runs me, and try again later.")
)

// guard does work on one table. If that panics or finds the table damaged, the
// table is set aside, and no other is harmed.
func (b *Bot) guard(id uint64, work func() error) (err error) {
	if b.isAside(id) {
		return errAside
	}
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
		if err != nil && !isRefusal(err) && !errors.Is(err, store.ErrNotSaved) && !errors.Is(err, store.ErrNoTable) {
			b.setAside(id, err)
			err = errAside
		}
	}()
	return work()
}

// survive runs a job whose panic belongs to no one table.
func (b *Bot) survive(job func()) {
	defer func() {
		if r := recover(); r != nil {
			b.log.Error("panic", "value", fmt.Sprint(r), "stack", string(debug.Stack()))
		}
	}()
	job()
}

func (b *Bot) isAside(id uint64) bool {
	_, aside := b.aside.Load(id)
	return aside
}

func (b *Bot) setAside(id uint64, cause error) {
	if _, already := b.aside.LoadOrStore(id, nil); already {
		return
	}
	b.log.Error("a table is set aside", "table", id, "error", cause)
	if err := b.saved(b.store.SetAside(id, cause.Error())); err != nil {
		return
	}
	if t, err := b.store.Table(id); err == nil && t.Live() && !t.Suspended() {
		b.blurt(t.Channel, 0, errAside)
	}
}

// takeBack gives a faulty table another try. Nobody could play there meanwhile,
// so it comes back as from a suspension, with its time restored.
func (b *Bot) takeBack(id uint64) error {
	// The lock keeps a deadline that fell meanwhile from getting in first.
	defer b.locks.lock(id)()
	b.aside.Delete(id)
	err := b.look(id, func(t *store.Snapshot, w *world) error {
		if _, err := b.commit(t, w, table.Suspend{Obstacle: table.Outage, Unnoticed: true}, 0); err != nil {
			return err
		}
		return b.saved(b.store.TakeBack(id))
	})
	if err != nil {
		b.aside.Store(id, nil)
		return err
	}
	b.errands.note(id, b.clock.now(), func(e *errand) { e.unsure = true; e.tryAgain() })
	return nil
}

// blurt makes one attempt to tell a channel of a fault.
func (b *Bot) blurt(channel string, replyTo uint64, fault table.Refusal) {
	b.work.spawn(func() {
		if _, err := b.discord.Send(b.ctx, channel, discord.Message{Text: string(fault), ReplyTo: replyTo, NoPreviews: true}); err != nil {
			b.log.Warn("cannot tell a channel of a fault", "channel", channel, "error", err)
		}
	})
}

// report logs the failure of work that nobody is waiting on.
func (b *Bot) report(what string, err error) {
	if err != nil && !isRefusal(err) {
		b.log.Error("cannot "+what, "error", b.saved(err))
	}
}
