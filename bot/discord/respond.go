package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"turnkeeper/bot/discord/internal/rest"

	"github.com/bwmarrin/discordgo"
)

const (
	answerWithin   = 3 * time.Second
	deferAfter     = 2 * time.Second
	stalledAfter   = 1500 * time.Millisecond
	firstRetry     = 25 * time.Millisecond
	maxSuggestions = 25
)

// The first responses that an interaction can have had.
const (
	unanswered   = discordgo.InteractionResponseType(0)
	replied      = discordgo.InteractionResponseChannelMessageWithSource
	thinking     = discordgo.InteractionResponseDeferredChannelMessageWithSource
	acknowledged = discordgo.InteractionResponseDeferredMessageUpdate
	updated      = discordgo.InteractionResponseUpdateMessage
	suggested    = discordgo.InteractionApplicationCommandAutocompleteResult
	asked        = discordgo.InteractionResponseModal
)

type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

func thinkInPrivate() response {
	return response{thinking, map[string]any{"flags": discordgo.MessageFlagsEphemeral}}
}

// Reply answers with a message that only this person sees, and that pings nobody.
func (i *Interaction) Reply(ctx context.Context, m Message) error {
	r := i.responder
	return r.inTurn(ctx, func() error {
		switch r.state {
		case unanswered:
			return r.show(ctx, m, response{replied, m.private()}, thinkInPrivate())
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
			return r.show(ctx, m, response{updated, m.whole()}, response{Type: acknowledged})
		default:
			return r.rewrite(ctx, m)
		}
	})
}

// Ack answers a click and shows nothing. Given to a command or a
// submission, it promises a Reply.
func (i *Interaction) Ack(ctx context.Context) error {
	switch i.Kind {
	case Clicked:
		return i.responder.once(ctx, response{Type: acknowledged})
	case Typing:
		return i.Suggest(ctx, nil)
	default:
		return i.responder.once(ctx, thinkInPrivate())
	}
}

// Suggest offers the first 25 choices to a person who is typing. Those that
// come too late are dropped.
func (i *Interaction) Suggest(ctx context.Context, choices []Choice) error {
	choices = choices[:min(len(choices), maxSuggestions)]
	return i.responder.once(ctx, response{suggested, map[string]any{"choices": i.focusedType.choices(choices)}})
}

// open starts the clock on a new interaction.
func (i *Interaction) open(ctx context.Context, c *Client, token string) {
	r := &responder{client: c, id: i.ID, token: url.PathEscape(token), due: time.Now().Add(answerWithin), turn: make(chan struct{}, 1)}
	i.responder = r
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

	turn   chan struct{} // a mutex that a context can give up on; it guards the rest
	timer  *time.Timer
	state  discordgo.InteractionResponseType
	unsure bool // a request may have arrived although its reply did not
}

func (r *responder) inTurn(ctx context.Context, answer func() error) error {
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
		return answer()
	case <-ctx.Done():
		return errorOf(rest.Unsent(ctx, 0))
	}
}

// once gives the first response, unless there has been one.
func (r *responder) once(ctx context.Context, resp response) error {
	return r.inTurn(ctx, func() error {
		if r.state != unanswered {
			return nil
		}
		return r.first(ctx, resp)
	})
}

// show gives a message as the first response. An upload can outlast the time
// for one, so if it is late or fails, the deferral goes first and the upload follows.
func (r *responder) show(ctx context.Context, m Message, resp, deferral response) error {
	if len(m.Files) == 0 {
		return r.first(ctx, resp)
	}
	if time.Until(r.due) > stalledAfter {
		err := r.attempt(ctx, r.callback(resp), m)
		if err == nil {
			r.settle(resp)
		}
		if !temporary(err) {
			return err
		}
	}
	if err := r.first(ctx, deferral); err != nil {
		return err
	}
	return r.rewrite(ctx, m)
}

func (r *responder) first(ctx context.Context, resp response) error {
	err := r.retry(ctx, r.due, r.callback(resp), Message{})
	if r.unsure && codeOf(err) == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		err = nil
	}
	// It is too late to try again, so later answers must assume that this one arrived.
	if err == nil || (KindOf(err) == Unsure && ctx.Err() == nil) {
		r.settle(resp)
	}
	return err
}

func (r *responder) settle(resp response) {
	r.state = resp.Type
	r.timer.Stop()
}

func (r *responder) callback(resp response) rest.Request {
	return rest.Request{Method: http.MethodPost, Path: fmt.Sprintf("/interactions/%d/%s/callback", r.id, r.token), Body: resp}
}

// rewrite replaces the message that the first response was about.
func (r *responder) rewrite(ctx context.Context, m Message) error {
	path := r.webhook() + "/messages/@original"
	err := r.retry(ctx, time.Now().Add(answerWithin), rest.Request{Method: http.MethodPatch, Path: path, Body: m.whole()}, m)
	if err == nil && r.state == thinking {
		r.state = replied
	}
	return err
}

// followUp adds a private message. A lost reply can double it, which does less
// harm than leaving the person without an answer.
func (r *responder) followUp(ctx context.Context, m Message) error {
	return r.retry(ctx, time.Now().Add(answerWithin), rest.Request{Method: http.MethodPost, Path: r.webhook(), Body: m.private()}, m)
}

func (r *responder) webhook() string { return "/webhooks/" + r.client.app.Load().ID + "/" + r.token }

// retry repeats a request that fails for a temporary reason, until due. Each
// attempt uploads the files of m.
func (r *responder) retry(ctx context.Context, due time.Time, req rest.Request, m Message) error {
	for pause := firstRetry; ; pause *= 2 {
		err := r.attempt(ctx, req, m)
		e, failed := errors.AsType[*Error](err)
		if !failed || !temporary(e) || max(pause, e.RetryAfter) > time.Until(due) {
			return err
		}
		select {
		case <-time.After(max(pause, e.RetryAfter)):
		case <-ctx.Done():
			return err
		}
	}
}

func temporary(err error) bool {
	return err != nil && (KindOf(err) == Unsure || KindOf(err) == Throttled)
}

// attempt gives up on a stalled first response while there is time for another.
func (r *responder) attempt(ctx context.Context, req rest.Request, m Message) error {
	if r.state == unanswered && time.Until(r.due) > stalledAfter {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, stalledAfter)
		defer cancel()
	}
	req.Secret, req.Files = r.token, m.uploads()
	_, failure := r.client.rest.DoNow(ctx, req)
	err := errorOf(failure)
	r.unsure = r.unsure || (err != nil && KindOf(err) == Unsure)
	return err
}
