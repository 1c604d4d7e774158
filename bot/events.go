package bot

import (
	"errors"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// receive takes an event from the gateway, which reads nothing until it returns.
func (b *Bot) receive(event discord.Event) {
	switch e := event.(type) {
	case *discord.Interaction:
		b.clock.ids.saw(e.ID, b.opts.Now())
		b.receiveInteraction(e)
	case discord.Post:
		// A post that finds its lane full is still read from history before the deadline.
		b.inLane(e.Channel, func() { b.report("read a post", b.receivePost(e)) })
	case discord.Link:
		b.clock.giveBack(e.Silence)
		b.clock.stall(deaf, !e.Up)
		b.sweepSoon()
	case discord.Ready:
		b.report("list the servers", b.expectServers(e))
	case discord.GuildUp:
		b.inLane(e.Guild, func() { b.report("return to a server", b.serverUp(e)) })
	case discord.GuildDown:
		b.inLane(e.Guild, func() { b.report("suspend a server's tables", b.serverDown(e)) })
	case discord.AccessChange:
		b.inLane(e.Guild, func() { b.report("follow a change of access", b.accessChanged(e)) })
	}
}

func (b *Bot) receivePost(p discord.Post) error {
	id, err := b.store.TableIn(p.Channel)
	if id == 0 {
		return err
	}
	b.raiseHope(id, faint)
	var awaited, announcing bool
	if err := b.look(id, func(t *store.Snapshot, _ *world) error {
		awaited, announcing = t.Awaits(p.Author.ID), t.Announcing()
		return nil
	}); err != nil || !awaited || !b.allow(p.Author.ID, actions) {
		return err
	}

	// Posts that were missed come first, and so does the message that opens the decision.
	if err := b.visit(p.Guild, true); err != nil {
		return err
	}
	post := tablePost(p)
	if announcing || b.errands.behind(id) {
		b.hurry(id, func(e *errand) { e.park(post) })
		return nil
	}
	_, err = b.act(id, table.Hear{Posts: []table.Post{post}})
	if errors.Is(err, store.ErrNotSaved) {
		b.blurt(p.Channel, p.ID, errNotSaved)
		return nil
	}
	return err
}

func tablePost(p discord.Post) table.Post {
	return table.Post{ID: p.ID, By: player(p.Author), Text: p.Text}
}

func player(u discord.User) table.Player { return table.Player{User: u.ID, Name: u.Name} }

func (b *Bot) serverUp(e discord.GuildUp) error {
	b.arrivals.arrive(e.Guild, e.LastPost, b.clock.now())
	b.sweepSoon()
	return b.markRemoved(e.Guild, false)
}

func (b *Bot) serverDown(e discord.GuildDown) error {
	obstacle := table.Outage
	var err error
	if e.Removed {
		obstacle, err = table.Removed, b.markRemoved(e.Guild, true)
	}
	return errors.Join(err, b.eachTable(e.Guild, func(l store.Listing) error {
		return b.shut(l.ID, obstacle)
	}))
}

// shut suspends a table, and leaves an errand for news of its channel to wake.
func (b *Bot) shut(id uint64, obstacle table.Obstacle) error {
	_, err := b.step(id, table.Suspend{Obstacle: obstacle}, 0)
	b.errands.note(id, b.clock.now(), func(*errand) {})
	return err
}

// markRemoved starts or stops the count to the purge of a server's data.
func (b *Bot) markRemoved(guild string, removed bool) error {
	server, err := b.store.Server(guild)
	if err != nil || server.Removed.IsZero() != removed {
		return err
	}
	var since time.Time
	if removed {
		since = b.clock.now().Wall
	}
	return b.store.ChangeServer(guild, func(s *store.Server) { s.Removed = since })
}

// accessChanged looks at all of a server's tables, since a role, a category or
// a thread's parent can shut or open any channel.
func (b *Bot) accessChanged(e discord.AccessChange) error {
	tables, err := b.store.LiveTables(e.Guild)
	for _, l := range tables {
		b.textOnly.Delete(l.Channel)
		switch e.Channel {
		case l.Channel:
			err = errors.Join(err, b.channelChanged(l.ID, e))
		case "":
			b.errands.note(l.ID, b.clock.now(), (*errand).probe)
			fallthrough
		default:
			b.raiseHope(l.ID, faint)
		}
	}
	// A closed table may still have its last words to say there.
	if id, _ := b.store.TableIn(e.Channel); id != 0 && !e.Deleted && !e.Locked {
		b.knock(id, true)
	}
	return err
}

func (b *Bot) channelChanged(id uint64, e discord.AccessChange) error {
	switch {
	case e.Deleted:
		return b.shut(id, table.Deleted)
	case e.Locked:
		return b.shut(id, table.Locked)
	}
	b.hurry(id, (*errand).probe)
	return nil
}

// probe has the channel read, which shows whether it is still in view.
func (e *errand) probe() { e.newest, e.probing = unknown, true }
