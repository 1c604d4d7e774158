package discord

import "time"

// An Event is one of the types in this file, or an [*Interaction].
type Event any

// Link reports that every shard is now connected, or that one no longer is.
// Up follows the events that a resumed session replays.
type Link struct {
	Up bool

	// Silence is how long a connection that died without a word had been quiet.
	Silence time.Duration
}

// Ready begins a new session on a shard: whatever happened there since the last
// one will never be told.
type Ready struct {
	Guilds []string // the servers of this shard that the bot is in

	shard, shards int
}

// GuildUp reports that a server is available, or has just added the bot.
type GuildUp struct {
	Guild string

	// LastPost has the id of the newest message in each channel and active
	// thread, or 0 where there is none. Archived threads are missing.
	LastPost map[string]uint64
}

// GuildDown reports that a server has removed the bot, or is having an outage.
type GuildDown struct {
	Guild   string
	Removed bool
}

// AccessChange reports that the bot may have gained or lost the use of a
// channel or thread. Channel is empty when a role changed, which can affect
// any channel.
type AccessChange struct {
	Guild, Channel  string
	Deleted, Locked bool
}

// A Post is an ordinary message or a reply, new or edited. Messages of the
// system and of other bots are never posts.
type Post struct {
	ID             uint64
	Guild, Channel string // Guild is empty in history
	Author         User
	Text           string
	Edited         time.Time // zero if it never was; a link's preview is no edit
	Own            bool      // sent by this bot; only history has these
	Webhook        bool      // only [Client.HistoryWithWebhooks] has these, with nothing but their id and channel

	// These are set only if it is Own.
	Pings, Controls, NoPreviews bool
}

// A DirectMessage reports that a person has written to the bot. What they wrote is not passed on.
type DirectMessage struct {
	Channel, User string
}

// A Deletion reports that messages are gone. Discord says neither whose they were, nor who deleted them.
type Deletion struct {
	Guild, Channel string
	IDs            []uint64
}

// A User is a person or a bot.
type User struct {
	ID   string
	Name string // the nickname, else the display name, else the username
	Bot  bool
}
