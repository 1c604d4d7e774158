package bot

import (
	"cmp"
	"hash/crc32"
	"strconv"

	"turnkeeper/bot/discord"
	"turnkeeper/games"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// deliver sends the oldest message of a table's outbox, and notes that it has.
func (r *runner) deliver(t *store.Snapshot, w *world, item *store.Item) error {
	if item.Aside() {
		return r.deliverAside(t, w, item)
	}
	if r.unsure {
		sent, err := r.findSent(t.Channel, t.LastSent, func(p discord.Post) bool { return !p.NoPreviews })
		if transient(err) {
			return err
		}
		if sent.ID != 0 {
			return r.noteFound(t, item, sent)
		}
		w.Now = r.clock.now()
	}

	speech, m, err := r.compose(t, w, item)
	if err != nil {
		return err
	}
	if m.Text == "" {
		return r.drop(item)
	}
	asked := r.opts.Now()
	id, m, err := r.sendOrLess(t.Channel, m, speech.Bare)
	switch {
	case err == nil:
		if !r.unsure { // or the id may be that of an earlier try
			r.clock.ids.set(id, asked, r.opts.Now())
		}
		return r.noteDelivery(t, item, table.Delivered{
			ID: id, Worded: w.Now.Wall, Pinged: len(m.Ping) > 0, Buttons: len(m.Rows) > 0,
			Listening: r.newest == 0 && !r.clock.stalled(deaf) && !r.arrivals.pending(t.Guild) && !r.errands.behind(r.id),
		})
	case transient(err):
		r.unsure = r.unsure || discord.KindOf(err) == discord.Unsure
		return err
	case discord.KindOf(err) == discord.Rejected && speech.Bare == "":
		r.log.Warn("Discord refused a message for good", "table", r.id, "error", err)
		return r.drop(item)
	}
	return r.refused(t, err)
}

// noteFound notes an item that turns out to have been sent. It may be old: posts
// may answer it, and the deadline that it shows may have moved.
func (r *runner) noteFound(t *store.Snapshot, item *store.Item, sent discord.Post) error {
	r.newest, r.recheck = unknown, true
	now, worded := r.clock.now(), discord.TimeOf(sent.ID)
	if now.NextID != 0 {
		worded = now.Wall.Add(min(0, worded.Sub(discord.TimeOf(now.NextID))))
	}
	return r.noteDelivery(t, item, table.Delivered{ID: sent.ID, Worded: worded, Found: true, Pinged: sent.Pings, Buttons: sent.Controls})
}

func (r *runner) noteDelivery(t *store.Snapshot, item *store.Item, receipt table.Delivered) error {
	receipt.Message, receipt.Channel = item.Message, t.Channel
	_, err := r.step(r.id, receipt, item.Sequence)
	// An item that stays in the outbox must not simply be sent again.
	r.unsure = err != nil
	if t.Obstacle() == table.Removed {
		// The news of the server's return may never come, and its data must not be purged.
		r.report("note a return", r.markRemoved(t.Guild, false))
	}
	return err
}

func (r *runner) drop(item *store.Item) error {
	err := r.saved(r.store.Drop(r.id, item.Sequence))
	r.unsure = err != nil
	return err
}

// compose words an outbox item, with its buttons, picture and record.
func (r *runner) compose(t *store.Snapshot, w *world, item *store.Item) (speech table.Speech, m discord.Message, err error) {
	err = r.guard(r.id, func() error {
		if speech, err = t.Word(w.Env, item.Message); err != nil {
			return err
		}
		_, textOnly := r.textOnly.Load(t.Channel)
		m = message(t.ID, speech, !textOnly && item.Edit == 0)
		if item.Record != 0 {
			return r.addRecord(&m, t, w, item)
		}
		return nil
	})
	m.ReplyTo = item.ReplyTo
	// A restored data file uses its sequence numbers again, for other words.
	words := crc32.ChecksumIEEE([]byte(item.Text + item.Tail))
	m.Nonce = strconv.FormatUint(item.Sequence, 36) + "." + strconv.FormatUint(t.LastSent^uint64(words), 36)
	return speech, m, err
}

// addRecord makes a message the last of its game.
func (r *runner) addRecord(m *discord.Message, t *store.Snapshot, w *world, item *store.Item) error {
	match, game, papers, err := r.papers(t, w, item.Record)
	if err != nil {
		return err
	}
	if m.Text != "" {
		m.Text += "\n"
	}
	if m.Text += papers.Caption; item.Edit != 0 {
		return nil
	}
	if item.Board {
		var picture games.Picture
		picture, err = match.Picture(game)
		m.Files = pictureFiles(picture)
	}
	m.Files = append(m.Files, discord.File{Name: recordFile, Data: papers.JSON})
	return err
}

// sendOrLess sends a message or, if Discord refuses it, as much of it as
// Discord will take: without its files, and then as bare text. It returns what was sent.
func (r *runner) sendOrLess(channel string, m discord.Message, bare string) (uint64, discord.Message, error) {
	id, err := r.discord.Send(r.ctx, channel, m)
	if err != nil && discord.KindOf(err) == discord.NoMessage {
		// The nonce belongs to an earlier try, which someone has since deleted.
		m.Nonce = ""
		id, err = r.discord.Send(r.ctx, channel, m)
	}
	refused := func() bool {
		return err != nil && (discord.KindOf(err) == discord.Forbidden || discord.KindOf(err) == discord.Rejected)
	}
	if refused() && len(m.Files) > 0 {
		forbidden := discord.KindOf(err) == discord.Forbidden
		m.Files = nil
		if id, err = r.discord.Send(r.ctx, channel, m); err == nil && forbidden {
			r.textOnly.Store(channel, nil)
			r.log.Warn("boards go without pictures in a channel; give the bot Attach Files there, and see that Discord has not limited that server's uploads", "channel", channel)
		}
	}
	if refused() && bare != "" && (len(m.Rows) > 0 || discord.KindOf(err) == discord.Rejected) {
		m = discord.Message{Text: bare, Ping: m.Ping, Nonce: m.Nonce}
		id, err = r.discord.Send(r.ctx, channel, m)
	}
	return id, m, err
}

// deliverAside sends an edit, a DM or a note to another channel. A refusal,
// such as closed DMs, is no error.
func (r *runner) deliverAside(t *store.Snapshot, w *world, item *store.Item) error {
	_, m, err := r.compose(t, w, item)
	if err != nil {
		return err
	}
	if item.Edit != 0 {
		m.Text = cmp.Or(m.Text, "…")
		err = r.discord.Edit(r.ctx, item.Channel, item.Edit, m)
	} else {
		err = r.sendAside(item, m)
	}
	// Discord throttles old edits and new DMs for long spells, which no prod should wait out.
	if transient(err) && r.failures < maxFailures-1 && retryAfter(err) <= backoff(maxFailures) {
		r.unsure = true
		return err
	}
	if err != nil {
		r.log.Debug("an edit or a DM was refused", "table", r.id, "error", err)
	}
	return r.drop(item)
}

func (r *runner) sendAside(item *store.Item, m discord.Message) (err error) {
	channel := item.Channel
	if item.DM != "" {
		if channel, err = r.discord.OpenDM(r.ctx, item.DM); err != nil {
			return err
		}
	}
	if r.unsure {
		sent, err := r.findSent(channel, item.After, func(p discord.Post) bool { return p.Text == m.Text })
		if sent.ID != 0 || transient(err) {
			return err
		}
	}
	_, err = r.discord.Send(r.ctx, channel, m)
	return err
}
