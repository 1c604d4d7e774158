package table

import (
	"slices"
	"time"
)

// A proxy bot, such as PluralKit, deletes a post within this time and posts it
// again by webhook. Only the live event shows whose it was.
const proxyDelay = 5 * time.Second

// takenByProxy reports whether a proxy bot explains that the pencilled post is
// gone: it has only just been heard, or history shows it posted again.
func (p *pencil) takenByProxy(now time.Time, history []Post) bool {
	return now.Sub(p.Heard).Abs() <= proxyDelay || slices.ContainsFunc(history, p.repostedAs)
}

func (p *pencil) repostedAs(other Post) bool {
	return other.Proxied && other.ID > p.Post && timeOf(other.ID).Sub(timeOf(p.Post)) <= proxyDelay
}

// restsOn reports whether deleting a post would bear on a pencilled move.
func (p *pencil) restsOn(post uint64) bool { return p != nil && p.Post == post && !p.Gone }

// losePencilledPost withdraws the pencilled move, unless a proxy bot deleted its post.
func (s *step) losePencilledPost(history []Post) {
	if p := s.Wait.Pencil; p.takenByProxy(s.env.Now.Wall, history) {
		p.Gone = true
		return
	}
	s.say("-# The post was deleted.")
	s.withdrawPencil()
	s.tellStillOpen(Message{Ping: []string{s.Wait.User}})
}

// warnOfProxy pings whoever is awaited if a webhook posted during an outage. It may
// have been their move, or their objection.
func (s *step) warnOfProxy(history []Post) {
	const news = "🔌 While I was out of touch a webhook posted here, and I cannot tell for whom."
	var toPing []*wait
	for _, w := range s.waits() {
		unread := func(p Post) bool {
			return p.Proxied && p.ID > w.unreadAfter() && p.version().follows(w.Latest) && (w.Pencil == nil || !w.Pencil.repostedAs(p))
		}
		if s.held() || !slices.ContainsFunc(history, unread) {
			continue
		}
		s.onOwnTime(w, func() { s.allow(w, max(w.Allowed, w.Reading(s.env.Now.Play)+w.fullTime(s.Clocks)/2)) })
		switch {
		case w.Pencil != nil:
			if w.Pencil.Running() {
				s.say(news)
				s.restartPencil()
			}
		case w.Running() || w.Owed == 0: // or a ping is already on its way
			toPing = append(toPing, w)
		}
	}
	if len(toPing) > 0 {
		s.say(news + " If that was your move, please make it again.")
	}
	for _, w := range toPing {
		s.prompt(w, true)
	}
}
