package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
)

// Discord's component types in forms.
const (
	typeTextInput = 4
	typeLabel     = 18
)

const maxTextInput = 4000

// A Form is a modal, in Discord's own JSON.
type Form struct {
	CustomID string  `json:"custom_id"`
	Title    string  `json:"title"`
	Fields   []Field `json:"components"`
}

// A Field is a Label component around a text input.
type Field struct {
	Type        int       `json:"type"`
	Label       string    `json:"label"`
	Description *string   `json:"description,omitempty"`
	Input       TextInput `json:"component"`
}

// A TextInput is where a person types.
type TextInput struct {
	Type        int    `json:"type"`
	CustomID    string `json:"custom_id"`
	Style       int    `json:"style"` // 1 short, 2 paragraph
	MinLength   int    `json:"min_length,omitempty"`
	MaxLength   *int   `json:"max_length,omitempty"`
	Required    *bool  `json:"required,omitempty"` // true if missing
	Value       string `json:"value,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
}

func (t TextInput) most() int { return *cmp.Or(t.MaxLength, new(maxTextInput)) }

// opensForm reports whether a callback's data is a form, and not a message.
func opensForm(payload []byte) bool {
	var head struct{ Type ResponseType }
	return json.Unmarshal(payload, &head) == nil && head.Type == Asked
}

func (in *Interaction) readForm(c *call) (*Form, error) {
	var body struct {
		Type ResponseType `json:"type"`
		Data Form         `json:"data"`
	}
	if err := decode(c.payload, &body); err != nil {
		return nil, err
	}
	var f form
	f.require(in.kind == kindCommand || in.kind == kindComponent, "a form cannot answer an interaction of type %d", in.kind)
	f.require(len(c.uploads) == 0, "a form has a file")
	body.Data.check(&f)
	return &body.Data, f.err
}

func (m Form) check(f *form) {
	f.text("a form's custom_id", m.CustomID, 1, 100)
	f.text("a form's title", m.Title, 1, 45)
	f.count("a form's components", len(m.Fields), 1, 5)
	used := map[string]bool{}
	for _, field := range m.Fields {
		f.require(field.Type == typeLabel, "a form holds a component of type %d", field.Type)
		f.text("a label", field.Label, 1, 45)
		if field.Description != nil {
			f.text("a label's description", *field.Description, 1, 100)
		}
		field.Input.check(f)
		f.require(!used[field.Input.CustomID], "custom_id %q is used twice", field.Input.CustomID)
		used[field.Input.CustomID] = true
	}
}

func (t TextInput) check(f *form) {
	f.require(t.Type == typeTextInput, "a label holds a component of type %d", t.Type)
	f.text("custom_id", t.CustomID, 1, 100)
	f.require(t.Style == 1 || t.Style == 2, "a text input has style %d", t.Style)
	f.require(t.MinLength >= 0 && max(t.MinLength, 1) <= t.most() && t.most() <= maxTextInput, "a text input takes %d to %d characters", t.MinLength, t.most())
	f.text("a text input's value", t.Value, 0, t.most())
	f.text("a text input's placeholder", t.Placeholder, 0, 100)
}

// accept is the check that Discord's app makes before it submits.
func (field Field) accept(value string) error {
	t, n := field.Input, length(value)
	switch {
	case n == 0 && (t.Required == nil || *t.Required):
		return fmt.Errorf("%q must be filled in", field.Label)
	case n > 0 && n < t.MinLength:
		return fmt.Errorf("%q needs at least %d characters", field.Label, t.MinLength)
	case n > t.most():
		return fmt.Errorf("%q holds at most %d characters, and this is %d", field.Label, t.most(), n)
	}
	return nil
}

// Submit sends the form that the interaction was answered with, with a value for
// each field. It can be sent again, as it can when the bot fails to answer.
func (in *Interaction) Submit(values ...string) (*Interaction, error) {
	d := in.d
	d.mu.Lock()
	defer d.mu.Unlock()
	m := in.response.Form
	if m == nil {
		return nil, errors.New("no form is open")
	}
	if len(values) != len(m.Fields) {
		return nil, fmt.Errorf("the form has %d fields, not %d", len(m.Fields), len(values))
	}
	c, p, err := d.enterWithBot(in.cause.User, in.channel.ID)
	if err != nil {
		return nil, err
	}
	var labels []object
	for i, field := range m.Fields {
		if err := field.accept(values[i]); err != nil {
			return nil, err
		}
		input := object{"type": typeTextInput, "id": 2*i + 2, "custom_id": field.Input.CustomID, "value": values[i]}
		labels = append(labels, object{"type": typeLabel, "id": 2*i + 1, "component": input})
	}
	sent := &Interaction{kind: kindSubmission, channel: c, cause: Cause{User: in.cause.User}, clicked: in.clicked}
	d.interact(sent, p, object{"custom_id": m.CustomID, "components": labels})
	return sent, nil
}
