package bot

import "time"

func (b *Bot) backUp() {
	path, err := b.store.Backup(b.opts.Backups.Folder, b.opts.Backups.Keep, b.clock.now().Wall)
	if err != nil {
		b.log.Error("cannot write a backup", "error", err)
		return
	}
	b.log.Info("wrote a backup", "path", path)
}

// keepHouse forgets what is no longer needed.
func (b *Bot) keepHouse(now time.Time) {
	b.limits.forgetIdle(now)
	b.textOnly.Clear()
	guilds, err := b.store.Servers()
	b.report("list the servers", err)
	for _, guild := range guilds {
		b.report("purge a server", b.purgeIfRemoved(guild, now))
	}
}

// purgeIfRemoved erases a server that removed the bot long enough ago.
func (b *Bot) purgeIfRemoved(guild string, now time.Time) error {
	server, err := b.store.Server(guild)
	if err != nil || server.Removed.IsZero() || now.Sub(server.Removed) < b.opts.KeepRemoved {
		return err
	}
	if b.arrivals.pending(guild) {
		return nil // Discord may be about to say that the bot was added back during an outage
	}
	tables, err := b.store.LiveTables(guild)
	if err != nil {
		return err
	}
	for _, l := range tables {
		defer b.locks.lock(l.ID)()
	}
	if err := b.store.Purge(guild); err != nil {
		return err
	}
	for _, l := range tables {
		// Each resting errand finds its table gone, and ends.
		b.aside.Delete(l.ID)
		b.knock(l.ID, true)
	}
	b.log.Info("erased a server that removed the bot", "server", guild)
	return nil
}
