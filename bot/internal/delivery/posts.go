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

// Hear gives a live post to its channel's table, if that heeds it and allow agrees.
func (s *Service) Hear(p discord.Post, allow func(user string) bool) error {
	id, err := s.Store.TableIn(p.Channel)
	if id == 0 {
		return err
	}
	s.Hint(id, WeakHint)
	out, err := s.Tables.StepWith(id, 0, func(t tables.View) table.Input {
		post := table.Post{ID: p.ID, By: table.Player{User: p.Author.ID, Name: p.Author.Name}, Text: p.Text, Edited: p.Edited}
		if !t.Heeds(t.Env, post) || !allow(p.Author.ID) {
			return nil
		}
		posts := []table.Post{post}
		if t.Awaits(p.Author.ID) && s.mustWait(t) {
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

// HearDeletion tells a channel's table of deleted posts, if a pencilled move may rest on one.
func (s *Service) HearDeletion(d discord.Deletion) error {
	id, err := s.Store.TableIn(d.Channel)
	if id == 0 {
		return err
	}
	out, err := s.Tables.StepWith(id, 0, func(t tables.View) table.Input {
		var posts []table.Post
		for _, post := range d.IDs {
			posts = append(posts, table.Post{ID: post, Deleted: true})
		}
		if slices.ContainsFunc(posts, func(p table.Post) bool { return t.Heeds(t.Env, p) }) {
			return table.Hear{Posts: posts}
		}
		if s.jobs.behind(id) { // one of them may be waiting to be heard
			s.runNow(id, todo{live: posts})
		}
		return nil
	})
	if err == nil {
		s.sendNews(id, out)
	}
	return err
}

// mustWait reports whether something comes before a live post: those that were
// missed, or the message that opens the decision.
func (s *Service) mustWait(t tables.View) bool {
	if s.visits.missed(t.Guild) {
		s.Tables.Report("visit a server", s.visit(t.Guild))
	}
	return t.Announcing() || s.jobs.behind(t.ID)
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
	after = max(after, w.searchedTo, w.pagedTo)
	var in table.Hear
	var page []discord.Post
	var more bool
	var err error
	if w.readTo != noHistory {
		page, in.Through, more, err = w.Discord.HistoryWithWebhooks(w.requests(), t.Channel, after)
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

	in.After, in.Missed = after, w.missed || !w.HeardAll(t.Guild)
	for _, p := range page {
		if p.Webhook || t.Awaits(p.Author.ID) { // history has no nicknames, so no name is passed on
			in.Posts = append(in.Posts, table.Post{ID: p.ID, By: table.Player{User: p.Author.ID}, Text: p.Text, Edited: p.Edited, Proxied: p.Webhook})
		}
	}
	if !more {
		in.Posts = append(in.Posts, w.live...)
		slices.SortStableFunc(in.Posts, func(a, b table.Post) int { return cmp.Compare(a.ID, b.ID) })
	}
	if err := w.step(in); err != nil {
		return err
	}
	if more {
		w.pagedTo = in.Through
		return nil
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
		posts, after, more, err = w.Discord.HistoryWithWebhooks(w.requests(), channel, after)
		if i := slices.IndexFunc(posts, func(p discord.Post) bool { return p.Own && is(p) }); i >= 0 {
			return posts[i], nil
		}
	}
	return sent, err
}
