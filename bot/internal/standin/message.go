package standin

import (
	"cmp"
	"slices"
	"time"
)

// A Message is a message as people see it. Its slices are shared: do not change them.
type Message struct {
	ID          string       `json:"id"`
	Channel     string       `json:"channel"`
	Time        time.Time    `json:"time"`
	Author      User         `json:"author"`
	Content     string       `json:"content"`
	Embeds      []Embed      `json:"embeds,omitempty"`
	Rows        []Row        `json:"rows,omitempty"`
	Attachments []Attachment `json:"attachments,omitempty"`
	ReplyTo     string       `json:"reply_to,omitempty"`
	Edited      bool         `json:"edited,omitempty"`
	PrivateTo   string       `json:"private_to,omitempty"` // the one user who sees it
	Loading     bool         `json:"loading,omitempty"`    // a deferred answer not yet filled in
	Answers     Cause        `json:"answers,omitzero"`
	Pinged      Pings        `json:"pinged,omitzero"`  // when it was sent; no edit changes this
	Silent      bool         `json:"silent,omitempty"` // sent with no push or desktop notification
	Nonce       string       `json:"nonce,omitempty"`
}

// A Cause is the interaction that a message answers.
type Cause struct {
	Interaction string `json:"interaction"`
	User        string `json:"user"`
	Command     string `json:"command,omitempty"` // such as "game move"; empty for a click or a form
}

// An Attachment is an uploaded file.
type Attachment struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Alt  string `json:"alt,omitempty"`
	Size int    `json:"size"`
	Data []byte `json:"data,omitempty"`
}

// Discord's message types.
const (
	typeReply         = 19
	typeCommandAnswer = 20
	typeThreadCreated = 18
)

// Discord's message flags.
const (
	flagNoEmbeds     = 1 << 2
	flagEphemeral    = 1 << 6
	flagLoading      = 1 << 7
	flagSilent       = 1 << 12
	flagComponentsV2 = 1 << 15
)

type message struct {
	Message
	kind     int // Discord's type, where ReplyTo and Answers do not give it
	flags    int
	webhook  string
	editedAt time.Time
	deleted  bool
}

func (c *channel) search(id string) (int, bool) {
	return slices.BinarySearchFunc(c.messages, id, func(m *message, id string) int { return compareIDs(m.ID, id) })
}

// find returns the message with an id if viewer can see it. The empty viewer
// sees what is public.
func (c *channel) find(id, viewer string) *message {
	if i, ok := c.search(id); ok && c.messages[i].visibleTo(viewer) {
		return c.messages[i]
	}
	return nil
}

func (m *message) visibleTo(userID string) bool { return m.PrivateTo == "" || m.PrivateTo == userID }

// publish adds a message to a channel and tells everyone.
func (d *Discord) publish(c *channel, m *message) {
	m.ID, m.Channel, m.Time = cmp.Or(m.ID, d.newID()), c.ID, d.Now()
	c.messages = append(c.messages, m)
	if keep := d.opts.KeepMessages; keep > 0 && len(c.messages) > keep {
		c.messages[0], c.messages = nil, c.messages[1:]
	}
	if m.PrivateTo == "" {
		c.lastMessage = m.ID
		d.setArchived(c, false)
	}
	d.announce(Created, c, m)
}

// revise replaces a message with its next version and tells everyone.
func (d *Discord) revise(c *channel, m *message, next Message) {
	if next.Loading {
		next.Loading = false
	} else {
		next.Edited, m.editedAt = true, d.Now()
	}
	m.Message = next
	d.announce(Edited, c, m)
}

// remove deletes a message and tells everyone.
func (d *Discord) remove(c *channel, m *message) {
	c.remove(m)
	d.announce(Deleted, c, m)
}

func (c *channel) remove(m *message) {
	m.deleted = true
	c.messages = slices.DeleteFunc(c.messages, func(other *message) bool { return other == m })
}

// Messages returns a channel's public messages and those private to one user,
// oldest first. The empty user sees only the public ones, and an unknown
// channel has none.
func (d *Discord) Messages(userID, channelID string) []Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := d.channels[channelID]
	if c == nil {
		return nil
	}
	var seen []Message
	for _, m := range c.messages {
		if m.visibleTo(userID) {
			seen = append(seen, m.Message)
		}
	}
	return seen
}
