package delivery

import (
	"cmp"
	"hash/crc32"
	"strconv"
	"strings"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// send sends the oldest message of a table's outbox, and notes that it has.
func (w *worker) send(t tables.View, item *store.Item) error {
	if item.BestEffort() {
		return w.sendBestEffort(t, item)
	}
	inDoubt := item.Sequence <= w.doubtTo
	if inDoubt {
		sent, err := w.findSent(t.Channel, t.LastSent, func(p discord.Post) bool { return !p.NoPreviews })
		if Transient(err) {
			return err
		}
		if sent.ID != 0 {
			return w.noteFound(t, item, sent)
		}
		t.Env.Now = w.Clock.Now()
	}

	m, bare, err := w.compose(t, item)
	if err != nil {
		return err
	}
	if m.Text == "" {
		return w.drop(item)
	}
	made := w.Clock.Asking()
	id, m, err := w.sendOrLess(t.Channel, m, bare)
	switch {
	case err == nil:
		if !inDoubt { // or the id may be that of an earlier try
			made(id)
		}
		return w.noteDelivery(t, item, table.Delivered{
			ID: id, Worded: t.Env.Now.Wall, Pinged: len(m.Ping) > 0, Buttons: len(m.Rows) > 0,
			Listening: w.readTo == noHistory && w.HeardAll(t.Guild) && !w.jobs.behind(w.id),
		})
	case Transient(err):
		if discord.KindOf(err) == discord.Unsure {
			w.doubtTo, w.unsure, w.worded = item.Sequence, item.Sequence, t.Env.Now.Wall
		}
		return err
	case discord.KindOf(err) == discord.Rejected && bare == "":
		w.Log.Warn("Discord refused a message for good", "table", w.id, "error", err)
		return w.drop(item)
	}
	return w.refused(t, err)
}

// noteFound notes an item that turns out to have been sent. It may be old: posts
// may answer it, and the deadline that it shows may have moved.
func (w *worker) noteFound(t tables.View, item *store.Item, sent discord.Post) error {
	w.readTo, w.recheck = allHistory, true
	// If it is from before a restart, its age is taken on Discord's clock. The machine's
	// may not agree with that, and after a jump forward the estimate is too old by as much.
	now := t.Env.Now
	worded := discord.TimeOf(sent.ID)
	switch {
	case w.unsure == item.Sequence:
		worded = w.worded
	case now.NextID != 0:
		worded = now.Wall.Add(min(0, worded.Sub(discord.TimeOf(now.NextID))))
	}
	return w.noteDelivery(t, item, table.Delivered{ID: sent.ID, Worded: worded, Found: true, Pinged: sent.Pings, Buttons: sent.Controls})
}

func (w *worker) noteDelivery(t tables.View, item *store.Item, receipt table.Delivered) error {
	receipt.Message, receipt.Channel = item.Message, t.Channel
	if t.Obstacle() == table.Removed {
		// The news of the server's return may never come, and its data must not be purged.
		w.Tables.Report("note a return", w.markRemoved(t.Guild, false))
	}
	_, err := w.Tables.Step(w.id, receipt, item.Sequence)
	return w.removed(item, err)
}

func (w *worker) drop(item *store.Item) error {
	return w.removed(item, w.Clock.NoteWrite(w.Store.Drop(w.id, item.Sequence)))
}

// removed follows a write that takes an item out of the outbox. If that failed,
// the item must not simply be sent again.
func (w *worker) removed(item *store.Item, err error) error {
	w.doubtTo = 0
	if err != nil {
		w.doubtTo = item.Sequence
	}
	return err
}

// compose words an outbox item, with its buttons, picture and record. bare is as in [table.Speech].
func (w *worker) compose(t tables.View, item *store.Item) (m discord.Message, bare string, err error) {
	err = w.Tables.Guard(w.id, func() error {
		speech, err := t.Word(t.Env, item.Message)
		if err != nil {
			return err
		}
		_, textOnly := w.textOnly.Load(t.Channel)
		m, bare = layout.Message(t.ID, speech, !textOnly && item.Edit == 0), speech.Bare
		return w.addRecord(&m, t, item)
	})
	m.ReplyTo = item.ReplyTo
	// A restored data file uses its sequence numbers again, for other words.
	words := crc32.ChecksumIEEE([]byte(item.Text + item.Tail))
	m.Nonce = strconv.FormatUint(item.Sequence, 36) + "." + strconv.FormatUint(t.LastSent^uint64(words), 36)
	return m, bare, err
}

// addRecord completes a message that is the last of its game.
func (w *worker) addRecord(m *discord.Message, t tables.View, item *store.Item) error {
	if item.Record == 0 {
		return nil
	}
	record, draw, err := w.Tables.Record(t, item.Record)
	m.Text = strings.TrimPrefix(m.Text+"\n"+record.Caption, "\n")
	if err != nil || item.Edit != 0 {
		return err
	}
	if item.Board {
		picture, err := draw()
		if err != nil {
			return err
		}
		m.Files = layout.Board(picture)
	}
	m.Files = append(m.Files, layout.Record(record))
	return nil
}

// sendOrLess sends a message or, if Discord refuses it, as much of it as
// Discord will take: without its files, and then as bare text. It returns what was sent.
func (w *worker) sendOrLess(channel string, m discord.Message, bare string) (uint64, discord.Message, error) {
	id, err := w.Discord.Send(w.requests(), channel, m)
	if discord.KindOf(err) == discord.NoMessage {
		// The nonce belongs to an earlier try, which someone has since deleted.
		m.Nonce = ""
		id, err = w.Discord.Send(w.requests(), channel, m)
	}
	if kind := discord.KindOf(err); len(m.Files) > 0 && (kind == discord.Forbidden || kind == discord.Rejected) {
		m.Files = nil
		id, err = w.Discord.Send(w.requests(), channel, m)
		if err == nil && kind == discord.Forbidden {
			w.textOnly.Store(channel, nil)
			w.Log.Warn("boards go without pictures in a channel; give the bot Attach Files there, and see that Discord has not limited that server's uploads", "channel", channel)
		}
	}
	if kind := discord.KindOf(err); bare != "" && (kind == discord.Rejected || kind == discord.Forbidden && len(m.Rows) > 0) {
		m = discord.Message{Text: bare, Ping: m.Ping, Silent: m.Silent, Nonce: m.Nonce}
		id, err = w.Discord.Send(w.requests(), channel, m)
	}
	return id, m, err
}

// sendBestEffort sends an edit, a DM or a note to another channel. A refusal,
// such as closed DMs, is no error.
func (w *worker) sendBestEffort(t tables.View, item *store.Item) error {
	m, _, err := w.compose(t, item)
	if err != nil {
		return err
	}
	if item.Edit != 0 {
		m.Text = cmp.Or(m.Text, "…")
		err = w.Discord.Edit(w.requests(), item.Channel, item.Edit, m)
	} else {
		err = w.sendElsewhere(item, m)
	}
	// Discord throttles old edits and new DMs for long spells, which no prod should wait out.
	if Transient(err) && w.streak < maxFailures-1 && Backoff(0, err) <= Backoff(maxFailures, nil) {
		w.doubtTo = max(w.doubtTo, item.Sequence)
		return err
	}
	if err != nil {
		w.Log.Debug("an edit or a DM was refused", "table", w.id, "error", err)
	}
	if item.Edit == 0 {
		return w.drop(item)
	}
	// Making an edit twice does no harm, so it needs no write of its own. After a
	// crash it can therefore stand before the message that is in doubt.
	w.Store.DropLazily(w.id, item.Sequence)
	return nil
}

func (w *worker) sendElsewhere(item *store.Item, m discord.Message) (err error) {
	channel := item.Channel
	if item.DM != "" {
		if channel, err = w.Discord.OpenDM(w.requests(), item.DM); err != nil {
			return err
		}
	}
	if item.Link != "" {
		m.Rows = []discord.Row{{Buttons: []discord.Button{{Label: "Go to the table", URL: item.Link}}}}
	}
	if item.Sequence <= w.doubtTo {
		sent, err := w.findSent(channel, item.After, func(p discord.Post) bool { return p.Text == m.Text })
		if sent.ID != 0 || Transient(err) {
			return err
		}
	}
	_, err = w.Discord.Send(w.requests(), channel, m)
	return err
}
