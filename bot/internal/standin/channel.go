package standin

import (
	"cmp"
	"slices"
	"time"
)

// A ChannelKind is one of Discord's channel types.
type ChannelKind int

// The kinds of channel. A forum post is a Thread whose parent is a Forum.
const (
	Text          ChannelKind = 0
	DM            ChannelKind = 1
	Voice         ChannelKind = 2 // its chat
	Thread        ChannelKind = 11
	PrivateThread ChannelKind = 12 // open to every person, but see [Discord.SetBotInThread]
	Forum         ChannelKind = 15
)

// A Channel is a text channel, a forum, a thread or a DM.
type Channel struct {
	ID     string      `json:"id"`
	Server string      `json:"server,omitempty"`
	Name   string      `json:"name"`
	Kind   ChannelKind `json:"kind"`

	// Only threads have the rest.
	Parent       string        `json:"parent,omitempty"`
	ArchiveAfter time.Duration `json:"-"` // of quiet; by default a week
	Archived     bool          `json:"archived,omitempty"`
	Locked       bool          `json:"locked,omitempty"`
}

type channel struct {
	Channel
	server    *server  // nil for a DM
	parent    *channel // nil unless a thread
	recipient *user    // nil unless a DM

	messages       []*message // oldest first, private ones too
	lastMessage    string     // stays when that message is deleted, as on Discord
	active         time.Time
	botPermissions *Permissions
	botJoined      bool
}

// top returns the channel whose permissions count in c.
func (c *channel) top() *channel { return cmp.Or(c.parent, c) }

// AddChannel adds a channel or forum to spec.Server, or a thread to
// spec.Parent, and returns its id.
func (d *Discord) AddChannel(spec Channel) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.addChannel(spec).ID
}

// AddForumPost adds a thread to a forum, with a first message that shares its id.
func (d *Discord) AddForumPost(userID, forumID, title, text string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	author := must(d.users, "user", userID)
	c := d.addChannel(Channel{Parent: forumID, Name: title})
	d.publish(c, &message{Message: Message{ID: c.ID, Author: author.User, Content: text}})
	return c.ID
}

func (d *Discord) addChannel(spec Channel) *channel {
	c := &channel{Channel: spec, active: d.Now()}
	c.ID = cmp.Or(c.ID, d.newID())
	if !isID(c.ID) || d.channels[c.ID] != nil {
		panic("standin: a channel's id must be a number not yet in use: " + c.ID)
	}
	if c.Parent != "" {
		c.parent = must(d.channels, "channel", c.Parent)
		c.Server, c.Kind = c.parent.Server, cmp.Or(c.Kind, Thread)
		c.ArchiveAfter = cmp.Or(c.ArchiveAfter, 7*24*time.Hour)
		d.threads = append(d.threads, c)
	}
	c.server = must(d.servers, "server", c.Server)
	c.server.channels = append(c.server.channels, c)
	d.channels[c.ID] = c
	d.tellOf(c, "CREATE")
	return c
}

// DeleteChannel deletes a channel with its threads, or one thread. The bot is
// told only of the one named.
func (d *Discord) DeleteChannel(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := must(d.channels, "channel", id)
	d.tellOf(c, "DELETE")
	goes := func(other *channel) bool { return other == c || other.parent == c }
	for _, other := range c.server.channels {
		if goes(other) {
			delete(d.channels, other.ID)
		}
	}
	c.server.channels = slices.DeleteFunc(c.server.channels, goes)
	d.threads = slices.DeleteFunc(d.threads, goes)
}

// SetLocked locks or unlocks a thread. To shut the bot out of a text channel,
// use [Discord.SetBotPermissions].
func (d *Discord) SetLocked(threadID string, locked bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c := d.thread(threadID); c.Locked != locked {
		c.Locked = locked
		d.tellOf(c, "UPDATE")
	}
}

// SetArchived archives or reopens a thread.
func (d *Discord) SetArchived(threadID string, archived bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.setArchived(d.thread(threadID), archived)
}

// SetBotInThread adds the bot to a private thread, or removes it.
func (d *Discord) SetBotInThread(threadID string, in bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := d.thread(threadID)
	if c.botJoined == in {
		return
	}
	if c.botJoined = in; in {
		d.tellOf(c, "CREATE")
		return
	}
	d.tell(c.server, "THREAD_MEMBERS_UPDATE", object{"id": c.ID, "guild_id": c.Server, "removed_member_ids": []string{d.bot.ID}})
}

// Channels returns a server's channels and threads, in the order added.
func (d *Discord) Channels(serverID string) []Channel {
	d.mu.Lock()
	defer d.mu.Unlock()
	var all []Channel
	for _, c := range must(d.servers, "server", serverID).channels {
		d.archiveIfIdle(c)
		all = append(all, c.Channel)
	}
	return all
}

func (d *Discord) thread(id string) *channel {
	c := must(d.channels, "thread", id)
	if c.parent == nil {
		panic("standin: not a thread: " + id)
	}
	return c
}

// channel looks up a channel as it is now: the base clock may have run on.
func (d *Discord) channel(id string) *channel {
	c := d.channels[id]
	if c != nil {
		d.archiveIfIdle(c)
	}
	return c
}

func (d *Discord) archiveIfIdle(c *channel) {
	if c.parent != nil && !c.Archived && d.Now().Sub(c.active) >= c.ArchiveAfter {
		d.setArchived(c, true)
	}
}

func (d *Discord) setArchived(c *channel, archived bool) {
	c.active = d.Now()
	if c.Archived != archived {
		c.Archived = archived
		d.tellOf(c, "UPDATE")
	}
}

// tellOf sends a channel's event. The bot hears of every channel, but only of
// the threads that it can see.
func (d *Discord) tellOf(c *channel, verb string) {
	switch {
	case c.parent == nil:
		d.tell(c.server, "CHANNEL_"+verb, d.wireChannel(c))
	case d.botSees(c):
		d.tell(c.server, "THREAD_"+verb, d.wireChannel(c))
	}
}
