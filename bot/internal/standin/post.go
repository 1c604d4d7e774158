package standin

import (
	"errors"
	"fmt"
	"strings"
)

const maxPost = 4000 // for those who pay; others have maxContent

var errNoMessage = errors.New("that message is not there")

// Post sends a message as a user and returns its id. The user may be the bot,
// to give a channel a past.
func (d *Discord) Post(userID, channelID, text string) (string, error) {
	return d.Reply(userID, channelID, "", text)
}

// Reply is [Discord.Post] in reply to a message, with its author pinged.
func (d *Discord) Reply(userID, channelID, messageID, text string) (string, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, p, err := d.enter(userID, channelID)
	if err != nil {
		return "", err
	}
	if err := maySend(c, p); err != nil {
		return "", fmt.Errorf("you cannot post here: %w", err)
	}
	if text, err = typed(text); err != nil {
		return "", err
	}
	if messageID != "" && c.find(messageID, "") == nil {
		return "", errNoMessage
	}
	m := &message{Message: Message{Author: d.users[userID].User, Content: text, ReplyTo: messageID}}
	m.Pinged = d.pings(c, m.Message, p, mentionAll())
	d.publish(c, m)
	return m.ID, nil
}

// EditPost replaces the text of a user's own message.
func (d *Discord) EditPost(userID, channelID, messageID, text string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, p, err := d.enter(userID, channelID)
	if err != nil {
		return err
	}
	m := c.find(messageID, "")
	if m == nil {
		return errNoMessage
	}
	if m.Author.ID != userID {
		return errors.New("you can edit only your own messages")
	}
	if err := mayEdit(c, p); err != nil {
		return fmt.Errorf("you cannot edit here: %w", err)
	}
	next := m.Message
	if next.Content, err = typed(text); err != nil {
		return err
	}
	d.revise(c, m, next)
	return nil
}

// DeletePost deletes a user's own message, or dismisses one private to them.
// With [ManageServer] they may delete anyone's, the bot's too.
func (d *Discord) DeletePost(userID, channelID, messageID string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, p, err := d.enter(userID, channelID)
	if err != nil {
		return err
	}
	m := c.find(messageID, userID)
	if m == nil {
		return errNoMessage
	}
	if m.Author.ID != userID && m.PrivateTo != userID && !p.has(ManageServer) {
		return errors.New("you can delete only your own messages")
	}
	d.remove(c, m)
	return nil
}

// Purge deletes public messages in bulk, as a moderation bot does, with one event for them all.
func (d *Discord) Purge(channelID string, messageIDs ...string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := must(d.channels, "channel", channelID)
	for _, id := range messageIDs {
		if m := c.find(id, ""); m != nil {
			c.remove(m)
			d.tellObservers(Deleted, m)
		}
	}
	if d.botSees(c) {
		d.dispatch(c.server, intentGuildMessages, Event{"MESSAGE_DELETE_BULK", c.Server, c.ID}, func(*session) any {
			return object{"ids": messageIDs, "channel_id": c.ID, "guild_id": nullable(c.Server)}
		})
	}
}

// AddPreview tells of a post again, as Discord does once it has a preview of a link in it. That is no edit.
func (d *Discord) AddPreview(channelID, messageID string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := must(d.channels, "channel", channelID)
	if m := c.find(messageID, ""); m != nil {
		m.Embeds = []Embed{{Title: "A link"}}
		d.announce(Edited, c, m)
	}
}

// PostCopy sends another message's text, buttons and files as the bot's own, to
// give a channel a past, and returns the copy's id.
func (d *Discord) PostCopy(channelID string, of Message) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	m := &message{Message: Message{Author: d.bot, Content: of.Content, Rows: of.Rows, Attachments: of.Attachments}}
	d.publish(must(d.channels, "channel", channelID), m)
	return m.ID
}

// PostUndecodable sends another bot's message, made of component types that
// older libraries cannot decode, and returns its id. A [Discord.Reply] to it
// carries them too.
func (d *Discord) PostUndecodable(channelID string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	m := &message{Message: Message{Author: User{ID: d.newID(), Username: "Another bot", Bot: true}}, flags: flagComponentsV2}
	d.publish(must(d.channels, "channel", channelID), m)
	return m.ID
}

// PostWebhook sends a message from a webhook, and returns its id.
func (d *Discord) PostWebhook(channelID, text string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	id := d.newID()
	m := &message{Message: Message{Author: User{ID: id, Username: "A webhook", Bot: true}, Content: text}, webhook: id}
	d.publish(must(d.channels, "channel", channelID), m)
	return m.ID
}

// PostSystem sends the notice that a user started a thread, and returns its id.
// It has that user as its author and the title as its content, yet is no post.
func (d *Discord) PostSystem(userID, channelID, title string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	m := &message{Message: Message{Author: must(d.users, "user", userID).User, Content: title}, kind: typeThreadCreated}
	d.publish(must(d.channels, "channel", channelID), m)
	return m.ID
}

// enter returns a channel in which a user is about to act, and what they may do there.
func (d *Discord) enter(userID, channelID string) (*channel, Permissions, error) {
	c := d.channel(channelID)
	if c == nil {
		return nil, 0, errors.New("that channel is not there")
	}
	p := d.permissions(userID, c)
	switch {
	case !p.has(ViewChannel):
		return nil, 0, errors.New("you are not a member here")
	case c.server != nil && c.server.down:
		return nil, 0, errors.New("this server is having an outage")
	}
	return c, p, nil
}

// typed returns a person's text as Discord keeps it.
func typed(text string) (string, error) {
	text = strings.TrimSpace(text)
	if n := length(text); n == 0 || n > maxPost {
		return "", fmt.Errorf("a message needs 1 to %d characters, and this has %d", maxPost, n)
	}
	return text, nil
}
