package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	answerWithin = 3 * time.Second
	deferAfter   = 2 * time.Second
	stalledAfter = 1500 * time.Millisecond
	firstRetry   = 25 * time.Millisecond
)

// The first responses that an interaction can have had.
const (
	unanswered   = discordgo.InteractionResponseType(0)
	replied      = discordgo.InteractionResponseChannelMessageWithSource
	thinking     = discordgo.InteractionResponseDeferredChannelMessageWithSource
	acknowledged = discordgo.InteractionResponseDeferredMessageUpdate
	updated      = discordgo.InteractionResponseUpdateMessage
	suggested    = discordgo.InteractionApplicationCommandAutocompleteResult
)

type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

func thinkInPrivate() response {
	return response{thinking, map[string]any{"flags": discordgo.MessageFlagsEphemeral}}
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
		return unsent(ctx, 0)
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
// for one, so where it is in trouble the deferral goes instead, and it follows.
func (r *responder) show(ctx context.Context, m Message, resp, deferral response) error {
	if len(m.Files) == 0 {
		return r.first(ctx, resp)
	}
	if time.Until(r.due) > stalledAfter {
		err := r.attempt(ctx, r.callback(resp, m.Files))
		if err == nil {
			r.settle(resp)
		}
		if !passing(err) {
			return err
		}
	}
	if err := r.first(ctx, deferral); err != nil {
		return err
	}
	return r.rewrite(ctx, m)
}

func (r *responder) first(ctx context.Context, resp response) error {
	err := r.persist(ctx, r.due, r.callback(resp, nil))
	if r.unsure && codeOf(err) == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		err = nil
	}
	// With the time gone, all hope for a later answer is that this one arrived.
	if err == nil || (KindOf(err) == Unsure && ctx.Err() == nil) {
		r.settle(resp)
	}
	return err
}

func (r *responder) settle(resp response) {
	r.state = resp.Type
	r.timer.Stop()
}

func (r *responder) callback(resp response, files []File) request {
	return request{method: http.MethodPost, path: fmt.Sprintf("/interactions/%d/%s/callback", r.id, r.token), body: resp, files: files}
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
	for pause := firstRetry; ; pause *= 2 {
		err := r.attempt(ctx, req)
		e, failed := errors.AsType[*Error](err)
		if !failed || !passing(e) {
			return err
		}
		if wait := max(pause, e.RetryAfter); wait > time.Until(due) || sleep(ctx, wait) != nil {
			return err
		}
	}
}

func passing(err error) bool {
	return err != nil && (KindOf(err) == Unsure || KindOf(err) == Throttled)
}

// attempt gives up on a stalled first response while there is time for another.
func (r *responder) attempt(ctx context.Context, req request) error {
	if r.state == unanswered && time.Until(r.due) > stalledAfter {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, stalledAfter)
		defer cancel()
	}
	req.secret = r.token
	_, err := r.client.exchange(ctx, req)
	r.unsure = r.unsure || (err != nil && KindOf(err) == Unsure)
	return err
}
