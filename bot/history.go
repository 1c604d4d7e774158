package bot

import (
	"cmp"
	"errors"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// History is read at most this many pages, of a hundred messages, at a time.
const maxPages = 200

// missingAccess is Discord's code for a channel that the bot cannot view.
const missingAccess = 50001

// readHistory shows each page of a channel's posts after a message to read,
// until that returns false, and returns the last message that it saw.
func (r *runner) readHistory(channel string, after uint64, read func([]discord.Post) bool) (uint64, error) {
	for range maxPages {
		posts, next, more, err := r.discord.History(r.ctx, channel, after)
		if err != nil {
			return after, err
		}
		if after = next; !read(posts) || !more {
			break
		}
	}
	return after, nil
}

// catchUp gives a table the posts that it missed, and those that waited for them.
func (r *runner) catchUp(t *store.Snapshot) error {
	var in table.Hear
	if after, listening := t.Listening(); listening && r.newest != 0 {
		var err error
		in.Through, err = r.readHistory(t.Channel, after, func(posts []discord.Post) bool {
			for _, p := range posts {
				if t.Awaits(p.Author.ID) {
					in.Posts = append(in.Posts, tablePost(p))
				}
			}
			return true
		})
		refusal, _ := errors.AsType[*discord.Error](err)
		switch {
		case transient(err):
			return err
		case refusal != nil && (refusal.Kind == discord.Gone || refusal.Code == missingAccess):
			return r.suspend(obstacleOf(err))
		}
	}
	in.Posts = append(in.Posts, r.parked...)
	slices.SortStableFunc(in.Posts, func(a, b table.Post) int { return cmp.Compare(a.ID, b.ID) })
	if _, err := r.step(r.id, in, 0); err != nil {
		return err
	}
	r.newest, r.parked, r.probing = 0, nil, false
	return nil
}

// findSent looks for a message that may have been sent already, and returns its
// id or 0. A table sends one message at a time and notes each, so any message of
// the bot's after the last one noted is the one in question. This still works
// when its nonce has long expired.
func (r *runner) findSent(channel string, after uint64, is func(text string) bool) (id uint64, err error) {
	_, err = r.readHistory(channel, after, func(posts []discord.Post) bool {
		if i := slices.IndexFunc(posts, func(p discord.Post) bool { return p.Own && is(p.Text) }); i >= 0 {
			id = posts[i].ID
		}
		return id == 0
	})
	return id, err
}

func obstacleOf(err error) table.Obstacle {
	switch discord.KindOf(err) {
	case discord.Gone:
		return table.Deleted
	case discord.Locked, discord.Archived:
		return table.Locked
	default:
		return table.Forbidden
	}
}
