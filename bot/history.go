package bot

import (
	"cmp"
	"errors"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// missingAccess is Discord's code for a channel that the bot cannot view.
const missingAccess = 50001

// catchUp gives a table the next page of the posts that it missed and, with the
// last page, the live ones that waited for them.
func (r *runner) catchUp(t *store.Snapshot, now table.Moment) error {
	after, listening := t.Listening()
	if r.audit && (!listening || t.Heard < after) {
		after = t.Heard
	}
	var in table.Hear
	var more bool
	if r.newest != 0 {
		posts, through, morePages, err := r.discord.History(r.ctx, t.Channel, max(after, r.audited))
		refusal, _ := errors.AsType[*discord.Error](err)
		switch {
		case transient(err):
			return err
		case refusal != nil && (refusal.Kind == discord.Gone || refusal.Code == missingAccess):
			r.audit, r.audited = false, 0
			return r.refused(t, err)
		}
		if err := r.checkSeeds(t, posts); err != nil {
			return err
		}
		// No move is played until every page has been looked through.
		if r.audit && morePages {
			r.audited = through
			return nil
		}
		paged := r.audited != 0
		r.audit, r.audited = false, 0
		if !listening {
			_, err := r.step(r.id, table.Hear{Through: through}, 0)
			return err
		}
		if paged {
			return nil
		}
		in, more = table.Hear{Posts: awaitedPosts(t, posts), Through: through}, morePages
	}
	if !more {
		in.Posts = append(in.Posts, r.parked...)
		slices.SortStableFunc(in.Posts, func(a, b table.Post) int { return cmp.Compare(a.ID, b.ID) })
	}
	if _, err := r.step(r.id, in, 0); err != nil || more {
		return err
	}
	if r.newest == unknown {
		r.caughtUp = now
	}
	r.newest, r.parked, r.probing = 0, nil, false
	return nil
}

func awaitedPosts(t *store.Snapshot, posts []discord.Post) (awaited []table.Post) {
	for _, p := range posts {
		if t.Awaits(p.Author.ID) {
			p.Author.Name = "" // history has no nicknames, so this is no change of name
			awaited = append(awaited, tablePost(p))
		}
	}
	return awaited
}

// findSent looks for a message that may have been sent already. A table sends
// one message at a time and notes each, so any message of the bot's after the
// last one noted is the one in question. This still works when its nonce has
// long expired.
func (r *runner) findSent(channel string, after uint64, is func(discord.Post) bool) (sent discord.Post, err error) {
	for more := true; more && err == nil; {
		var posts []discord.Post
		posts, after, more, err = r.discord.History(r.ctx, channel, after)
		if i := slices.IndexFunc(posts, func(p discord.Post) bool { return p.Own && is(p) }); i >= 0 {
			return posts[i], nil
		}
	}
	return sent, err
}
