package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	answerWithin   = 3 * time.Second
	deferAfter     = 2 * time.Second
	firstRetry     = 25 * time.Millisecond
	maxSuggestions = 25

	unanswered   discordgo.InteractionResponseType = 0
	replied                                        = discordgo.InteractionResponseChannelMessageWithSource
	thinking                                       = discordgo.InteractionResponseDeferredChannelMessageWithSource
	acknowledged                                   = discordgo.InteractionResponseDeferredMessageUpdate
	updated                                        = discordgo.InteractionResponseUpdateMessage
	suggested                                      = discordgo.InteractionApplicationCommandAutocompleteResult
)

// Reply answers with a message that only this person sees, and that pings nobody.
func (i *Interaction) Reply(ctx context.Context, m Message) error {
	r := i.responder
	return r.inTurn(ctx, func() error {
		switch r.state {
		case unanswered:
			return r.first(ctx, replied, m.private(), m.Files)
		case thinking:
			return r.rewrite(ctx, m)
		default:
			return r.followUp(ctx, m)
		}
	})
}

// Update replaces the clicked message whole, attachments included. It cannot
// follow a Reply.
func (i *Interaction) Update(ctx context.Context, m Message) error {
	r := i.responder
	return r.inTurn(ctx, func() error {
		switch {
		case i.Kind != Clicked || r.state == replied:
			return &Error{Kind: Rejected, detail: "there is no clicked message within reach"}
		case r.state == unanswered:
			return r.first(ctx, updated, m.whole(), m.Files)
		default:
			return r.rewrite(ctx, m)
		}
	})
}

// Ack answers a click and shows nothing. Given to a command, it promises a Reply.
func (i *Interaction) Ack(ctx context.Context) error {
	switch i.Kind {
	case Clicked:
		return i.responder.once(ctx, acknowledged, nil)
	case Typing:
		return i.Suggest(ctx, nil)
	default:
		return i.responder.once(ctx, thinking, map[string]any{"flags": discordgo.MessageFlagsEphemeral})
	}
}

// Suggest offers the first 25 choices to a person who is typing. Those that
// come too late are dropped.
func (i *Interaction) Suggest(ctx context.Context, choices []Choice) error {
	choices = choices[:min(len(choices), maxSuggestions)]
	return i.responder.once(ctx, suggested, map[string]any{"choices": i.focusedType.choices(choices)})
}

// open starts the clock on a new interaction.
func (i *Interaction) open(ctx context.Context, c *Client, token string) {
	i.responder = &responder{client: c, id: i.ID, token: url.PathEscape(token), due: time.Now().Add(answerWithin), turn: make(chan struct{}, 1)}
	r := i.responder
	r.turn <- struct{}{} // so that whoever answers sees the timer
	defer func() { <-r.turn }()
	r.timer = time.AfterFunc(deferAfter, func() {
		if err := i.Ack(ctx); err != nil && ctx.Err() == nil {
			c.log.Warn("could not ask Discord for more time to answer", "error", err)
		}
	})
}

// A responder knows how an interaction has been answered so far. Discord's
// global rate limit does not count its requests.
type responder struct {
	client *Client
	id     uint64
	token  string
	due    time.Time

	turn  chan struct{} // a mutex that a context can give up on; it guards the rest
	timer *time.Timer
	state discordgo.InteractionResponseType
}

func (r *responder) inTurn(ctx context.Context, answer func() error) error {
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
		return answer()
	case <-ctx.Done():
		return unsent(ctx, 0)
	}
}

// once gives the first response, unless there has been one.
func (r *responder) once(ctx context.Context, kind discordgo.InteractionResponseType, data any) error {
	return r.inTurn(ctx, func() error {
		if r.state != unanswered {
			return nil
		}
		return r.first(ctx, kind, data, nil)
	})
}

func (r *responder) first(ctx context.Context, kind discordgo.InteractionResponseType, data any, files []File) error {
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}{kind, data}
	path := fmt.Sprintf("/interactions/%d/%s/callback", r.id, r.token)
	err := r.persist(ctx, r.due, request{method: http.MethodPost, path: path, body: body, files: files})
	// With the time gone, all hope for a later answer is that this one arrived.
	if err == nil || (KindOf(err) == Unsure && ctx.Err() == nil) {
		r.state = kind
		r.timer.Stop()
	}
	return err
}

// rewrite replaces the message that the first response was about.
func (r *responder) rewrite(ctx context.Context, m Message) error {
	path := r.webhook() + "/messages/@original"
	err := r.persist(ctx, time.Now().Add(answerWithin), request{method: http.MethodPatch, path: path, body: m.whole(), files: m.Files})
	if err == nil && r.state == thinking {
		r.state = replied
	}
	return err
}

// followUp adds a private message. A lost reply can double it, which does less
// harm than leaving the person without an answer.
func (r *responder) followUp(ctx context.Context, m Message) error {
	return r.persist(ctx, time.Now().Add(answerWithin), request{method: http.MethodPost, path: r.webhook(), body: m.private(), files: m.Files})
}

func (r *responder) webhook() string { return "/webhooks/" + r.client.app.Load().ID + "/" + r.token }

// persist repeats a request that fails for a passing reason, until due.
func (r *responder) persist(ctx context.Context, due time.Time, req request) error {
	req.secret = r.token
	mayHaveArrived := false
	for pause := firstRetry; ; pause *= 2 {
		err := r.attempt(ctx, req)
		e, failed := errors.AsType[*Error](err)
		if !failed || (mayHaveArrived && e.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
			return nil
		}
		mayHaveArrived = mayHaveArrived || e.Kind == Unsure
		wait := max(pause, e.RetryAfter)
		if (e.Kind != Unsure && e.Kind != Throttled) || wait > time.Until(due) || sleep(ctx, wait) != nil {
			return err
		}
	}
}

// attempt gives up on a stalled first response while there is time for another.
// An upload is left to finish, as it would be no quicker the second time.
func (r *responder) attempt(ctx context.Context, req request) error {
	const stalled = 1500 * time.Millisecond
	if r.state == unanswered && len(req.files) == 0 && time.Until(r.due) > stalled {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, stalled)
		defer cancel()
	}
	_, err := r.client.exchange(ctx, req)
	return err
}
