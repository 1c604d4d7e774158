package commands

import (
	"cmp"
	"strings"
	"unicode/utf16"

	"turnkeeper/bot/discord"
	"turnkeeper/bot/internal/layout"
	"turnkeeper/games/text"
)

// maxAnswer bounds a private answer, over all of its messages.
const maxAnswer = 4 * layout.MaxText

// sendAnswer sends a request's answer as plain messages, since an embed is hidden
// from people who have link previews off. The last has the buttons and files.
func (r *request) sendAnswer() error {
	send := r.Reply
	if r.replace {
		send = r.Update
	}
	parts := split(clip(r.answer.Text, maxAnswer), layout.MaxText)
	for _, words := range parts[:len(parts)-1] {
		if err := send(r.ctx, discord.Message{Text: words}); err != nil {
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
	r.Log.Warn("an answer goes without its files", "command", r.Command, "channel", r.Channel, "error", err)
	last.Text, last.Files = cmp.Or(r.fileless, last.Text), nil
	return send(r.ctx, last)
}

// split cuts text into parts of at most so many UTF-16 units.
func split(words string, most int) (parts []string) {
	words = strings.TrimSpace(words)
	for text.Length(words) > most {
		end := lastBreak(strings.TrimSuffix(clip(words, most), "…"))
		if part := strings.TrimSpace(words[:end]); part != "" {
			parts = append(parts, part)
		}
		words = strings.TrimSpace(words[end:])
	}
	return append(parts, words)
}

// lastBreak returns where a part of text best ends: at its last line end outside
// a code block, or failing that at any line end, or a space.
func lastBreak(words string) int {
	const fence = "```"
	if strings.Count(words, fence)%2 == 1 {
		if i := strings.LastIndex(words[:strings.LastIndex(words, fence)], "\n"); i > 0 {
			return i
		}
	}
	for _, gap := range []string{"\n", " "} {
		if i := strings.LastIndex(words, gap); i > 0 {
			return i
		}
	}
	return len(words)
}

// clip shortens words to a number of UTF-16 units.
func clip(words string, most int) string {
	if text.Length(words) <= most {
		return words
	}
	units := utf16.Encode([]rune(words))[:most-1]
	return strings.TrimSuffix(string(utf16.Decode(units)), "\uFFFD") + "…"
}
