package bot_test

import (
	"strings"

	"turnkeeper/bot/internal/standin"
)

// An openForm is the last form that the bot answered with.
type openForm struct {
	*standin.Form
	from *standin.Interaction
}

func (s *scene) needForm() openForm {
	if s.form.Form == nil {
		s.fail("no form is open")
	}
	return s.form
}

// showForm lays out the open form as a person would see it.
func (s *scene) showForm() string {
	form := s.needForm()
	lines := []string{form.Title}
	for _, field := range form.Fields {
		lines = append(lines, field.Label)
		if field.Description != nil {
			lines = append(lines, *field.Description)
		}
		lines = append(lines, field.Input.Value)
	}
	return strings.Join(lines, "\n")
}

// submit sends the open form, which must be this person's, and so closes it.
func (s *scene) submit(who, text string) {
	form := s.needForm()
	s.want("the form's owner", form.from.User(), s.user(who))
	s.form = openForm{}
	s.answer(form.from.Submit(text))
}
