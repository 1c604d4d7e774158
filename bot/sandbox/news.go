package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"turnkeeper/bot/internal/standin"
)

// news counts what has happened, so that the page can tell what it has not seen.
type news struct {
	mu      sync.Mutex
	changes int
	pings   map[string]int // by "person/room", in keys
}

func followNews(w *world) *news {
	n := &news{pings: map[string]int{}}
	w.discord.Observe(func(c standin.Change) {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.changes++
		if c.Kind != standin.Created {
			return
		}
		for _, p := range w.people {
			for _, r := range w.roomsOf(p) {
				if r.ID == c.Message.Channel && p.notifiedBy(c.Message) {
					n.pings[p.Key+"/"+r.Key]++
				}
			}
		}
	})
	return n
}

// touch notes a change that may have come without a message.
func (n *news) touch() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.changes++
}

// forget drops a person's pings.
func (n *news) forget(p person) {
	n.mu.Lock()
	defer n.mu.Unlock()
	maps.DeleteFunc(n.pings, func(key string, _ int) bool { return strings.HasPrefix(key, p.Key+"/") })
}

func (n *news) read() (version string, pings map[string]int) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return fmt.Sprint(n.changes), maps.Clone(n.pings)
}

// notifiedBy reports whether a message made this person's phone buzz.
func (p person) notifiedBy(m standin.Message) bool {
	hasRole := func(role string) bool { return slices.Contains(p.roles, role) }
	return m.Author.ID != p.ID && (m.Channel == p.dm.ID || m.Pinged.Everyone ||
		slices.Contains(m.Pinged.Users, p.ID) || slices.ContainsFunc(m.Pinged.Roles, hasRole))
}
