package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strconv"

	"turnkeeper/bot/discord"
)

// A channelID is given as a number, a mention, or a link to the channel or to a message in it.
type channelID string

var pastedChannel = regexp.MustCompile(`(?i)^[\s"'\\<#]*(?:\S*discord(?:app)?\.com/channels/[^/]+/(\d+)(?:[/?#]\S*)?|(\d+))[\s"'>]*$`)

func (c *channelID) UnmarshalText(text []byte) error {
	if match := pastedChannel.FindStringSubmatch(string(text)); match != nil {
		if id, err := strconv.ParseUint(match[1]+match[2], 10, 63); err == nil {
			*c = channelID(strconv.FormatUint(id, 10))
			return nil
		}
	}
	return fmt.Errorf("%q is no channel's id, mention or link; in Discord, right-click the channel and choose Copy Link", text)
}

// A trial does in one channel all that a table does there.
type trial struct {
	*checkup
	client  *discord.Client
	channel string
}

const trialText = "Turnkeeper's operator is checking this channel. This message should delete itself in a moment."

func (t trial) run(ctx context.Context) {
	id, ok := t.post(ctx)
	if !ok {
		t.note("skip", "edit, history and delete", "they need the message")
		return
	}
	t.report("edit", "the message was changed", t.client.Edit(ctx, t.channel, id, discord.Message{Text: trialText + " Nearly done."}),
		"give the bot View Channel there")
	t.find(ctx, id)

	err := repeat(func() error { return t.client.Delete(ctx, t.channel, id) })
	switch {
	case err == nil, discord.KindOf(err) == discord.NoMessage:
		t.note("ok", "delete", "the message is gone")
	default:
		t.fail("delete", fmt.Errorf("%w; %s. The message is still there, so delete it by hand", err, cure(err, "give the bot View Channel there")))
	}
}

// post sends the message, without its picture if that is what Discord refuses.
func (t trial) post(ctx context.Context) (id uint64, ok bool) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 64))); err != nil {
		t.fail("picture", err)
		return 0, false
	}
	m := discord.Message{
		Text:  trialText,
		Rows:  []discord.Row{{Buttons: []discord.Button{{ID: "doctor", Label: "Just a test"}}}},
		Files: []discord.File{{Name: "test.png", Alt: "A black square", Data: picture.Bytes()}},
		Nonce: rand.Text()[:20], // so that a second try finds a message whose receipt was lost
	}
	send := func() (err error) {
		id, err = t.client.Send(ctx, t.channel, m)
		return err
	}
	pictured := repeat(send)
	err := pictured
	if kind := discord.KindOf(err); kind == discord.Forbidden || kind == discord.Rejected {
		m.Files = nil
		err = repeat(send)
	}
	t.report("post", "a message with a button is in channel "+t.channel, err,
		"add the bot to that server, and give it View Channel and Send Messages there (in a thread, Send Messages in Threads); "+
			"in a private thread, mention the bot to add it")
	if err != nil {
		if discord.KindOf(err) == discord.Unsure {
			t.note("warn", "post", "the message may have arrived all the same; if so, delete it by hand")
		}
		return 0, false
	}
	if pictured != nil {
		t.fail("picture", fmt.Errorf("%w; give the bot Attach Files there, and see that Discord has not limited that server's uploads", pictured))
	} else {
		t.note("ok", "picture", "it went with the message")
	}
	return id, true
}

// find looks for the message in history, which without the permission is empty rather than refused.
func (t trial) find(ctx context.Context, id uint64) {
	const grant = "give the bot Read Message History there, and in a voice channel Connect"
	posts, _, _, err := t.client.History(ctx, t.channel, id-1)
	if err == nil && !slices.ContainsFunc(posts, func(p discord.Post) bool { return p.ID == id }) {
		t.fail("history", errors.New("the message is not in it; "+grant))
		return
	}
	t.report("history", "the message is in it", err, grant)
}

func (t trial) report(step, finding string, err error, grant string) {
	if err != nil {
		err = fmt.Errorf("%w; %s", err, cure(err, grant))
	}
	t.check(step, finding, err)
}

// cure says how to mend a failed step. grant is the cure for a missing permission.
func cure(err error, grant string) string {
	switch discord.KindOf(err) {
	case discord.Forbidden:
		return grant
	case discord.Gone:
		return "see that this is the id of a channel, and not of a server or a message"
	case discord.Locked, discord.Archived:
		return "unlock and reopen the thread"
	case discord.NoMessage:
		return "see whether a moderator or another bot deletes messages there"
	case discord.Rejected:
		return "choose a text channel, thread or forum post (not a forum or a category), and see that AutoMod lets the bot speak there"
	default:
		return networkCure
	}
}

// repeat tries a request again while it is in doubt, so that no message is left behind by one lost reply.
func repeat(request func() error) (err error) {
	const tries = 3
	for range tries {
		err = request()
		if kind := discord.KindOf(err); err == nil || kind != discord.Unsure && kind != discord.Throttled {
			break
		}
	}
	return err
}
