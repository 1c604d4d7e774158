package bot

import (
	"cmp"
	"strings"

	"turnkeeper/bot/discord"
)

// maxAnswer bounds a private answer, over all of its messages.
const maxAnswer = 4 * maxText

// sendAnswer sends a request's answer as plain messages, since an embed is hidden
// from people who have link previews off. The last has the buttons and files.
func (r *request) sendAnswer() error {
	send := r.Reply
	if r.replace {
		send = r.Update
	}
	parts := split(clip(r.answer.Text, maxAnswer), maxText)
	for _, text := range parts[:len(parts)-1] {
		if err := send(r.ctx, discord.Message{Text: text}); err != nil {
			return err
		}
		send = r.Reply
	}
	last := r.answer
	last.Text = parts[len(parts)-1]
	err := send(r.ctx, last)
	if err == nil || len(last.Files) == 0 {
		return err
	}
	r.log.Warn("an answer goes without its files", "command", r.Command, "channel", r.Channel, "error", err)
	last.Text, last.Files = cmp.Or(r.fileless, last.Text), nil
	return send(r.ctx, last)
}

// split cuts text into parts of at most so many UTF-16 units.
func split(text string, most int) (parts []string) {
	text = strings.TrimSpace(text)
	for length(text) > most {
		end := lastBreak(strings.TrimSuffix(clip(text, most), "…"))
		if part := strings.TrimSpace(text[:end]); part != "" {
			parts = append(parts, part)
		}
		text = strings.TrimSpace(text[end:])
	}
	return append(parts, text)
}

// lastBreak returns where a part of text best ends: at its last line end outside
// a code block, or failing that at any line end, or a space.
func lastBreak(text string) int {
	const fence = "```"
	if strings.Count(text, fence)%2 == 1 {
		if i := strings.LastIndex(text[:strings.LastIndex(text, fence)], "\n"); i > 0 {
			return i
		}
	}
	for _, gap := range []string{"\n", " "} {
		if i := strings.LastIndex(text, gap); i > 0 {
			return i
		}
	}
	return len(text)
}
