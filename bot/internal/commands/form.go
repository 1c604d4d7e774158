package commands

import (
	"strings"
	"unicode/utf8"

	"turnkeeper/bot/discord"
	"turnkeeper/games/table"
)

// Discord's limits on a form.
const (
	maxFormTitle = 45 // and its label
	maxFormHelp  = 100
	maxFormText  = 4000
)

// formPrefix begins the id of a form, and of a button that opens it: "form:command:argument".
const formPrefix = "form:"

const errFormNotOpened = table.Refusal("I could not open the form in the time that Discord allows, so nothing has changed. Try that again.")

func (r *request) formID(arg string) string { return formPrefix + r.Command + ":" + arg }

// ask answers with a form. The command's submit is given arg, of at most 80
// characters, with what was typed.
func (r *request) ask(arg string, f discord.Form) error {
	if n := utf8.RuneCountInString(f.Text); n > maxFormText {
		return refuse("That takes %d characters, and a form holds at most %d.", n, maxFormText)
	}
	f.ID = r.formID(arg)
	f.Title, f.Label, f.Help = clip(f.Title, maxFormTitle), clip(f.Label, maxFormTitle), clip(f.Help, maxFormHelp)
	r.form = &f
	return nil
}

// formButton gives arg to the command's reopen. It is the way back to a form
// after a mistake, since Discord lets no form answer another.
func (r *request) formButton(label, arg string) discord.Row {
	return discord.Row{Buttons: []discord.Button{{ID: r.formID(arg), Label: label, Style: discord.Primary}}}
}

// openForm sends the request's form, or returns what to say instead.
func (r *request) openForm() error {
	err := r.Ask(r.ctx, *r.form)
	if err == nil {
		return nil
	}
	r.Log.Warn("cannot open a form", "command", r.Command, "error", err)
	return errFormNotOpened
}

// handleForm passes a submission, or a click on a form's button, to the command
// that the id names. A form can stay open for long, so a host must still be one.
func (r *request) handleForm() error {
	name, arg, _ := strings.Cut(strings.TrimPrefix(r.CustomID, formPrefix), ":")
	c := r.findCommand(name)
	if c == nil {
		return errUnknown
	}
	r.Command = name
	if err := r.admit(c); err != nil {
		return err
	}
	switch {
	case r.Kind == discord.Submitted && c.submit != nil:
		return c.submit(r, arg, r.Value)
	case r.Kind == discord.Clicked && c.reopen != nil:
		return c.reopen(r, arg)
	}
	return errUnknown
}
