package standin

import "slices"

// A Change is something that happened to a message, public or private.
type Change struct {
	Kind    ChangeKind `json:"kind"`
	Message Message    `json:"message"`
}

// A ChangeKind says what happened. Only a Created message pings anyone.
type ChangeKind string

// The kinds of change.
const (
	Created ChangeKind = "created"
	Edited  ChangeKind = "edited" // or, for a deferred answer, filled in
	Deleted ChangeKind = "deleted"
)

type observer struct{ see func(Change) }

// Observe calls see with each change, in order and before whatever caused it
// returns, until stop is called. It runs under the stand-in's lock, so it must
// be quick and may call no method but [Discord.Now].
func (d *Discord) Observe(see func(Change)) (stop func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	o := &observer{see}
	d.observers = append(d.observers, o)
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.observers = slices.DeleteFunc(d.observers, func(other *observer) bool { return other == o })
	}
}

func (d *Discord) tellObservers(kind ChangeKind, m *message) {
	for _, o := range d.observers {
		o.see(Change{kind, m.Message})
	}
}

// announce tells the observers of a change, and the bot if it can see it.
func (d *Discord) announce(kind ChangeKind, c *channel, m *message) {
	d.tellObservers(kind, m)
	// A private answer reaches the bot as a DM does: under that intent, and with no server.
	srv, intent, event := c.server, intentGuildMessages, Event{Server: c.Server, Channel: c.ID}
	switch {
	case m.PrivateTo != "" || srv == nil:
		srv, intent, event.Server = nil, intentDirectMessages, ""
	case !d.botSees(c):
		return
	}
	event.Type = "MESSAGE_CREATE"
	switch kind {
	case Created:
	case Edited:
		event.Type = "MESSAGE_UPDATE"
	case Deleted:
		event.Type = "MESSAGE_DELETE"
	}
	d.dispatch(srv, intent, event, func(s *session) any {
		switch {
		case kind == Deleted && srv == nil:
			return object{"id": m.ID, "channel_id": c.ID}
		case kind == Deleted:
			return object{"id": m.ID, "channel_id": c.ID, "guild_id": c.Server}
		}
		w := d.wireMessage(c, m, s.intents&intentMessageContent != 0)
		if kind == Created {
			w.Nonce = m.Nonce
		}
		if w.GuildID = event.Server; srv != nil && c.server.has(m.Author.ID) && m.webhook == "" {
			w.Member = c.server.members[m.Author.ID].wire()
		}
		return w
	})
}
