package delivery

import (
	"errors"
	"time"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// ServerUp has a server's tables go on.
func (s *Service) ServerUp(e discord.GuildUp) error {
	s.visits.put(e.Guild, &visit{missed: true, lastPost: e.LastPost}, s.Clock.Now().Play)
	s.SweepSoon()
	return s.markRemoved(e.Guild, false)
}

// ServerDown suspends a server's tables.
func (s *Service) ServerDown(e discord.GuildDown) (err error) {
	obstacle := table.Outage
	if e.Removed {
		obstacle, err = table.Removed, s.markRemoved(e.Guild, true)
	}
	return errors.Join(err, s.Tables.Each(e.Guild, func(id uint64) error { return s.shut(id, obstacle) }))
}

// shut suspends a table, and leaves a job for news of its channel to wake.
func (s *Service) shut(id uint64, obstacle table.Obstacle) error {
	_, err := s.Tables.Step(id, table.Suspend{Obstacle: obstacle}, 0)
	s.SendLater(id)
	return err
}

// markRemoved starts or stops the count to the purge of a server's data.
func (s *Service) markRemoved(guild string, removed bool) error {
	server, err := s.Store.Server(guild)
	if err != nil || server.Removed.IsZero() != removed {
		return err
	}
	var since time.Time
	if removed {
		since = s.Clock.Now().Wall
	}
	return s.Store.ChangeServer(guild, func(s *store.Server) { s.Removed = since })
}

// AccessChanged looks at all of a server's tables, since a role, a category or
// a thread's parent can shut or open any channel.
func (s *Service) AccessChanged(e discord.AccessChange) error {
	look := todo{readTo: allHistory, accessChanged: true} // reading a channel shows whether it is in view
	open, err := s.Store.LiveTables(e.Guild)
	for _, l := range open {
		s.textOnly.Delete(l.Channel)
		switch {
		case e.Channel == "":
			s.runLater(l.ID, look)
			s.Hint(l.ID, WeakHint)
		case e.Channel != l.Channel:
			s.Hint(l.ID, WeakHint)
		case e.Deleted:
			err = errors.Join(err, s.shut(l.ID, table.Deleted))
		case e.Locked:
			err = errors.Join(err, s.shut(l.ID, table.Locked))
		default:
			s.runNow(l.ID, look)
		}
	}
	// A closed table may still have its last messages to send there.
	if id, _ := s.Store.TableIn(e.Channel); id != 0 && !e.Deleted && !e.Locked {
		s.Hint(id, ChannelSeen)
	}
	return err
}
