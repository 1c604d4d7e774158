package standin

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// Discord's interaction types.
const (
	kindCommand      = 2
	kindComponent    = 3
	kindAutocomplete = 4
	kindSubmission   = 5
)

// A ResponseType is one of Discord's callback types.
type ResponseType int

// The ways in which a bot may first respond.
const (
	Replied        ResponseType = 4
	DeferredReply  ResponseType = 5
	DeferredUpdate ResponseType = 6
	Updated        ResponseType = 7
	Suggested      ResponseType = 8
	Asked          ResponseType = 9 // with a form
)

// ErrNoAnswer means that the time for a first response ran out.
var ErrNoAnswer = errors.New("the application did not respond")

// A Response is the bot's first response to an interaction.
type Response struct {
	Type    ResponseType `json:"type"`
	At      time.Time    `json:"at"`               // in real time
	Message Message      `json:"message,omitzero"` // the one made or updated, as it was then
	Choices []Choice     `json:"choices,omitempty"`
	Form    *Form        `json:"form,omitempty"`
}

// An Interaction is a command, click, submission or request for suggestions that has been sent.
type Interaction struct {
	ID   string
	Sent time.Time // in real time

	d         *Discord
	kind      int
	channel   *channel
	cause     Cause
	clicked   *message
	focused   OptionType
	disturbed atomic.Bool // one of its requests met a fault

	changed  chan struct{}
	response Response
	original *message   // what @original means
	written  []*message // all that the bot has made or changed in answer
}

// User returns the id of whoever sent it.
func (in *Interaction) User() string { return in.cause.User }

// Wait returns the first response, or [ErrNoAnswer] once it is too late for one.
func (in *Interaction) Wait(ctx context.Context) (Response, error) {
	ctx, cancel := context.WithDeadlineCause(ctx, in.Sent.Add(in.d.opts.AnswerLimit), ErrNoAnswer)
	defer cancel()
	var r Response
	answered := func() bool { r = in.response; return r.Type != 0 }
	err := in.d.await(ctx, &in.changed, answered)
	if err != nil {
		// A response that was just in time may have come with the deadline.
		err = in.d.await(ctx, &in.changed, answered)
	}
	return r, err
}

// Reply waits, through any deferral, for the first message that the bot makes
// or updates in answer, and returns it as it is now. After a DeferredUpdate, a form or
// suggestions none need come, and then only ctx ends the wait.
func (in *Interaction) Reply(ctx context.Context) (Message, error) {
	if _, err := in.Wait(ctx); err != nil {
		return Message{}, err
	}
	if err := in.d.await(ctx, &in.changed, func() bool { return len(in.written) > 0 }); err != nil {
		return Message{}, err
	}
	return in.Messages()[0], nil
}

// Messages returns at once all that the bot has so far made or updated in
// answer, follow-ups included, as they are now.
func (in *Interaction) Messages() []Message {
	in.d.mu.Lock()
	defer in.d.mu.Unlock()
	var all []Message
	for _, m := range in.written {
		all = append(all, m.Message)
	}
	return all
}

// Click presses a button on one of the bot's messages that the user can see.
// The custom id need not be on it, as when a client is stale or forged.
func (d *Discord) Click(userID, channelID, messageID, customID string) (*Interaction, error) {
	return d.use(userID, channelID, messageID, object{"component_type": Button, "custom_id": customID})
}

// Choose is [Discord.Click] for a menu. The values are not checked either.
func (d *Discord) Choose(userID, channelID, messageID, customID string, values ...string) (*Interaction, error) {
	return d.use(userID, channelID, messageID, object{"component_type": Menu, "custom_id": customID, "values": append([]string{}, values...)})
}

func (d *Discord) use(userID, channelID, messageID string, data object) (*Interaction, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c, p, err := d.enterWithBot(userID, channelID)
	if err != nil {
		return nil, err
	}
	m := c.find(messageID, userID)
	if m == nil || m.Author.ID != d.bot.ID {
		return nil, errNoMessage
	}
	in := &Interaction{kind: kindComponent, channel: c, cause: Cause{User: userID}, clicked: m}
	d.interact(in, p, data)
	return in, nil
}

func (d *Discord) enterWithBot(userID, channelID string) (*channel, Permissions, error) {
	c, p, err := d.enter(userID, channelID)
	if err == nil && c.server != nil && !c.server.has(d.bot.ID) {
		err = errors.New("the bot is not in this server")
	}
	return c, p, err
}

// context is Discord's number for the kind of place that c is.
func (c *channel) context() int {
	if c.server == nil {
		return 1
	}
	return 0
}

// interact sends an interaction from a user who has permissions p.
func (d *Discord) interact(in *Interaction, p Permissions, data object) {
	in.d, in.ID, in.Sent, in.changed = d, d.newID(), time.Now(), make(chan struct{})
	in.cause.Interaction = in.ID
	token := "interaction-token-" + in.ID
	d.interactions.put(token, in, in.Sent)

	c := in.channel
	where := d.wireChannel(c)
	where.Overwrites, where.Permissions = nil, p.wire()
	payload := object{
		"id": in.ID, "application_id": d.bot.ID, "type": in.kind, "token": token, "version": 1, "data": data,
		"channel_id": c.ID, "channel": where, "context": c.context(), "locale": "en-US",
		"app_permissions": d.permissions(d.bot.ID, c).wire(), "attachment_size_limit": maxFile,
	}
	if c.server == nil {
		payload["user"] = c.recipient.User
	} else {
		member := d.wireMemberWithUser(c.server.members[in.cause.User])
		member.Permissions = p.wire()
		payload["guild_id"], payload["member"] = c.Server, member
	}
	if in.clicked != nil {
		payload["message"] = d.wireMessage(c, in.clicked, !d.noContent)
	}
	d.dispatch(c.server, 0, Event{"INTERACTION_CREATE", c.Server, c.ID}, func(*session) any { return payload })
}
