package discord

import (
	"context"

	"github.com/bwmarrin/discordgo"
)

// A Form is a dialog with one field for paragraphs of text, which may be left
// empty. What is typed there arrives as an [Interaction] of the kind [Submitted].
type Form struct {
	ID           string // at most 100 characters; it comes back as CustomID
	Title, Label string // at most 45 each
	Help         string // optional; at most 100
	Text         string // what the field holds at first; at most 4000
}

// Ask answers a command or a click with a form. Discord takes one only as the
// first response, so Ask fails once more time has been asked for. A Reply can
// still follow that failure.
func (i *Interaction) Ask(ctx context.Context, f Form) error {
	r := i.responder
	return r.inTurn(ctx, func() error {
		switch {
		case i.Kind != CommandUsed && i.Kind != Clicked:
			return &Error{Kind: Rejected, detail: "only a command or a click can open a form"}
		case r.state != unanswered:
			return &Error{Kind: Rejected, detail: "it is too late to open a form"}
		default:
			return r.first(ctx, response{asked, f.modal()})
		}
	})
}

// labelComponent wraps a form's field. discordgo can neither write nor read it,
// and the row that it has instead is deprecated in forms.
const labelComponent = 18

func (f Form) modal() map[string]any {
	field := map[string]any{"type": discordgo.TextInputComponent, "custom_id": "text", "style": discordgo.TextInputParagraph, "required": false}
	if f.Text != "" {
		field["value"] = f.Text
	}
	label := map[string]any{"type": labelComponent, "label": f.Label, "component": field}
	if f.Help != "" {
		label["description"] = f.Help
	}
	return map[string]any{"custom_id": f.ID, "title": f.Title, "components": []any{label}}
}

// A wireLabel is a field of a submitted form.
type wireLabel struct {
	Component struct {
		Value string `json:"value"`
	} `json:"component"`
}
