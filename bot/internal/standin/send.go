package standin

import (
	"cmp"
	"fmt"
)

type createBody struct {
	draft
	Nonce        string     `json:"nonce"`
	EnforceNonce bool       `json:"enforce_nonce"`
	Stickers     []string   `json:"sticker_ids"`
	Reference    *reference `json:"message_reference"`
}

type reference struct {
	Type          int    `json:"type"`
	Message       string `json:"message_id"`
	Channel       string `json:"channel_id"`
	Server        string `json:"guild_id"`
	FailIfMissing *bool  `json:"fail_if_not_exists"`
}

func (d *Discord) createMessage(c *call) (any, error) {
	var body createBody
	if err := decode(c.payload, &body); err != nil {
		return nil, err
	}
	if length(body.Nonce) > 25 {
		return nil, malformed("nonce %q is over 25 characters", body.Nonce)
	}
	next, err := d.apply(Message{Author: d.bot, Nonce: body.Nonce, Silent: body.Flags&flagSilent != 0}, body.draft, c.uploads, flagNoEmbeds|flagSilent)
	if err != nil {
		return nil, err
	}
	ch, p, err := d.reach(c)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(maySend(ch, p), mayCarry(ch, p, body.draft, c.uploads)); err != nil {
		return nil, err
	}
	if ch.recipient != nil {
		if err := d.mayDM(ch.recipient); err != nil {
			return nil, err
		}
	}
	if next.ReplyTo, err = body.Reference.resolve(ch, p); err != nil {
		return nil, err
	}

	m, repeat := d.nonces.get(body.Nonce, d.Now())
	if !repeat || !body.EnforceNonce {
		next.Pinged = d.pings(ch, next, p, cmp.Or(body.AllowedMentions, mentionAll()))
		m = &message{Message: next, flags: body.Flags}
		d.publish(ch, m)
		if m.Nonce != "" {
			d.nonces.put(m.Nonce, m, d.Now())
		}
	}
	// A nonce belongs to its author, so the first message may be in another channel.
	if ch = d.channels[m.Channel]; ch == nil || m.deleted {
		return nil, codeNoMessage
	}
	w := d.wireMessage(ch, m, !d.noContent)
	w.Nonce = m.Nonce
	return w, nil
}

// resolve returns the id of the message replied to, if there is one.
func (r *reference) resolve(c *channel, p Permissions) (string, error) {
	switch {
	case r == nil:
		return "", nil
	case r.Type != 0 || !isID(r.Message) || r.Channel != "" && r.Channel != c.ID:
		return "", malformed("message_reference is no reply within this channel")
	case !p.has(ReadMessageHistory):
		return "", codeNoHistory
	case c.find(r.Message, "") != nil:
		return r.Message, nil
	case r.FailIfMissing == nil || *r.FailIfMissing:
		return "", fmt.Errorf("%w: message_reference names an unknown message", codeBadBody)
	}
	return "", nil
}

func (d *Discord) editMessage(c *call) (any, error) {
	var body struct {
		draft
		ID, Channel string // discordgo sends these, and Discord ignores them
	}
	if err := decode(c.payload, &body); err != nil {
		return nil, err
	}
	ch, p, err := d.reach(c)
	if err != nil {
		return nil, err
	}
	m, err := d.ownMessage(ch, c.PathValue("message"))
	if err != nil {
		return nil, err
	}
	next, err := d.apply(m.Message, body.draft, c.uploads, flagNoEmbeds)
	if err := cmp.Or(err, mayEdit(ch, p), mayCarry(ch, p, body.draft, c.uploads)); err != nil {
		return nil, err
	}
	d.revise(ch, m, next)
	return d.wireMessage(ch, m, !d.noContent), nil
}

func (d *Discord) deleteMessage(c *call) (any, error) {
	ch, _, err := d.reach(c)
	if err != nil {
		return nil, err
	}
	m, err := d.ownMessage(ch, c.PathValue("message"))
	if err == nil {
		d.remove(ch, m)
	}
	return nil, err
}

func (d *Discord) ownMessage(c *channel, id string) (*message, error) {
	m := c.find(id, "")
	switch {
	case !isID(id):
		return nil, malformed("message %q is no id", id)
	case m == nil:
		return nil, codeNoMessage
	case m.Author.ID != d.bot.ID:
		return nil, bug{codeNotAuthor, Malformed, "message " + id}
	}
	return m, nil
}
