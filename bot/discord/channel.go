package discord

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"turnkeeper/bot/discord/internal/rest"

	"github.com/bwmarrin/discordgo"
)

const historyPage = 100

func messagesPath(channel string) string {
	return "/channels/" + url.PathEscape(channel) + "/messages"
}

// Send makes one attempt to post a message, and returns its id. Where the bot
// may not reply to a message, it posts an ordinary one.
func (c *Client) Send(ctx context.Context, channel string, m Message) (id uint64, err error) {
	var sent struct {
		ID uint64 `json:"id,string"`
	}
	err = c.call(ctx, rest.Request{Method: http.MethodPost, Path: messagesPath(channel), Body: m.public(), Files: m.uploads(), Into: &sent})
	if m.ReplyTo != 0 && codeOf(err) == codeReplyNeedsReader {
		m.ReplyTo = 0
		return c.Send(ctx, channel, m)
	}
	return sent.ID, err
}

// Edit replaces a message's text and rows, and its embed if m has one. It keeps
// the attachments and pings nobody.
func (c *Client) Edit(ctx context.Context, channel string, id uint64, m Message) error {
	body := m.whole()
	body.Attachments = nil
	if m.Embed == nil {
		body.Embeds = nil
	}
	route := messagesPath(channel)
	return c.call(ctx, rest.Request{Method: http.MethodPatch, Route: route, Path: fmt.Sprintf("%s/%d", route, id), Body: body})
}

// Delete removes one of the bot's own messages.
func (c *Client) Delete(ctx context.Context, channel string, id uint64) error {
	route := messagesPath(channel)
	return c.call(ctx, rest.Request{Method: http.MethodDelete, Route: route, Path: fmt.Sprintf("%s/%d", route, id)})
}

// Peek asks for a channel, to learn whether the bot can see it.
func (c *Client) Peek(ctx context.Context, channel string) error {
	return c.get(ctx, "/channels/"+url.PathEscape(channel), nil)
}

// History returns the posts among the next page of messages after the given id,
// oldest first. To read on while there may be more, pass next as after.
func (c *Client) History(ctx context.Context, channel string, after uint64) (posts []Post, next uint64, more bool, err error) {
	posts, next, more, err = c.HistoryWithWebhooks(ctx, channel, after)
	return slices.DeleteFunc(posts, func(p Post) bool { return p.Webhook }), next, more, err
}

// HistoryWithWebhooks is [Client.History] with a mark for each message of a webhook's,
// which may be all that a proxy bot has left of a person's post.
func (c *Client) HistoryWithWebhooks(ctx context.Context, channel string, after uint64) (posts []Post, next uint64, more bool, err error) {
	var page []wireMessage
	route := messagesPath(channel)
	path := fmt.Sprintf("%s?after=%d&limit=%d", route, after, historyPage)
	if err := c.call(ctx, rest.Request{Method: http.MethodGet, Route: route, Path: path, Into: &page}); err != nil {
		return nil, after, false, err
	}
	slices.SortFunc(page, func(a, b wireMessage) int { return cmp.Compare(a.ID, b.ID) })
	next = after
	for _, m := range page {
		if m.ID <= next {
			continue
		}
		next = m.ID
		if post, ok := m.post(c.app.Load().BotID); ok {
			posts = append(posts, post)
		} else if m.Webhook != "" && m.Interaction == nil {
			posts = append(posts, Post{ID: m.ID, Channel: m.Channel, Webhook: true})
		}
	}
	return posts, next, len(page) >= historyPage && next > after, nil
}

// OpenDM returns the channel for direct messages to a person. Whether they
// accept any is known only on sending one.
func (c *Client) OpenDM(ctx context.Context, user string) (channel string, err error) {
	var dm wireChannel
	err = c.call(ctx, rest.Request{Method: http.MethodPost, Path: "/users/@me/channels", Body: map[string]string{"recipient_id": user}, Into: &dm})
	return dm.ID, err
}

// HasLeft reports whether Discord says for certain that a person is not in a server.
func (c *Client) HasLeft(ctx context.Context, guild, user string) (bool, error) {
	route := "/guilds/" + url.PathEscape(guild) + "/members/"
	err := c.call(ctx, rest.Request{Method: http.MethodGet, Route: route, Path: route + url.PathEscape(user)})
	if codeOf(err) == discordgo.ErrCodeUnknownMember {
		return true, nil
	}
	return false, err
}

// An id begins with the milliseconds since the start of 2015.
const (
	idEpoch     = 1420070400000
	idTimeShift = 22
)

// TimeOf returns when the thing with this id was made, by Discord's clock.
func TimeOf(id uint64) time.Time {
	return time.UnixMilli(int64(id>>idTimeShift) + idEpoch)
}
