package delivery

import (
	"cmp"
	"errors"
	"slices"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/tables"
	"turnkeeper/games/table"
	"turnkeeper/store"
)

// Hear gives a live post to its channel's table, if that awaits its author and allow agrees.
func (s *Service) Hear(p discord.Post, allow func(user string) bool) error {
	id, err := s.Store.TableIn(p.Channel)
	if id == 0 {
		return err
	}
	s.Hint(id, WeakHint)
	out, err := s.Tables.StepWith(id, 0, func(t tables.View) table.Input {
		if !t.Awaits(p.Author.ID) || !allow(p.Author.ID) {
			return nil
		}
		// Posts that were missed come first, and so does the message that opens the decision.
		if s.visits.missed(p.Guild) {
			s.Tables.Report("visit a server", s.visit(p.Guild))
		}
		posts := []table.Post{{ID: p.ID, By: table.Player{User: p.Author.ID, Name: p.Author.Name}, Text: p.Text}}
		if t.Announcing() || s.jobs.behind(id) {
			s.runNow(id, todo{live: posts})
			return nil
		}
		return table.Hear{Posts: posts}
	})
	if errors.Is(err, store.ErrNotSaved) {
		s.TellFault(p.Channel, p.ID, tables.ErrNotSaved)
		return nil
	}
	if err == nil {
		s.sendNews(id, out)
	}
	return err
}

// missingAccess is Discord's code for a channel that the bot cannot view.
const missingAccess = 50001

// catchUp gives a table the next page of the posts that it missed and, with the
// last page, the live ones that waited for them.
func (w *worker) catchUp(t tables.View) error {
	after, listening := t.Listening()
	if w.findSeeds && (!listening || t.Heard < after) {
		after = t.Heard
	}
	var in table.Hear
	var page []discord.Post
	var more bool
	var err error
	if w.readTo != noHistory {
		page, in.Through, more, err = w.Discord.History(w.ctx, t.Channel, max(after, w.searchedTo))
	}
	if Transient(err) {
		return err
	}
	if e, ok := errors.AsType[*discord.Error](err); ok && (e.Kind == discord.Gone || e.Code == missingAccess) {
		w.findSeeds, w.searchedTo = false, 0
		return w.refused(t, err)
	}
	if err := w.checkSeeds(t, page); err != nil {
		return err
	}
	if w.findSeeds && more {
		w.searchedTo = in.Through
		return nil
	}
	skippedPages := w.searchedTo != 0
	w.findSeeds, w.searchedTo = false, 0
	if !listening {
		return w.step(in)
	}
	if skippedPages {
		return nil // the next round reads them for moves
	}

	for _, p := range page {
		if t.Awaits(p.Author.ID) { // history has no nicknames, so no name is passed on
			in.Posts = append(in.Posts, table.Post{ID: p.ID, By: table.Player{User: p.Author.ID}, Text: p.Text})
		}
	}
	if !more {
		in.Posts = append(in.Posts, w.live...)
		slices.SortStableFunc(in.Posts, func(a, b table.Post) int { return cmp.Compare(a.ID, b.ID) })
	}
	if err := w.step(in); err != nil || more {
		return err
	}
	if w.readTo == allHistory {
		w.caughtUp = t.Env.Now.Play
	}
	w.doneReading()
	return nil
}

// findSent looks for a message that may have been sent already. Unlike its
// nonce, this works however long ago that was.
func (w *worker) findSent(channel string, after uint64, is func(discord.Post) bool) (sent discord.Post, err error) {
	for more := true; more && err == nil; {
		var posts []discord.Post
		posts, after, more, err = w.Discord.History(w.ctx, channel, after)
		if i := slices.IndexFunc(posts, func(p discord.Post) bool { return p.Own && is(p) }); i >= 0 {
			return posts[i], nil
		}
	}
	return sent, err
}
