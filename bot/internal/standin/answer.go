package standin

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

const answerFlags = flagEphemeral | flagNoEmbeds | flagSilent

type callbackBody struct {
	Type ResponseType `json:"type"`
	Data struct {
		draft
		Choices []Choice `json:"choices"`
	} `json:"data"`
}

func (d *Discord) callback(c *call) (any, error) {
	in, now := c.interaction, time.Now()
	switch {
	case in == nil || in.ID != c.PathValue("interaction"):
		return nil, bug{codeNoInteraction, LateAnswer, "no live interaction has this id and token"}
	case in.response.Type != 0:
		return nil, excuse(in.disturbed.Load(), bug{codeAnswered, SecondAnswer, in.describe()})
	case now.Sub(in.Sent) > d.opts.AnswerLimit:
		delayed := in.disturbed.Load() || d.gateway.lastDelay.After(in.Sent)
		return nil, excuse(delayed, bug{codeNoInteraction, LateAnswer, fmt.Sprintf("%s, after %v", in.describe(), now.Sub(in.Sent))})
	}
	response, err := d.firstResponse(in, c)
	if err != nil {
		return nil, err
	}
	response.At = now
	in.response = response
	if in.original != nil {
		in.response.Message = in.original.Message
	}
	signal(&in.changed)
	return nil, nil
}

func (d *Discord) firstResponse(in *Interaction, c *call) (Response, error) {
	if opensForm(c.payload) {
		form, err := in.readForm(c)
		return Response{Type: Asked, Form: form}, err
	}
	var body callbackBody
	if err := decode(c.payload, &body); err != nil {
		return Response{}, err
	}
	return Response{Type: body.Type, Choices: body.Data.Choices}, d.respond(in, body, c.uploads)
}

// excuse leaves the bot blameless for a refusal that an injected fault explains.
func excuse(excused bool, b bug) error {
	if excused {
		return b.code
	}
	return b
}

func (in *Interaction) describe() string {
	switch in.kind {
	case kindComponent:
		return "a click on message " + in.clicked.ID
	case kindSubmission:
		return "a form's submission"
	}
	return "/" + in.cause.Command
}

func (d *Discord) respond(in *Interaction, body callbackBody, uploads []Attachment) (err error) {
	dr := body.Data.draft
	switch t := body.Type; {
	case t == Suggested && in.kind == kindAutocomplete:
		var f form
		f.require(body.Data.Choices != nil, "choices is missing")
		checkChoices(&f, body.Data.Choices, in.focused)
		return f.err
	case body.Data.Choices != nil:
		return malformed("only an answer to autocomplete has choices")
	case (t == Replied || t == DeferredReply) && in.kind != kindAutocomplete:
		in.original, err = d.answer(in, dr, uploads, t == DeferredReply)
		return err
	case t == DeferredUpdate && in.kind == kindComponent:
		in.original = in.clicked
		return nil
	case t == Updated && in.kind == kindComponent:
		in.original = in.clicked
		return d.update(in, dr, uploads)
	}
	return malformed("type %d cannot answer an interaction of type %d", body.Type, in.kind)
}

// answer makes a new message for an interaction. That takes no permission to
// send, so it works even where the bot cannot see.
func (d *Discord) answer(in *Interaction, dr draft, uploads []Attachment, deferred bool) (*message, error) {
	c := in.channel
	m := &message{Message: Message{Author: d.bot, Answers: in.cause, Loading: deferred}, flags: dr.Flags, webhook: d.bot.ID}
	if dr.Flags&flagEphemeral != 0 {
		m.PrivateTo = in.cause.User
	}
	if in.kind == kindCommand {
		m.kind = typeCommandAnswer
	} else if in.clicked != nil {
		m.ReplyTo = in.clicked.ID
	}
	var err error
	if !deferred {
		m.Message, err = d.apply(m.Message, dr, uploads, answerFlags)
	} else if dr.Flags&^flagEphemeral != 0 {
		err = malformed("a deferral has the flags %d", dr.Flags)
	}
	if err := cmp.Or(err, d.mayAnswer(c, uploads)); err != nil {
		return nil, err
	}
	m.Pinged = d.pings(c, m.Message, d.permissions(d.bot.ID, c), cmp.Or(dr.AllowedMentions, mentionUsers()))
	d.publish(c, m)
	if !deferred {
		in.wrote(m)
	}
	return m, nil
}

// update edits an interaction's original message. Who sees it cannot change.
func (d *Discord) update(in *Interaction, dr draft, uploads []Attachment) error {
	c, m := in.channel, in.original
	next, err := d.apply(m.Message, dr, uploads, answerFlags)
	switch err := cmp.Or(err, d.mayAnswer(c, uploads)); {
	case err != nil:
		return err
	case m.deleted:
		return codeNoMessage
	case c.Archived && m.PrivateTo == "":
		return codeArchived
	}
	d.revise(c, m, next)
	in.wrote(m)
	return nil
}

func (d *Discord) mayAnswer(c *channel, uploads []Attachment) error {
	if d.channel(c.ID) == nil {
		return codeNoChannel
	}
	return mayCarry(c, d.permissions(d.bot.ID, c), draft{}, uploads)
}

func (in *Interaction) wrote(m *message) {
	if !slices.Contains(in.written, m) {
		in.written = append(in.written, m)
	}
	signal(&in.changed)
}

// webhook reads a request that follows an interaction's first response.
func (d *Discord) webhook(c *call) (*Interaction, draft, error) {
	var dr draft
	in := c.interaction
	switch {
	case c.PathValue("application") != d.bot.ID:
		return nil, dr, bug{codeNoWebhook, Malformed, "the application is not the bot's"}
	case in == nil:
		return nil, dr, bug{codeBadToken, LateAnswer, "the token is unknown or has expired"}
	case in.response.Type == 0 || in.kind == kindAutocomplete:
		return nil, dr, excuse(in.disturbed.Load() || d.gateway.lastDelay.After(in.Sent),
			bug{codeNoWebhook, Malformed, in.describe() + " has no response to follow"})
	}
	err := decode(c.payload, &dr)
	return in, dr, err
}

func (d *Discord) editOriginal(c *call) (any, error) {
	in, dr, err := d.webhook(c)
	if err != nil {
		return nil, err
	}
	if in.original == nil { // the response was a form
		return nil, bug{codeNoMessage, Malformed, in.describe() + " has no message to edit"}
	}
	if err := d.update(in, dr, c.uploads); err != nil {
		return nil, err
	}
	return d.wireMessage(in.channel, in.original, !d.noContent), nil
}

func (d *Discord) followUp(c *call) (any, error) {
	in, dr, err := d.webhook(c)
	if err != nil {
		return nil, err
	}
	// The first follow-up to a deferred reply fills it in, and so is as public
	// as the deferral was, whatever its own flags say.
	m := in.original
	if in.response.Type == DeferredReply && m.Loading {
		err = d.update(in, dr, c.uploads)
	} else {
		m, err = d.answer(in, dr, c.uploads, false)
	}
	if err != nil {
		return nil, err
	}
	return d.wireMessage(in.channel, m, !d.noContent), nil
}
