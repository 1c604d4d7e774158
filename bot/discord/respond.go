package discord

import (
	"context"
	"net/url"
	"time"
)

const maxSuggestions = 25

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

// Ack answers a click and shows nothing. Given to a command, it promises a Reply.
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
