package commands

import (
	"fmt"

	"turnkeeper/bot/internal/playclock"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/store"
)

func turnsCommand() command {
	return command{name: "game turns", help: "See every table on this server that is waiting on you, or keeps a seat or a game for you", run: (*request).turns}
}

func (r *request) turns() error {
	lines, err := r.pending(r.Guild, r.User.ID)
	const heading = "### Waiting on you, or kept for you\n"
	switch pages := paginate(lines); {
	case err != nil:
		return err
	case len(pages) == 0:
		return r.say("No table here is waiting on you. Put your feet up!")
	case len(pages) > 1:
		return r.say(fmt.Sprintf("%s%s\n-# These are the soonest of %d.", heading, pages[0], len(lines)))
	default:
		return r.say(heading + pages[0])
	}
}

// pending has a line for each of a server's tables that waits on a user or keeps
// something for them. Those with a deadline come first, the soonest at the top.
func (c *Commands) pending(guild, user string) ([]string, error) {
	return c.survey(guild, func(l store.Listing, t tables.View) line {
		if t.Snapshot == nil {
			return line{}
		}
		words, err := t.Pending(t.Env, user)
		c.Tables.Report("see what a table has for someone", err)
		if words == "" {
			return line{}
		}
		entry := line{fmt.Sprintf("<#%s>, %s: %s", l.Channel, t.Title(t.Env.Game), words), playclock.Never()}
		if due := t.DeadlineOf(user, t.Env.Now); !due.IsZero() {
			entry.at = due
		}
		return entry
	})
}
